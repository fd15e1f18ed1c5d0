import { sumOf } from '../../dump/grouping.ts';
import { listAt, numberAt, textAt, timeAt } from '../../dump/json.ts';
import type { DumpObject, DumpRecord } from '../../dump/model.ts';
import { earliest } from '../../dump/time.ts';
import { PATIENCE, PERSISTENT_COUNT, PERSISTENT_SPAN, RECENT_JOB } from '../thresholds.ts';
import { Strength } from '../wording.ts';
import { judgeConditions } from './conditions.ts';
import { stateAfter, type Ailment, type Patient } from './health.ts';

function keepsWarning(events: readonly DumpRecord[], now: number): boolean {
  const warnings = events.filter(({ level }) => level !== 'info');
  const since = earliest(warnings.map(({ firstSeen }) => firstSeen)) ?? now;
  return sumOf(warnings, ({ count }) => count) >= PERSISTENT_COUNT && now - since >= PERSISTENT_SPAN;
}

/** Too few ready pods are no fault by themselves. The pods, or events that keep coming, show whether they are stuck. */
export function judgeWorkload(patient: Patient): Ailment | undefined {
  const { object, events, now, createdAt } = patient;
  const { value, kind } = object;
  const isDaemonSet = kind === 'DaemonSet';
  const wanted =
    (isDaemonSet ? numberAt(value, 'status', 'desiredNumberScheduled') : (numberAt(value, 'spec', 'replicas') ?? 1)) ??
    0;
  const readyField = isDaemonSet ? 'numberReady' : 'readyReplicas';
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
    summary:
      ready >= wanted
        ? 'cannot finish its rollout'
        : ready === 0
          ? 'has no ready pod'
          : `has ${ready} of ${wanted} pods ready`,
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

export function judgeJob({ object, status, now, createdAt = 0 }: Patient): Ailment | undefined {
  const complaints = status.filter(({ type, status: value }) => type === 'Failed' && value === 'True');
  const since = complaints[0]?.firstSeen;
  if (complaints.length === 0) return undefined;
  const cronJob = cronJobOf(object);
  const isLaterSuccess = (other: DumpObject): boolean =>
    other.kind === 'Job' &&
    cronJobOf(other) === cronJob &&
    (timeAt(other.value, 'status', 'completionTime') ?? 0) > createdAt;
  const { objects } = object.site;
  const lastSuccess =
    timeAt(objects.find({ ...object, kind: 'CronJob', name: cronJob })?.value, 'status', 'lastSuccessfulTime') ?? 0;
  const isOver = cronJob
    ? lastSuccess > createdAt || objects.inNamespace(object.namespace).some(isLaterSuccess)
    : now - (since ?? now) > RECENT_JOB;
  return { state: isOver ? 'past' : 'failing', summary: 'has failed', severity: 'warning', since, complaints };
}

export function judgeClaim({ object, events, now, createdAt }: Patient): Ailment | undefined {
  const phase = textAt(object.value, 'status', 'phase');
  if (phase !== 'Pending' && phase !== 'Lost') return undefined;
  // A claim that waits for its first pod is pending by design.
  const isWanted = phase === 'Lost' || events.some(({ reason }) => !reason.startsWith('WaitFor'));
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
