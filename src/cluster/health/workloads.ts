import weakMemoize from '@emotion/weak-memoize';
import { sumBy } from 'es-toolkit';
import { listAt, numberAt, textAt, timeAt } from '../../dump/json.ts';
import type { DumpObject, DumpRecord, Site } from '../../dump/model.ts';
import { earliest, latest } from '../../dump/time.ts';
import { CLASSES } from '../../signature/classes.ts';
import { isOfPlatform, podsOf } from '../relations.ts';
import { PATIENCE, PERSISTENT_COUNT, PERSISTENT_SPAN, REPEATED } from '../thresholds.ts';
import { judgeConditions } from './conditions.ts';
import { HEALTHY, isUnhealthy, latestBy, past, statesError, statusAfter, UNKNOWN } from './health.ts';
import type { Health, Observed } from './health.ts';
import { isGated, isPodReady } from './pods.ts';

function keepsFailing({ object, events, now }: Observed): boolean {
  const errors = events.filter((event) => event.level !== 'info' || statesError(event));
  const count = sumBy(errors, (event) => event.count);
  const span = now - (earliest(errors.map(({ firstSeen }) => firstSeen)) ?? now);
  if (isOfPlatform(object) || !errors.some(statesError)) return count >= PERSISTENT_COUNT && span >= PERSISTENT_SPAN;
  return count >= REPEATED && span >= PATIENCE.unmanaged;
}

export function wantedPods({ kind, value }: DumpObject): number {
  if (kind === 'DaemonSet') return numberAt(value, 'status', 'desiredNumberScheduled') ?? 0;
  return numberAt(value, 'spec', 'replicas') ?? 1;
}

function summaryOfWorkload(ready: number, wanted: number): string {
  if (ready >= wanted) return 'cannot finish its rollout';
  return ready === 0 ? 'has no ready pod' : `has ${ready} of ${wanted} pods ready`;
}

/** Too few ready pods are no fault by themselves. The pods, or events that keep coming, show whether they are stuck. */
export function judgeWorkload(observed: Observed): Health {
  const { object, createdAt } = observed;
  const { value, kind } = object;
  const wanted = wantedPods(object);
  const readyField = kind === 'DaemonSet' ? 'numberReady' : 'readyReplicas';
  const ready = numberAt(value, 'status', readyField) ?? numberAt(value, 'status', 'availableReplicas') ?? 0;
  if (!value.status) return UNKNOWN;

  const existing = numberAt(value, 'status', 'replicas');
  const isSettled = ready >= wanted && (existing ?? 0) <= wanted;
  const counts = ({ type }: DumpRecord): boolean => kind === 'Deployment' && (!isSettled || type === 'ReplicaFailure');
  const byConditions = judgeConditions(observed, counts);
  if (wanted === 0 || (ready >= wanted && !isUnhealthy(byConditions))) return HEALTHY;
  const pods = podsOf(object);
  if (pods.some(isGated) && pods.every((pod) => isGated(pod) || isPodReady(pod))) return HEALTHY;
  const lacksPods = pods.length < wanted || ready >= wanted;
  const hasNoPodsToAsk = ready === 0 && pods.length === 0 && byConditions.conditions.length === 0;
  const isStuck =
    (lacksPods && keepsFailing(observed)) ||
    (hasNoPodsToAsk && statusAfter(PATIENCE.pod, createdAt, observed) === 'degraded');
  return {
    ...byConditions,
    status: isStuck || byConditions.status === 'degraded' ? 'degraded' : 'progressing',
    summary: summaryOfWorkload(ready, wanted),
    severity: ready === 0 ? 'error' : 'warning',
    field: ['status', numberAt(value, 'status', readyField) === undefined ? 'replicas' : readyField],
    isDown: object.name === 'etcd' ? ready <= wanted / 2 : ready === 0,
  };
}

function cronJobOf(job: DumpObject): string {
  const owner = listAt(job.value, 'metadata', 'ownerReferences').find(
    (reference) => textAt(reference, 'kind') === 'CronJob',
  );
  return textAt(owner, 'name');
}

function seriesOf(job: DumpObject): string {
  return `${job.namespace}/${cronJobOf(job)}`;
}

const lastCompletions = weakMemoize(({ objects }: Site) =>
  latestBy(objects.ofKind('Job'), seriesOf, ['status', 'completionTime']),
);

/** Of the job's CronJob, by its own account or by its runs. */
function lastSuccessOf(job: DumpObject): number {
  const { site, namespace } = job;
  const cronJob = site.objects.find({ kind: 'CronJob', namespace, name: cronJobOf(job) });
  return (
    latest([timeAt(cronJob?.value, 'status', 'lastSuccessfulTime'), lastCompletions(site).get(seriesOf(job))]) ?? 0
  );
}

export function judgeJob({ object, status, now, createdAt = 0 }: Observed): Health {
  const conditions = status.filter(({ type, status: value }) => type === 'Failed' && value === 'True');
  if (conditions.length === 0) return object.partial ? UNKNOWN : HEALTHY;
  const since = conditions[0]?.firstSeen;
  const health: Health = { status: 'degraded', summary: 'has failed', severity: 'warning', since, conditions };
  const isOver = cronJobOf(object) ? lastSuccessOf(object) > createdAt : now - (since ?? now) > PATIENCE.job;
  return isOver ? past(health) : health;
}

export function judgeClaim(observed: Observed): Health {
  const { object, events, createdAt } = observed;
  const phase = textAt(object.value, 'status', 'phase');
  if (phase !== 'Pending' && phase !== 'Lost') return phase ? HEALTHY : UNKNOWN;
  // A claim that only waits for its first pod is pending by design.
  const waitsForPod = events.length > 0 && events.every(({ reason }) => reason.startsWith('WaitFor'));
  if (phase === 'Pending' && waitsForPod) return HEALTHY;
  const isWanted = phase === 'Lost' || events.length > 0 || object.partial;
  const status = keepsFailing(observed) ? 'degraded' : statusAfter(PATIENCE.pod, createdAt, observed);
  return {
    status: isWanted ? status : 'unknown',
    summary: phase === 'Lost' ? 'has lost its volume' : 'is not bound',
    severity: 'error',
    since: createdAt,
    conditions: [],
    field: ['status', 'phase'],
    errorClass: phase === 'Lost' ? CLASSES.reason : CLASSES.failure,
  };
}

export function judgeService(observed: Observed): Health {
  const { value } = observed.object;
  const hasAddress =
    listAt(value, 'status', 'loadBalancer', 'ingress').length + listAt(value, 'spec', 'externalIPs').length > 0;
  if (textAt(value, 'spec', 'type') !== 'LoadBalancer' || !value.status) return UNKNOWN;
  if (hasAddress) return HEALTHY;
  return {
    status: statusAfter(PATIENCE.pod, observed.createdAt, observed),
    summary: 'has no load balancer address',
    severity: 'error',
    since: observed.createdAt,
    conditions: [],
    field: ['spec', 'type'],
    errorClass: CLASSES.statement,
  };
}
