import { isPartlySeen } from '../cluster/coverage.ts';
import { wantedNodes } from '../cluster/health/machines.ts';
import { nodePoolsOf } from '../cluster/relations.ts';
import type { ClusterState } from '../cluster/state.ts';
import { numberAt } from '../dump/json.ts';
import type { Cluster, DumpObject } from '../dump/model.ts';
import { zoneOf } from '../dump/place.ts';
import { versionOfPool } from './inventory.ts';
import type { ClusterSummary } from './report.ts';

const COUNTED: [what: string, isOne: (object: DumpObject) => boolean][] = [
  ['operators', ({ kind }) => kind === 'ClusterOperator'],
  ['nodes', ({ kind }) => kind === 'Node'],
  ['machine config pools', ({ kind }) => kind === 'MachineConfigPool'],
  ['control plane pods', (object) => object.kind === 'Pod' && isOfControlPlane(object)],
  ['pods', (object) => object.kind === 'Pod' && !isOfControlPlane(object)],
];

// The namespace is compared too, because a pasted pod can belong to a hosted cluster from outside its control plane.
function isOfControlPlane(pod: DumpObject): boolean {
  return zoneOf(pod) === 'control-plane' && pod.namespace === pod.cluster.controlPlaneNamespace;
}

/** The clusters of which the input says anything, the hosted ones first. */
export function summarizeClusters(state: ClusterState): ClusterSummary[] {
  const isKnown = (cluster: Cluster): boolean =>
    isPartlySeen(cluster) || cluster.role === 'hosted' || cluster.version !== '';
  return state.dump.clusters
    .filter(isKnown)
    .sort((a, b) => Number(b.role === 'hosted') - Number(a.role === 'hosted'))
    .map((cluster) => summarize(cluster, state));
}

function summarize(cluster: Cluster, state: ClusterState): ClusterSummary {
  const { name, role, version, versionIsEstimate, platform, operator } = cluster;
  return {
    name,
    id: cluster.id ?? null,
    role,
    version: version ? `${version}${versionIsEstimate ? ' (estimated)' : ''}` : null,
    platform: platform || null,
    health: healthOf(cluster, state),
    nodePools: nodePoolsOf(cluster).map((pool) => ({
      name: pool.name,
      version: versionOfPool(pool) || null,
      ready: numberAt(pool.value, 'status', 'replicas') ?? 0,
      wanted: wantedNodes(pool) ?? null,
    })),
    operator: operator ? { commit: operator.commit || null, newestSupported: operator.newestSupported || null } : null,
  };
}

export function healthOf(cluster: Cluster, state: ClusterState): ClusterSummary['health'] {
  const own = state.dump.objects.filter((object) => object.cluster === cluster && !state.healthOf(object).isPast);
  const isWell = (object: DumpObject): boolean =>
    state.healthOf(object).status !== 'degraded' && !state.healthOf(object).isDown;
  return COUNTED.map(([what, isOne]) => {
    const objects = own.filter(isOne);
    return { what, healthy: objects.filter(isWell).length, total: objects.length };
  }).filter(({ total }) => total > 0);
}
