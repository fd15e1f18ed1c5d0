import { sumOf } from '../../dump/grouping.ts';
import { listAt, numberAt, textAt, timeAt } from '../../dump/json.ts';
import type { DumpObject, DumpRecord, Site } from '../../dump/model.ts';
import { earliest, latest } from '../../dump/time.ts';
import { memoize } from '../../match/memoize.ts';
import { PATIENCE, PERSISTENT_COUNT, PERSISTENT_SPAN, RECENT_JOB } from '../thresholds.ts';
import { Strength } from '../wording/strength.ts';
import { judgeConditions } from './conditions.ts';
import { latestBy, stateAfter, type Ailment, type Patient } from './health.ts';

function keepsWarning(events: readonly DumpRecord[], now: number): boolean {
  const warnings = events.filter(({ level }) => level !== 'info');
  const since = earliest(warnings.map(({ firstSeen }) => firstSeen)) ?? now;
  return sumOf(warnings, ({ count }) => count) >= PERSISTENT_COUNT && now - since >= PERSISTENT_SPAN;
}

function wantedPods({ kind, value }: DumpObject): number {
  if (kind === 'DaemonSet') return numberAt(value, 'status', 'desiredNumberScheduled') ?? 0;
  return numberAt(value, 'spec', 'replicas') ?? 1;
}

function summaryOfWorkload(ready: number, wanted: number): string {
  if (ready >= wanted) return 'cannot finish its rollout';
  return ready === 0 ? 'has no ready pod' : `has ${ready} of ${wanted} pods ready`;
}

/** Too few ready pods are no fault by themselves. The pods, or events that keep coming, show whether they are stuck. */
export function judgeWorkload(patient: Patient): Ailment | undefined {
  const { object, events, now, createdAt } = patient;
  const { value, kind } = object;
  const wanted = wantedPods(object);
  const readyField = kind === 'DaemonSet' ? 'numberReady' : 'readyReplicas';
  const ready = numberAt(value, 'status', readyField) ?? numberAt(value, 'status', 'availableReplicas') ?? 0;
  if (wanted === 0 || !value.status) return undefined;

  const isSettled = ready >= wanted && (numberAt(value, 'status', 'replicas') ?? 0) <= wanted;
  const byConditions =
    kind === 'Deployment'
      ? judgeConditions(patient, 'error', ({ type }) => !isSettled || type === 'ReplicaFailure')
      : undefined;
  if (ready >= wanted && !byConditions) return undefined;
  const hasNoPodsToAsk =
    ready === 0 && !object.site.objects.wasCollected('Pod', object.namespace) && kind !== 'Deployment';
  const isStuck =
    keepsWarning(events, now) || (hasNoPodsToAsk && stateAfter(PATIENCE.pod, createdAt, now) === 'failing');
  return {
    complaints: [],
    ...byConditions,
    state: isStuck ? 'failing' : (byConditions?.state ?? 'progressing'),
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

const lastCompletions = memoize(({ objects }: Site) =>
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

export function judgeJob({ object, status, now, createdAt = 0 }: Patient): Ailment | undefined {
  const complaints = status.filter(({ type, status: value }) => type === 'Failed' && value === 'True');
  const since = complaints[0]?.firstSeen;
  if (complaints.length === 0) return undefined;
  const isOver = cronJobOf(object) ? lastSuccessOf(object) > createdAt : now - (since ?? now) > RECENT_JOB;
  return { state: isOver ? 'past' : 'failing', summary: 'has failed', severity: 'warning', since, complaints };
}

/** A claim that only waits for its first pod is pending by design. */
export function isClaimWanted(events: readonly DumpRecord[]): boolean {
  return events.some(({ reason }) => !reason.startsWith('WaitFor'));
}

export function judgeClaim({ object, events, now, createdAt }: Patient): Ailment | undefined {
  const phase = textAt(object.value, 'status', 'phase');
  if (phase !== 'Pending' && phase !== 'Lost') return undefined;
  const isWanted = phase === 'Lost' || isClaimWanted(events);
  return {
    state: isWanted ? stateAfter(PATIENCE.pod, createdAt, now) : 'doubtful',
    summary: phase === 'Lost' ? 'has lost its volume' : 'is not bound',
    severity: 'error',
    since: createdAt,
    complaints: [],
    field: ['status', 'phase'],
    strength: phase === 'Lost' ? Strength.reason : Strength.failure,
  };
}

export function judgeService({ object, now, createdAt }: Patient): Ailment | undefined {
  const { value } = object;
  const hasAddress =
    listAt(value, 'status', 'loadBalancer', 'ingress').length + listAt(value, 'spec', 'externalIPs').length > 0;
  if (textAt(value, 'spec', 'type') !== 'LoadBalancer' || hasAddress || !value.status) return undefined;
  return {
    state: stateAfter(PATIENCE.pod, createdAt, now),
    summary: 'has no load balancer address',
    severity: 'error',
    since: createdAt,
    complaints: [],
    field: ['spec', 'type'],
    strength: Strength.reason,
  };
}
