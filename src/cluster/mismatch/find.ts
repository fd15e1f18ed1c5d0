import type { DumpObject } from '../../dump/model.ts';
import { whyUnbound } from './claims.ts';
import type { Mismatch, Scene } from './mismatch.ts';
import { whyStalled } from './pools.ts';
import { failingProbe } from './probes.ts';
import { whyUnscheduled } from './scheduling.ts';
import { whyUnreachable, whyUnstaffed } from './services.ts';

type Rule = (object: DumpObject, scene: Scene) => Mismatch | undefined;

const RULES = new Map<string, Rule[]>([
  ['Pod', [whyUnscheduled, failingProbe]],
  ['PersistentVolumeClaim', [whyUnbound]],
  ['Service', [whyUnreachable]],
  ['Deployment', [whyUnstaffed]],
  ['StatefulSet', [whyUnstaffed]],
  ['MachineConfigPool', [whyStalled]],
]);

export function findMismatches(scene: Scene): Mismatch[] {
  return scene.dump.objects.flatMap(
    (object) => RULES.get(object.kind)?.flatMap((rule) => rule(object, scene) ?? []) ?? [],
  );
}
