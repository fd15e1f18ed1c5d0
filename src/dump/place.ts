import type { Cluster, ObjectRef, Placed } from './model.ts';

/** Where the HyperShift operator runs. It serves every hosted cluster. */
export const OPERATOR_NAMESPACE = 'hypershift';

export type Zone = 'guest' | 'control-plane' | 'management';

export function zoneOf({ site, cluster }: Placed): Zone {
  if (site.cluster.role === 'hosted') return 'guest';
  return cluster.role === 'hosted' ? 'control-plane' : 'management';
}

/** One cluster, or a hosted cluster and the cluster that manages it. */
export function areRelated(a: Cluster, b: Cluster): boolean {
  return a === b || a.management === b || b.management === a;
}

export function nameOf({ kind, namespace, name }: ObjectRef): string {
  return `${kind || 'Object'} ${namespace ? `${namespace}/` : ''}${name}`.trim();
}
