import { sumBy } from 'es-toolkit';
import { at, listAt, numberAt, textAt, timeAt, type Json } from '../../dump/json.ts';
import type { DumpObject, DumpRecord } from '../../dump/model.ts';
import { earliest, latest } from '../../dump/time.ts';
import { CLASSES } from '../../signature/classes.ts';
import { conditionOf } from '../../signature/functions.ts';
import { isOfPlatform, siblingsOf } from '../relations.ts';
import { PATIENCE, REPEATED } from '../thresholds.ts';
import { judgeDeletion } from './conditions.ts';
import { HEALTHY, past, statesError, statusAfter, UNKNOWN, type Health, type Observed } from './health.ts';

const STARTING = new Set(['', 'ContainerCreating', 'PodInitializing']);

export function containersOf(pod: Json): Json[] {
  return [...listAt(pod, 'status', 'initContainerStatuses'), ...listAt(pod, 'status', 'containerStatuses')];
}

/** A scheduling gate holds a pod back on purpose. */
export function isGated({ value }: DumpObject): boolean {
  const reasons = [conditionOf(value, 'PodScheduled').reason, textAt(value, 'status', 'reason')];
  return listAt(value, 'spec', 'schedulingGates').length > 0 || reasons.includes('SchedulingGated');
}

export function isPodReady({ value }: DumpObject): boolean {
  const { status } = conditionOf(value, 'Ready');
  if (status !== '') return status === 'True';
  return (
    textAt(value, 'status', 'phase') !== 'Pending' && containersOf(value).every((one) => at(one, 'ready') !== false)
  );
}

function isCrashing(container: Json, { object, events, now }: Observed): boolean {
  if (textAt(container, 'state', 'waiting', 'reason') === 'CrashLoopBackOff') return true;
  const exit = at(container, 'state', 'terminated') ?? at(container, 'lastState', 'terminated');
  const { ago, capture } = object;
  const ended = timeAt(exit, 'finishedAt') ?? (ago && ago.last < ago.first ? now - ago.last : undefined);
  const isAgeKnown = capture.basis !== 'none' || ago !== undefined;
  const isRecent = isAgeKnown ? now - (ended ?? -Infinity) <= PATIENCE.pod : at(container, 'ready') === false && !!exit;
  // A node's restart ends every container on it, and they may fail again until what they need is back.
  const isRebooted = ({ reason, count, lastSeen = 0 }: DumpRecord): boolean =>
    reason === 'SandboxChanged' && count < REPEATED && (ended ?? Infinity) - lastSeen <= PATIENCE.failingPod;
  if (at(container, 'ready') === true && events.some(isRebooted)) return false;
  // A container that its probe stops may well exit cleanly.
  const isStopped = events.some(({ reason, text }) => reason === 'Killing' && text.includes('probe'));
  const restarts = numberAt(container, 'restartCount') ?? 0;
  // The platform's pods restart a few times whenever the API server does.
  const least = isOfPlatform(object) || !(isStopped || textAt(exit, 'reason') === 'OOMKilled') ? REPEATED : 2;
  return isRecent && (numberAt(exit, 'exitCode') !== 0 || isStopped) && restarts >= least;
}

