import type { Cluster, Dump, Site } from '../dump/model.ts';
import { areRelated } from '../dump/place.ts';
import type { Clause, SubjectScope } from '../signature/schema.ts';
import { listOf, looksIn } from '../signature/signature.ts';
import { fitWriter } from './scope.ts';

// Finding nothing means "clear" only where the dump holds what the clause looks at.

export function sitesInReach(dump: Dump, cluster: Cluster | undefined, zone: SubjectScope['in']): Site[] {
  return dump.sites.filter((site) => {
    const isGuest = site.cluster.role === 'hosted';
    return (zone === undefined || isGuest === (zone === 'guest')) && (!cluster || areRelated(cluster, site.cluster));
  });
}

export function wereObjectsCollected(dump: Dump, cluster: Cluster | undefined, scope: SubjectScope): boolean {
  // Whatever else was collected says nothing of a control plane that is not in the dump.
  if (scope.in === 'control-plane' && !dump.clusters.some(({ role }) => role === 'hosted')) return false;
  const named = listOf(scope.namespace).filter((namespace) => !namespace.includes('*'));
  const implied =
    scope.in === 'control-plane' && cluster?.role === 'hosted'
      ? [cluster.controlPlaneNamespace, cluster.namespace]
      : [undefined];
  const namespaces = named.length > 0 ? named : implied;
  return sitesInReach(dump, cluster, scope.in).some(({ objects }) =>
    listOf(scope.kind).some((kind) => namespaces.some((namespace) => objects.wasCollected(kind, namespace))),
  );
}

export function wasTextCollected(dump: Dump, cluster: Cluster | undefined, clause: Clause): boolean {
  const { log = {}, event, condition } = clause;
  const hasLog = (): boolean =>
    dump.logs.some(
      (one) =>
        !one.unknownLayout &&
        (!cluster || areRelated(cluster, one.cluster)) &&
        fitWriter(log, one.writer, one) === 'yes',
    );
  return (
    (looksIn(clause, 'event') && wereObjectsCollected(dump, cluster, { ...event, kind: 'Event' })) ||
    (looksIn(clause, 'condition') &&
      wereObjectsCollected(dump, cluster, { ...condition, kind: condition?.kind ?? 'Pod' })) ||
    (looksIn(clause, 'log') && hasLog())
  );
}
