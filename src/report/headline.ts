import { isPartlySeen } from '../cluster/coverage.ts';
import type { ClusterState } from '../cluster/state.ts';
import type { Finding } from '../diagnose/finding.ts';
import { rolloutOf } from '../cluster/health/platform.ts';
import { groupBy } from '../dump/grouping.ts';
import type { Cluster, DumpObject } from '../dump/model.ts';
import { DAY, HOUR, MINUTE } from '../dump/time.ts';
import { healthOf } from './overview.ts';
import type { Verdict } from './report.ts';

const KINDS_NAMED = 4;

/** One sentence on the state of things, which the cause then explains. */
export function headlineOf(
  verdict: Verdict,
  findings: readonly Finding[],
  state: ClusterState,
  isDamaged: boolean,
): string {
  if (verdict === 'healthy') {
    const isBusy = findings.some(({ noteKind }) => noteKind === 'in-progress');
    return isBusy
      ? 'Nothing is failing. Something was still rolling out when the dump was taken.'
      : 'Nothing was failing when the dump was taken.';
  }
  if (verdict === 'inconclusive') {
    return isDamaged
      ? 'No fault shows in what could be read, but a part of the input is damaged or missing.'
      : 'No current fault shows, but the input holds too little of the cluster to call it healthy.';
  }
  return headlineOfProblem(findings, state);
}

function headlineOfProblem(findings: readonly Finding[], state: ClusterState): string {
  const { clusters } = state.dump;
  const cluster =
    clusters.find(({ hostedCluster }) => state.healthOf(hostedCluster).status === 'degraded') ??
    clusters.find(({ name }) => name === findings[0]?.cluster);
  const failing = groupBy(
    state.degraded.filter((object) => object.cluster === cluster),
    ({ kind }) => kind,
  );
  const [whole] = failing.get('HostedCluster') ?? failing.get('ClusterVersion') ?? [];
  const tally = cluster ? tallyOf(cluster, state) : '';
  if (whole) return `${stateOfWhole(whole, state)} ${tally}`.trim();
  if (!cluster || !isPartlySeen(cluster)) return `A fault shows in this excerpt of the cluster. ${tally}`.trim();
  if (failing.size === 0) return 'No object reports trouble, but the logs or the configuration show a fault.';
  const isPlatformFine =
    cluster?.site?.objects.wasCollected('ClusterOperator') && !failing.has('ClusterOperator') && !failing.has('Node');
  const unhealthy =
    tally || `Objects of these kinds are unhealthy: ${[...failing.keys()].slice(0, KINDS_NAMED).join(', ')}.`;
  return isPlatformFine
    ? `The cluster operators and nodes are healthy, but something else is not. ${unhealthy}`
    : unhealthy;
}

/** Of a HostedCluster or a ClusterVersion. */
function stateOfWhole(object: DumpObject, state: ClusterState): string {
  const { cluster } = object;
  const summary = state.healthOf(object).summary;
  const who = cluster.role === 'hosted' ? `Hosted cluster ${cluster.name}` : 'The cluster';
  const since =
    object.capture.basis !== 'none' && summary.startsWith('has not finished') ? rolloutOf(cluster)?.since : undefined;
  const after = since === undefined ? '' : ` after ${durationOf((state.dump.capturedAt ?? since) - since)}`;
  return `${who} ${summary}${after}.`;
}

function tallyOf(cluster: Cluster, state: ClusterState): string {
  const counts = healthOf(cluster, state)
    .filter(({ what, healthy, total }) => healthy < total && (isPartlySeen(cluster) || what !== 'pods'))
    .map(({ what, healthy, total }) => `${total - healthy} of ${total} ${what}`);
  return counts.length > 0 ? `Unhealthy: ${counts.join(', ')}.` : '';
}

function durationOf(span: number): string {
  if (span >= 2 * DAY) return `${Math.floor(span / DAY)} days`;
  const minutes = Math.floor((span % HOUR) / MINUTE);
  return span >= HOUR ? `${Math.floor(span / HOUR)} h ${minutes} min` : `${minutes} min`;
}