export function judgePod(observed: Observed): Health {
  const { object, status, events, createdAt } = observed;
  const pod = object.value;
  const phase = textAt(pod, 'status', 'phase');
  if (!pod.status) return UNKNOWN;
  if (phase === 'Succeeded' || /^(?:openshift-)?must-gather/.test(object.namespace)) return HEALTHY;
  if (isGated(object)) return HEALTHY;
  if (phase === 'Failed') return judgeFailedPod(observed);
  const deletion = judgeDeletion(observed, PATIENCE.pod);
  if (deletion) return deletion;

  const containers = containersOf(pod);
  const crashing = containers.filter((container) => isCrashing(container, observed));
  const isReady = isPodReady(object);
  if (isReady && crashing.length === 0) return HEALTHY;

  const unready = [...crashing, ...containers.filter((one) => at(one, 'ready') !== true)];
  const names = new Set(unready.map((one) => textAt(one, 'name')));
  const isBad = ({ writer, type, status: value, reason }: DumpRecord): boolean =>
    writer.container === undefined
      ? type === 'Status' || (value === 'False' && ['PodScheduled', 'Ready'].includes(type))
      : names.has(writer.container) && !(type === 'Waiting' && STARTING.has(reason));
  const conditions = status.filter(isBad);
  const since =
    timeAt(conditionOf(pod, 'Ready'), 'lastTransitionTime') ??
    createdAt ??
    earliest(events.map(({ firstSeen, reason }) => (reason === 'Scheduled' ? firstSeen : undefined)));
  const base = { severity: 'error' as const, since, conditions, field: ['status', 'phase'], isDown: !isReady };
  if (crashing.length > 0)
    return { ...base, status: 'degraded', summary: 'keeps crashing', errorClass: CLASSES.failure };

  const waiting = containers.map((one) => textAt(one, 'state', 'waiting', 'reason')).find((one) => !STARTING.has(one));
  const patience = patienceWith(observed, conditions, waiting !== undefined);
  return { ...base, status: statusAfter(patience, since, observed), summary: summaryOf(pod, phase, waiting) };
}

function patienceWith({ object, events }: Observed, conditions: readonly DumpRecord[], isRefused: boolean): number {
  const warnings = events.filter(({ level }) => level !== 'info');
  const isUnschedulable = ({ text }: DumpRecord): boolean => /nodes are available: \d+ (?!pod has unbound)/.test(text);
  const fails =
    isRefused ||
    conditions.some(statesError) ||
    [...conditions, ...warnings].some(isUnschedulable) ||
    sumBy(warnings.filter(statesError), ({ count }) => count) >= REPEATED;
  if (!fails) return PATIENCE.pod;
  // An operator, the autoscaler or the end of an old pod may yet make way.
  const isHelped =
    isOfPlatform(object) ||
    events.some(({ reason }) => /^(?:TriggeredScaleUp|Nominated)$/.test(reason)) ||
    (!isRefused && siblingsOf(object).isAnyLeaving);
  if (!isHelped) return PATIENCE.unmanaged;
  return isRefused ? PATIENCE.failingPod : PATIENCE.pod;
}

function summaryOf(pod: Json, phase: string, waiting: string | undefined): string {
  if (waiting) return /Image/.test(waiting) ? 'cannot pull its image' : `cannot start a container (${waiting})`;
  if (conditionOf(pod, 'PodScheduled').status === 'False') return 'is not scheduled';
  return phase === 'Pending' ? 'has not started' : 'is not ready';
}

// A pod that failed stays in the list for good. Its owner shows whether that still matters.
function judgeFailedPod({ object, status, now, createdAt }: Observed): Health {
  const pod = object.value;
  const ended =
    latest(containersOf(pod).map((container) => timeAt(container, 'state', 'terminated', 'finishedAt'))) ??
    latest(status.map(({ firstSeen }) => firstSeen)) ??
    (object.partial ? undefined : (timeAt(pod, 'status', 'startTime') ?? createdAt));
  const isEvicted = textAt(pod, 'status', 'reason') === 'Evicted';
  const isOfJob = textAt(pod, 'metadata', 'ownerReferences', 0, 'kind') === 'Job';
  const isUndated = ended === undefined || object.capture.basis === 'none';
  const health: Health = {
    status: isUndated || (isEvicted && !isOfJob) ? 'degraded' : 'unknown',
    summary: isEvicted ? 'was evicted' : 'has failed',
    severity: 'warning',
    since: ended,
    conditions: status.filter(({ type }) => type === 'Status' || type === 'Terminated'),
    field: ['status', 'phase'],
  };
  return !isOfJob && !isUndated && now - ended > PATIENCE.pod ? past(health) : health;
}
