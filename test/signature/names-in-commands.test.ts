// A command holds the names that the error gives.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { builtInFolder, loadFolder } from '../../src/signature/load.ts';
import { reportOf } from '../diagnose/scene.ts';

const catalogue = await loadFolder(builtInFolder());
const COMMANDS = {
  'machine-config-node-in-several-pools': 'oc get node worker-0 --show-labels',
  'drain-waits-for-terminating-pod': 'oc get pod db-0 -n shop -o yaml',
  'drain-blocked-by-overlapping-budgets': 'oc get poddisruptionbudget -n shop -o yaml',
  'identity-already-mapped': 'oc get user dev -o yaml',
};

for (const [id, command] of Object.entries(COMMANDS))
  test(`${id} names its objects`, () => {
    const signature = catalogue.find((one) => one.id === id);
    const [{ paste }] = signature.examples;
    assert.match(reportOf({ paste }, [signature]).findings[0].remedy, command);
  });

test.run();
