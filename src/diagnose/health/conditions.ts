import { textAt, timeAt } from '../../dump/json.ts';
import type { DumpRecord } from '../../dump/model.ts';
import { earliest } from '../../dump/time.ts';
import type { Severity } from '../finding.ts';
import { PATIENCE } from '../thresholds.ts';
import { isFailure } from '../wording/phrases.ts';
import { stateAfter, type Ailment, type Patient } from './health.ts';
import { guessPolarity, POLARITIES, type Polarity } from './polarity.ts';

const PHRASES: Partial<Record<string, string>> = {
  Available: 'is not available',
  Ready: 'is not ready',
  Degraded: 'is degraded',
  Failing: 'is failing',
  Healthy: 'is not healthy',
  FreeOfErrors: 'reports errors',
  ClusterVersionSucceeding: 'cannot roll out its release',
  ReplicaFailure: 'cannot create its pods',
  Updating: 'is updating',
};

export function polarityOf(kind: string, type: string): Polarity | undefined {
  const known = POLARITIES.get(kind);
  return known ? known.get(type) : guessPolarity(type);
}

/** Judges an object by its conditions, but for those that `counts` rules out. */
export function judgeConditions(
  { object, status, now, createdAt }: Patient,
  severity: Severity,
  counts: (record: DumpRecord) => boolean = () => true,
): Ailment | undefined {
  const complaints = status.filter(
    (record) => polarityOf(object.kind, record.type)?.bad.includes(record.status) && counts(record),
  );
  const overdue = complaints.filter(({ type, firstSeen }) => {
    const patience = polarityOf(object.kind, type)?.patience ?? 0;
    const isRollout = patience >= PATIENCE.operator;
    // A pasted row shows that something is rolling out, not for how long.
    const since = firstSeen ?? (isRollout ? now : createdAt);
    return patience === 0 || stateAfter(patience, since, now) === 'failing';
  });
  const telling = overdue.length > 0 ? overdue : complaints;
  const lead =
    Object.keys(PHRASES).flatMap((type) => telling.filter((record) => record.type === type))[0] ?? telling[0];
  if (!lead) return undefined;
  const isProgress = lead.status === 'True' && /Progressing|Updating/.test(lead.type);
  const progress = overdue.length > 0 ? 'is stuck rolling out' : 'is rolling out';
  const phrase = isProgress ? progress : PHRASES[lead.type];
  return {
    state: overdue.length > 0 ? 'failing' : 'progressing',
    summary: phrase ?? `has ${lead.type}=${lead.status}`,
    severity: isProgress ? 'warning' : severity,
    since: earliest(telling.map(({ firstSeen }) => firstSeen)),
    complaints: [...new Set([lead, ...overdue, ...complaints])],
    isDown: complaints.some(({ type }) => type === 'Available' || type === 'Ready'),
  };
}

function holdsUpDeletion({ type, status }: DumpRecord): boolean {
  if (/Remaining|Failure/.test(type)) return status === 'True';
  return /Destroyed|Deleted|Drain/.test(type) && status === 'False';
}

export function judgeDeletion({ object, status, now }: Patient, patience = PATIENCE.deletion): Ailment | undefined {
  const since = timeAt(object.value, 'metadata', 'deletionTimestamp');
  if (since === undefined) return undefined;
  const state = stateAfter(patience, since, now);
  return {
    state,
    summary: state === 'failing' ? 'is stuck being deleted' : 'is being deleted',
    severity: 'warning',
    since,
    complaints: status.filter(holdsUpDeletion),
    field: ['metadata', 'deletionTimestamp'],
  };
}

/** For a kind whose conditions have no known meaning. */
export function judgeUnknownKind(patient: Patient): Ailment | undefined {
  const { object, status } = patient;
  const phase = textAt(object.value, 'status', 'phase') || textAt(object.value, 'status', 'state');
  const ailment = judgeConditions(patient, 'warning');
  const statesFailure = ({ type, reason, status: value, text }: DumpRecord): boolean => {
    if (type === 'Status') return /fail|error/i.test(phase + reason) || object.value.kind === '';
    if (/^(?:Failed|Errored|Error)$/.test(reason)) return true;
    return value === 'False' && object.loose && !guessPolarity(type) && isFailure(text);
  };
  const failure = status.filter(statesFailure);
  if (!ailment && !/^(?:fail|error|degraded)/i.test(phase) && failure.length === 0) return undefined;
  const base: Ailment = ailment ?? {
    state: 'doubtful',
    summary: 'has failed',
    severity: 'warning',
    complaints: [],
    field: ['status', 'phase'],
  };
  return { ...base, state: 'doubtful', complaints: [...failure, ...base.complaints] };
}
