import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { folderOf } from '../signature/harness.ts';
import { cli, complaint, reportFrom } from './harness.ts';

const ERROR = 'failed to settle the ledger: its last page is torn beyond repair';
const jsonOf = (args, options) => JSON.parse(cli(['defects', ...args, '--format', 'json'], options).stdout);
const exported = () =>
  join(folderOf({ 'a.csv': `Issue key,Summary,Status,Description\nSHOP-7,Torn page,New,${ERROR}\n` }), 'a.csv');

test('show takes any id of a family, as people paste it', () => {
  for (const id of ['ocpbugs-57142', '57141', 'https://issues.redhat.com/browse/OCPBUGS-57143?focus=1'])
    assert.is(jsonOf(['show', id, '--no-builtin']).id, 'OCPBUGS-54720');
});

test('show judges a release, and gives the pull request, advisory and signature', () => {
  const { stdout } = cli(['defects', 'show', 'OCPBUGS-54720', '--release', '4.17.20']);
  assert.match(stdout, 'Fixed in 4.17.42 (RHBA-2025:18235); this cluster runs 4.17.20.');
  for (const part of ['hypershift/pull/6771', 'errata/RHBA-2025:18235', 'ignition-server-tries-only-first-mirror'])
    assert.match(stdout, part);
});

test('an unknown id or release, and a missing export, are refused', () => {
  assert.match(complaint(['defects', 'show', 'OCPBUGS-9999999']), /^no defect OCPBUGS-9999999 is known as of \d{4}-/);
  assert.match(complaint(['defects', 'show', '54720', '--release', 'latest']), '--release takes an OpenShift release');
  assert.match(complaint(['-', '--defects', 'gone.csv'], { input: ERROR }), /^gone\.csv: /);
});

test('search takes a pasted error, and leaves out what the release has fixed', () => {
  const input = 'ovnkube: illegal network configuration: transit switch subnet "100.88.0.0/16" overlaps join subnet\n';
  const idsOn = (release) =>
    jsonOf(['search', '-', '--no-builtin', '--release', release], { input }).map(({ id }) => id);
  assert.ok(idsOn('4.17.3').slice(0, 3).includes('OCPBUGS-43740'));
  assert.not(idsOn('4.17.9').includes('OCPBUGS-43740'));
  assert.match(cli(['defects', 'search', 'qwertyuiop']).stdout, /^No defect is close/);
});

test('an export serves the report, show and search, from a flag or the environment', () => {
  const options = { input: `error: ${ERROR}\n`, env: { ANALYZE_DEFECTS: exported() } };
  assert.is(reportFrom(['-'], options).findings[0].leads[0].id, 'SHOP-7');
  assert.is(jsonOf(['search', ERROR, '--defects', exported()])[0].id, 'SHOP-7');
  assert.is(jsonOf(['show', 'shop-7'], options).ticket.summary, 'Torn page');
});

test('a report never replaces an export', () => {
  const path = exported();
  assert.match(complaint(['-', '--defects', path, '-o', path, '-f', 'text'], { input: ERROR }), 'will not write');
});

test.run();
