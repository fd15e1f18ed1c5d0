import { textAt, timeAt } from '../../dump/json.ts';
import type { DumpRecord } from '../../dump/model.ts';
import { earliest, latest, MINUTE } from '../../dump/time.ts';
import { classOf, tellingLine } from '../../match/classify.ts';
import { isNamed } from '../../match/scope.ts';
import { CLASSES } from '../../signature/classes.ts';
import { evaluate } from '../../signature/expression.ts';
import { KINDS, type Polarity, type Severity } from '../../signature/kinds.ts';
import { operatorsOf } from '../relations.ts';
import { PATIENCE } from '../thresholds.ts';
import { HEALTHY, past, statusAfter, UNKNOWN, type Health, type Observed } from './health.ts';

/** The most telling first. */
const SUMMARIES = new Map(
  Object.entries({
    Available: 'is not available',
    Ready: 'is not ready',
    Degraded: 'is degraded',
    Failing: 'is failing',
    Healthy: 'is not healthy',
    Reachable: 'cannot reach its target',
    Installed: 'is not installed',
    Serving: 'is not serving',
    FreeOfErrors: 'reports errors',
    ClusterVersionSucceeding: 'cannot roll out its release',
    ReplicaFailure: 'cannot create its pods',
    Updating: 'is updating',
  }),
);
const SEVERITIES: Severity[] = ['critical', 'error', 'warning'];

function polaritiesOf({ object, type }: DumpRecord): Polarity[] {
  const all = KINDS.get(object?.kind ?? '')?.conditions ?? KINDS.get('*')?.conditions ?? [];
  const named = all.filter(({ types }) => types.includes(type));
  return named.length > 0 ? named : all.filter(({ types }) => isNamed(types, type));
}

/** The rule by which a condition is bad, if it is. */
function ruleAgainst(record: DumpRecord): Polarity | undefined {
  const { status, reason, object, capture } = record;
  return polaritiesOf(record).find(
    ({ bad, reasons, where }) =>
      bad.includes(status) &&
      isNamed(reasons, reason) &&
      (!where || evaluate(where, { self: object?.value }, capture.now) === true),
  );
}

/** A condition that reads as healthy can keep an old message. */
export function readsAsHealthy(record: DumpRecord): boolean {
  return polaritiesOf(record).length > 0 ? !ruleAgainst(record) : record.object?.kind === 'Node';
}

function isRollout({ type, status, reason }: DumpRecord): boolean {
  return status === 'True' && /Progressing|Updating/.test(type) && reason !== 'Retrying';
}

/** Judges an object by its conditions, but for those that `counts` rules out. */
export function judgeConditions(observed: Observed, counts: (record: DumpRecord) => boolean = () => true): Health {
  const { object, status, now, createdAt } = observed;
  const bad = status.filter((record) => ruleAgainst(record) && counts(record));
  const overdue = bad.filter((record) => {
    const patience = (ruleAgainst(record)?.after ?? 0) * MINUTE;
    // A pasted row shows that something is rolling out, not for how long.
    const since = record.firstSeen ?? (isRollout(record) ? now : createdAt);
    return patience === 0 || statusAfter(patience, since, { ...observed, status: [record] }) === 'degraded';
  });
  const telling = overdue.length > 0 ? overdue : bad;
  const lead =
    [...SUMMARIES.keys()].flatMap((type) => telling.filter((record) => record.type === type))[0] ?? telling[0];
  if (!lead) return HEALTHY;
  const usual = (KINDS.get(object.kind) ?? KINDS.get('*'))?.severity ?? 'error';
  const severities = telling.map((one) => (isRollout(one) ? 'warning' : (ruleAgainst(one)?.severity ?? usual)));
  const progress = overdue.length > 0 ? 'is stuck rolling out' : 'is rolling out';
  const state = lead.reason === 'Retrying' ? 'keeps retrying' : `has ${lead.type}=${lead.status}`;
  return {
    status: overdue.length > 0 ? 'degraded' : 'progressing',
    summary: isRollout(lead) ? progress : (SUMMARIES.get(lead.type) ?? state),
    severity: SEVERITIES.find((severity) => severities.includes(severity)) ?? usual,
    since: earliest(telling.map(({ firstSeen }) => firstSeen)),
    conditions: [...new Set([lead, ...overdue, ...bad])],
    isDown: bad.some(({ type }) => type === 'Available' || type === 'Ready'),
  };
}

