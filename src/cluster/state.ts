import { uniqBy } from 'es-toolkit';
import { append, groupBy } from '../collections.ts';
import type { Dump, DumpObject, DumpRecord } from '../dump/model.ts';
import { classOf } from '../match/classify.ts';
import { CLASSES } from '../signature/classes.ts';
import { findDependencies, type Dependency } from './dependencies.ts';
import { isUnhealthy, UNKNOWN, type Health } from './health/health.ts';
import { judge } from './health/judge.ts';
import { findMismatches } from './mismatch/find.ts';
import type { Mismatch } from './mismatch/mismatch.ts';
import { resolve } from './relations.ts';

/** What the objects alone say. */
export interface ClusterState {
  dump: Dump;
  healthOf: (object: DumpObject | undefined) => Health;
  /** The warnings and other events about an object. Those of a ReplicaSet are its Deployment's. */
  eventsOf: (object: DumpObject | undefined) => DumpRecord[];
  degraded: readonly DumpObject[];
  /** Among the objects that are not well. */
  dependencies: readonly Dependency[];
  mismatches: readonly Mismatch[];
}

export function assess(dump: Dump): ClusterState {
  const records = new Map<DumpObject, DumpRecord[]>();
  for (const record of dump.records) {
    const object = record.source === 'log' ? undefined : objectNamedBy(record);
    if (object) append(records, object, record);
  }
  const eventsOf: ClusterState['eventsOf'] = (object) =>
    (object && records.get(object))?.filter(({ source }) => source === 'event') ?? [];
  const healths = new Map(dump.objects.map((object) => [object, judge(object, records.get(object) ?? [])]));
  const healthOf: ClusterState['healthOf'] = (object) => (object && healths.get(object)) ?? UNKNOWN;

  const mismatches = findMismatches({ dump, healthOf, eventsOf });
  for (const { object, summary = '' } of mismatches) {
    const own = healthOf(object);
    healths.set(object, { ...own, status: 'degraded', summary: own.summary || summary, severity: 'error' });
  }
  for (const object of dump.objects) foldControlPlane(object, healths);

  const saidOf = (object: DumpObject): DumpRecord[] => [
    ...healthOf(object).conditions,
    ...eventsOf(object).filter(({ level }) => level !== 'info'),
  ];
  const troubled = dump.objects.filter((object) => healthOf(object).summary !== '' && !healthOf(object).isPast);
  const says = (object: DumpObject): string =>
    saidOf(object)
      .map(({ text }) => text)
      .join('\n');
  const dependencies = findDependencies(new Map(troubled.map((one) => [one, { ...healthOf(one), says: says(one) }])));
  const holdsReason = (object: DumpObject): boolean =>
    (object.kind === 'Pod' && healthOf(object).status === 'unknown') ||
    (object.kind === 'PersistentVolumeClaim' && eventsOf(object).length > 0) ||
    saidOf(object).some((record) => classOf(record).weight >= CLASSES.unreachable.weight);
  const degraded = spread(
    troubled.filter((one) => healthOf(one).status === 'degraded'),
    dependencies,
    holdsReason,
  );
  for (const object of degraded) healths.set(object, { ...healthOf(object), status: 'degraded' });
  return { dump, healthOf, eventsOf, degraded: troubled.filter((one) => degraded.has(one)), dependencies, mismatches };
}

export function objectNamedBy({ about, site, object }: DumpRecord): DumpObject | undefined {
  return about?.kind === 'ReplicaSet' ? resolve(site, about) : object;
}

// A HostedCluster copies most of its control plane's conditions, so the two are reported as one.
function foldControlPlane(object: DumpObject, healths: Map<DumpObject, Health>): void {
  const { hostedCluster } = object.cluster;
  if (object.kind !== 'HostedControlPlane' || !hostedCluster) return;
  const [own = UNKNOWN, copy = UNKNOWN] = [healths.get(hostedCluster), healths.get(object)];
  if (!isUnhealthy(copy)) return;
  const worse = own.status === 'degraded' || (isUnhealthy(own) && copy.status !== 'degraded') ? own : copy;
  const conditions = uniqBy([...own.conditions, ...copy.conditions], ({ text }) => text);
  healths.set(hostedCluster, { ...worse, conditions });
  healths.set(object, UNKNOWN);
}

/**
 * What waits for something degraded is not just young. And what is too young to be a fault by itself can hold the
 * reason for one.
 */
function spread(
  degraded: readonly DumpObject[],
  dependencies: readonly Dependency[],
  holdsReason: (object: DumpObject) => boolean,
): Set<DumpObject> {
  const reached = new Set(degraded);
  const above = groupBy(dependencies, ({ on }) => on);
  for (const object of reached) for (const { dependent } of above.get(object) ?? []) reached.add(dependent);
  const below = groupBy(dependencies, ({ dependent }) => dependent);
  for (const object of reached) for (const { on } of below.get(object) ?? []) if (holdsReason(on)) reached.add(on);
  return reached;
}
