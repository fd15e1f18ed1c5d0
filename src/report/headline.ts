import { isPartlySeen } from '../cluster/coverage.ts';
import { rolloutOf } from '../cluster/health/platform.ts';
import type { ClusterState } from '../cluster/state.ts';
import { groupBy, type NonEmpty } from '../collections.ts';
import type { Finding } from '../diagnose/finding.ts';
import type { Cluster, DumpObject } from '../dump/model.ts';
import { nameOf } from '../dump/place.ts';
import { amount, figure } from '../dump/quantities.ts';
import { DAY, HOUR, MINUTE } from '../dump/time.ts';
import { healthOf } from './overview.ts';
import type { Verdict } from './report.ts';

const KINDS_NAMED = 4;
const OPERATORS_NAMED = 3;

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
  const failing = state.degraded.filter((object) => object.cluster === cluster);
  const ofKind = (wanted: string): DumpObject[] => failing.filter(({ kind }) => kind === wanted);
  const [whole] = [...ofKind('HostedCluster'), ...ofKind('ClusterVersion')];
  const operators = ofKind('ClusterOperator');
  const tally = cluster ? tallyOf(cluster, state, operators) : '';
  if (whole) return `${stateOfWhole(whole, state)} ${tally}`.trim();
  if (!cluster || !isPartlySeen(cluster)) {
    const shown = failing.length > 0 ? failing : state.degraded;
    if (shown.length > 0) return listOf(shown);
    const symptom = findings.findLast(({ role }) => role === 'symptom');
    if (symptom) return `${symptom.title}.`;
    return findings[0]?.confidence === 'possible'
      ? 'This excerpt shows what may be a fault.'
      : 'This excerpt shows a fault.';
  }
  if (failing.length === 0) return 'No object reports trouble, but the logs or the configuration show a fault.';
  const hasAll = ['operators', 'nodes'].every((kind) =>
    healthOf(cluster, state).some(({ what, healthy, total }) => what === kind && healthy === total),
  );
  return `${hasAll ? 'The cluster operators and nodes are healthy. ' : ''}${tally || listOf(failing)}`;
}

/** "Unhealthy: Pod shop/cart-0." or "Unhealthy in shop: 2 Pods, 1 Deployment." */
function listOf(failing: readonly DumpObject[]): string {
  const [first, second] = failing;
  if (first?.name && !second) return `Unhealthy: ${nameOf(first)}.`;
  const kinds = [...groupBy(failing, ({ kind }) => kind).values()];
  const countOf = (alike: NonEmpty<DumpObject>): string =>
    alike.length === 1 && alike[0].name && !alike[0].namespace
      ? nameOf(alike[0])
      : amount(alike.length, alike[0].kind || 'object');
  const rest = kinds.slice(KINDS_NAMED).flat().length;
  const counts = [...kinds.slice(0, KINDS_NAMED).map(countOf), ...(rest > 0 ? [amount(rest, 'other object')] : [])];
  const isOnePlace = first?.namespace && failing.every(({ namespace }) => namespace === first.namespace);
  return `Unhealthy${isOnePlace ? ` in ${first.namespace}` : ''}: ${counts.join(', ')}.`;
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

function tallyOf(cluster: Cluster, state: ClusterState, operators: readonly DumpObject[]): string {
  const names = operators.map(({ name }) => name).join(', ');
  const counts = healthOf(cluster, state)
    .filter(({ what, healthy, total }) => healthy < total && (isPartlySeen(cluster) || what !== 'pods'))
    .map(({ what, healthy, total }) => {
      const isNamed = what === 'operators' && total - healthy === operators.length;
      if (total === 1) return isNamed ? `the ${names} operator` : `1 ${what.slice(0, -1)}`;
      const share = `${figure(total - healthy)} of ${figure(total)} ${what}`;
      return isNamed && operators.length <= OPERATORS_NAMED ? `${share} (${names})` : share;
    });
  return counts.length > 0 ? `Unhealthy: ${counts.join(', ')}.` : '';
}

function durationOf(span: number): string {
  if (span >= 2 * DAY) return `${Math.floor(span / DAY)} days`;
  const minutes = Math.floor((span % HOUR) / MINUTE);
  return span >= HOUR ? `${Math.floor(span / HOUR)} h ${minutes} min` : `${minutes} min`;
}