function holdsUpDeletion({ type, status }: DumpRecord): boolean {
  if (/Remaining|Failure|^Deleting$/.test(type)) return status === 'True';
  return /Destroyed|Deleted|Drain|Terminable|DeleteHook|Detach/.test(type) && status === 'False';
}

export function judgeDeletion(observed: Observed, patience = PATIENCE.deletion): Health | undefined {
  const since = timeAt(observed.object.value, 'metadata', 'deletionTimestamp');
  if (since === undefined) return undefined;
  const status = statusAfter(patience, since, observed);
  return {
    status,
    summary: status === 'degraded' ? 'is stuck being deleted' : 'is being deleted',
    severity: 'warning',
    since,
    conditions: observed.status.filter(holdsUpDeletion),
    field: ['metadata', 'deletionTimestamp'],
  };
}

/** An absence alone is how much that is switched off describes itself. */
function saysItFailed(record: DumpRecord): boolean {
  const errorClass = classOf(record);
  const isWorded = errorClass.weight > CLASSES.absence.weight || errorClass.network;
  return isWorded || CLASSES.failure.occursIn(tellingLine(record)) || /Fail|Error/.test(record.reason);
}

/** What its conditions mean is a guess, so it is degraded only when it also says in words that something failed. */
export function judgeCustomKind(observed: Observed): Health {
  const { object, status, now } = observed;
  const phase = textAt(object.value, 'status', 'phase') || textAt(object.value, 'status', 'state');
  const hasFailed = /^(?:fail|error|degraded)/i.test(phase);
  const isFailure = (record: DumpRecord): boolean => {
    if (record.type === 'Status') return hasFailed || /fail|error/i.test(record.reason) || object.kind === '';
    const isUnlisted = record.status === 'False' && polaritiesOf(record).length === 0;
    return (
      /^(?:Failed|Errored|Error)$/.test(record.reason) || (isUnlisted && object.unknownLayout && saysItFailed(record))
    );
  };
  const byConditions = judgeConditions(observed);
  const conditions = [...new Set([...status.filter(isFailure), ...byConditions.conditions])];
  if (conditions.length === 0 && !hasFailed) return UNKNOWN;

  const since = earliest(conditions.map(({ firstSeen }) => firstSeen));
  const summary = byConditions.summary || 'has failed';
  const health: Health = {
    ...byConditions,
    summary,
    severity: 'warning',
    since,
    conditions,
    field: ['status', 'phase'],
    isGuess: true,
  };
  if (object.capture.basis === 'none') return { ...health, status: 'degraded' };
  // What runs once, such as a build or a backup, stays failed for good.
  const ends = ['completionTime', 'completionTimestamp'].map((key) => timeAt(object.value, 'status', key));
  const ended = latest([
    ...ends,
    ...conditions.map(({ type, firstSeen }) => (type === 'Failed' ? firstSeen : undefined)),
  ]);
  if (ended !== undefined && now - ended > PATIENCE.job) return past(health);
  // A ClusterOperator weighs the conditions of its own parts.
  const isWeighed = operatorsOf(object.site, object.namespace).length > 0 && !status.some(isFailure);
  const isFault =
    !isWeighed &&
    (hasFailed || conditions.some(saysItFailed)) &&
    statusAfter(PATIENCE.pod, since, observed) === 'degraded';
  return { ...health, status: isFault ? 'degraded' : 'unknown' };
}
