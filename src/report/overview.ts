import type { Examination } from '../diagnose/examination.ts';
import type { Finding } from '../diagnose/finding.ts';
import { wantedNodes } from '../diagnose/health/machines.ts';
import { rolloutOf } from '../diagnose/health/platform.ts';
import { numberAt, textAt } from '../dump/json.ts';
import type { Cluster, DumpObject } from '../dump/model.ts';
import { zoneOf } from '../dump/place.ts';
import { HOUR, MINUTE } from '../dump/time.ts';
import { versionOfImage } from '../dump/version.ts';
import type { ClusterSummary, Verdict } from './report.ts';

const COUNTED: [what: string, isOne: (object: DumpObject) => boolean][] = [
  ['operators', ({ kind }) => kind === 'ClusterOperator'],
  ['nodes', ({ kind }) => kind === 'Node'],
  ['machine config pools', ({ kind }) => kind === 'MachineConfigPool'],
  ['control plane pods', (object) => object.kind === 'Pod' && zoneOf(object) === 'control-plane'],
  ['pods', (object) => object.kind === 'Pod' && zoneOf(object) !== 'control-plane'],
];

/** The clusters of which the input says anything, the hosted ones first. */
export function summarizeClusters(exam: Examination): ClusterSummary[] {
  const isKnown = (cluster: Cluster): boolean => exam.isWhole || cluster.role === 'hosted' || cluster.version !== '';
  return exam.dump.clusters
    .filter(isKnown)
    .sort((a, b) => Number(b.role === 'hosted') - Number(a.role === 'hosted'))
    .map((cluster) => summarize(cluster, exam));
}

function summarize(cluster: Cluster, exam: Examination): ClusterSummary {
  const { name, role, version, versionIsEstimate, platform, operator } = cluster;
  const own = exam.dump.objects.filter(
    (object) => object.cluster === cluster && exam.ailments.get(object)?.state !== 'past',
  );
  const isWell = (object: DumpObject): boolean => !exam.isFailing(object) && !exam.ailments.get(object)?.isDown;
  return {
    name,
    role,
    version: version ? `${version}${versionIsEstimate ? ' (estimated)' : ''}` : null,
    platform: platform || null,
    health: COUNTED.map(([what, isOne]) => {
      const objects = own.filter(isOne);
      return { what, healthy: objects.filter(isWell).length, total: objects.length };
    }).filter(({ total }) => total > 0),
    nodePools: exam.relations.nodePoolsOf(cluster).map((pool) => ({
      name: pool.name,
      version:
        textAt(pool.value, 'status', 'version') ||
        versionOfImage(textAt(pool.value, 'spec', 'release', 'image')) ||
        null,
      ready: numberAt(pool.value, 'status', 'replicas') ?? 0,
      wanted: wantedNodes(pool) ?? null,
    })),
    operator: operator ? { commit: operator.commit || null, newestSupported: operator.newestSupported || null } : null,
  };
}

/** One sentence on the state of things, which the cause then explains. */
export function headlineOf(
  verdict: Verdict,
  findings: readonly Finding[],
  exam: Examination,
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
  const { clusters } = exam.dump;
  const cluster =
    clusters.find(({ hostedCluster }) => exam.isFailing(hostedCluster)) ??
    clusters.find(({ name }) => name === findings[0]?.cluster);
  const failing = [...exam.ailments].filter(([object]) => exam.isFailing(object) && object.cluster === cluster);
  const ailmentOf = (kind: string) => failing.find(([object]) => object.kind === kind)?.[1];
  const overall = ailmentOf('HostedCluster') ?? ailmentOf('ClusterVersion');
  const who = cluster?.role === 'hosted' ? `Hosted cluster ${cluster.name}` : 'The cluster';
  const counts = (cluster ? summarize(cluster, exam).health : [])
    .filter(({ what, healthy, total }) => healthy < total && (exam.isWhole || what !== 'pods'))
    .map(({ what, healthy, total }) => `${total - healthy} of ${total} ${what}`);
  const tally = counts.length > 0 ? `Unhealthy: ${counts.join(', ')}.` : '';
  const since = cluster && overall?.summary.startsWith('has not finished') ? rolloutOf(cluster)?.since : undefined;
  const after =
    since === undefined || !exam.isWhole ? '' : ` after ${durationOf((exam.dump.capturedAt ?? since) - since)}`;
  if (overall) return `${who} ${overall.summary}${after}. ${tally}`.trim();
  if (!exam.isWhole) return `A fault shows in this excerpt of the cluster. ${tally}`.trim();
  if (failing.length === 0) return 'No object reports trouble, but the logs or the configuration show a fault.';
  const isPlatformFine =
    cluster?.site?.objects.wasCollected('ClusterOperator') && !ailmentOf('ClusterOperator') && !ailmentOf('Node');
  const kinds = [...new Set(failing.map(([{ kind }]) => kind))].slice(0, 4).join(', ');
  return `${isPlatformFine ? 'The cluster operators and nodes are healthy, but something else is not. ' : ''}${tally || `Objects of these kinds are unhealthy: ${kinds}.`}`;
}

function durationOf(span: number): string {
  if (span >= 48 * HOUR) return `${Math.floor(span / (24 * HOUR))} days`;
  const minutes = Math.floor((span % HOUR) / MINUTE);
  return span >= HOUR ? `${Math.floor(span / HOUR)} h ${minutes} min` : `${minutes} min`;
}
