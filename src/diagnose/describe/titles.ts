import type { Health } from '../../cluster/health/health.ts';
import { workloadOf } from '../../dump/generated-names.ts';
import type { DumpObject } from '../../dump/model.ts';
import { nameOf } from '../../dump/place.ts';
import { plural } from '../../dump/plural.ts';

const PLURAL_VERBS: Partial<Record<string, string>> = {
  is: 'are',
  has: 'have',
  was: 'were',
  keeps: 'keep',
  reports: 'report',
};

/** What follows the name of this many objects. */
export function summaryOf({ summary }: Health, objects: number): string {
  return objects > 1
    ? summary.replace(/^\w+/, (verb) => PLURAL_VERBS[verb] ?? verb).replace(/\bits\b/, 'their')
    : summary;
}

/** "Pod shop/cart-0", "3 Pods of cart" or "12 Pods". */
export function nameOfAll(objects: readonly DumpObject[]): string {
  const [first] = objects;
  if (!first) return '';
  const { kind, name } = first;
  if (kind === 'ClusterVersion') return 'The cluster';
  if (objects.length === 1) return nameOfOne(first);
  const kinds = kind && objects.every((other) => other.kind === kind) ? plural(kind) : 'objects';
  const workload = workloadOf(name);
  const isOneWorkload = kind === 'Pod' && name && objects.every((other) => workloadOf(other.name) === workload);
  return `${objects.length} ${kinds}${isOneWorkload ? ` of ${workload}` : ''}`;
}

function nameOfOne(object: DumpObject): string {
  if (object.name) return nameOf(object);
  return object.kind ? `A ${object.kind}` : 'An object';
}
