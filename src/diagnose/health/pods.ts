import { at, listAt, numberAt, textAt, timeAt, type Json } from '../../dump/json.ts';
import type { DumpRecord } from '../../dump/model.ts';
import { latest } from '../../dump/time.ts';
import { conditionOf } from '../../signature/functions.ts';
import { CRASH_RESTARTS, PATIENCE, RECENT_EXIT } from '../thresholds.ts';
import { Strength } from '../wording/strength.ts';
import { judgeDeletion } from './conditions.ts';
import { stateAfter, type Ailment, type Patient } from './health.ts';

const STARTING = new Set(['', 'ContainerCreating', 'PodInitializing']);

export function containersOf(pod: Json): Json[] {
  return [...listAt(pod, 'status', 'initContainerStatuses'), ...listAt(pod, 'status', 'containerStatuses')];
}

function isCrashing(container: Json, now: number): boolean {
  if (textAt(container, 'state', 'waiting', 'reason') === 'CrashLoopBackOff') return true;
  const exit = at(container, 'state', 'terminated') ?? at(container, 'lastState', 'terminated');
  const isRecent = now - (timeAt(exit, 'finishedAt') ?? -Infinity) <= RECENT_EXIT;
  return isRecent && numberAt(exit, 'exitCode') !== 0 && (numberAt(container, 'restartCount') ?? 0) >= CRASH_RESTARTS;
}

export function judgePod(patient: Patient): Ailment | undefined {
  const { object, status, now, createdAt } = patient;
  const pod = object.value;
  const phase = textAt(pod, 'status', 'phase');
  if (!pod.status || phase === 'Succeeded' || object.namespace.startsWith('openshift-must-gather')) return undefined;
  if (phase === 'Failed') return judgeFailedPod(patient);

  const containers = containersOf(pod);
  const crashing = containers.filter((container) => isCrashing(container, now));
  const ready = conditionOf(pod, 'Ready');
  const isReady =
    ready.status === ''
      ? phase !== 'Pending' && containers.every((one) => at(one, 'ready') !== false)
      : ready.status === 'True';
  const deletion = judgeDeletion(patient, PATIENCE.pod);
  if (deletion) return deletion;
  if (isReady && crashing.length === 0) return undefined;

  const sick = new Set(
    [...crashing, ...containers.filter((one) => at(one, 'ready') !== true)].map((one) => textAt(one, 'name')),
  );
  const isComplaint = ({ writer, type, status: value, reason }: DumpRecord): boolean =>
    writer.container === undefined
      ? type === 'Status' || (value === 'False' && ['PodScheduled', 'Ready'].includes(type))
      : sick.has(writer.container) && !(type === 'Waiting' && STARTING.has(reason));
  const complaints = status.filter(isComplaint);
  const since = timeAt(ready, 'lastTransitionTime') ?? createdAt;
  const base = { severity: 'error' as const, since, complaints, field: ['status', 'phase'], isDown: !isReady };
  if (crashing.length > 0) return { ...base, state: 'failing', summary: 'keeps crashing', strength: Strength.absence };

  const waiting = containers
    .map((one) => textAt(one, 'state', 'waiting', 'reason'))
    .find((reason) => !STARTING.has(reason));
  if (waiting) {
    const summary = /Image/.test(waiting) ? 'cannot pull its image' : `cannot start a container (${waiting})`;
    return { ...base, state: stateAfter(PATIENCE.failingPod, since, now), summary };
  }
  return { ...base, state: stateAfter(PATIENCE.pod, since, now), summary: summaryOfWait(pod, phase) };
}

function summaryOfWait(pod: Json, phase: string): string {
  if (conditionOf(pod, 'PodScheduled').status === 'False') return 'is not scheduled';
  return phase === 'Pending' ? 'has not started' : 'is not ready';
}

function stateOfFailedPod(pod: Json, isEvicted: boolean, isOld: boolean): Ailment['state'] {
  if (textAt(pod, 'metadata', 'ownerReferences', 0, 'kind') === 'Job') return 'doubtful';
  if (isOld) return 'past';
  return isEvicted ? 'failing' : 'doubtful';
}

// A pod that failed stays in the list for good. Its owner shows whether that still matters.
function judgeFailedPod({ object, status, now, createdAt }: Patient): Ailment {
  const pod = object.value;
  const ended =
    latest(containersOf(pod).map((container) => timeAt(container, 'state', 'terminated', 'finishedAt'))) ??
    latest(status.map(({ firstSeen }) => firstSeen)) ??
    (object.partial ? undefined : (timeAt(pod, 'status', 'startTime') ?? createdAt));
  const isEvicted = textAt(pod, 'status', 'reason') === 'Evicted';
  const isOld = ended !== undefined && now - ended > RECENT_EXIT;
  return {
    state: stateOfFailedPod(pod, isEvicted, isOld),
    summary: isEvicted ? 'was evicted' : 'has failed',
    severity: 'warning',
    since: ended,
    complaints: status.filter(({ type }) => type === 'Status' || type === 'Terminated'),
    field: ['status', 'phase'],
  };
}
