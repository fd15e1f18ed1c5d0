import { append } from '../../dump/grouping.ts';
import type { DumpObject, DumpRecord, Level } from '../../dump/model.ts';
import { isHearsay } from '../../match/hits.ts';
import type { Examination } from '../examination.ts';
import type { Ailment } from '../health/health.ts';
import { isDyingWords, isFinalWords, isPersistent, isRecent, isReconciledSince, stillStands } from '../liveness.ts';
import { scoreOf } from '../score.ts';
import { tellingLine, type Statements } from '../statements.ts';
import { CHRONIC } from '../thresholds.ts';
import { isTolerated } from '../wording/phrases.ts';
import { isNetworkError, Strength } from '../wording/strength.ts';

/** A live record that may explain an unhealthy object. */
export interface Lead {
  record: DumpRecord;
  strength: number;
  /** Orders the leads of one object. */
  score: number;
  isDirect: boolean;
  /** Fit to be named as the cause, rather than just shown. */
  canBlame: boolean;
}

/** What is added to the strength of a lead's wording, to order the leads of one object. */
const ADDED = {
  ownStatus: 0.6,
  fatal: 1.5,
  error: 0.3,
  loggedWarning: -1.2,
  finalWords: 1,
  dyingWords: 0.3,
  indirect: -2.5,
  tolerated: -2.5,
};

/** The leads of each ailing object, the best first. */
export function findLeads(exam: Examination, statements: Statements): Map<DumpObject, Lead[]> {
  const leads = new Map<DumpObject, Lead[]>();
  if (exam.failing.length === 0) return leads;
  for (const [object, { complaints }] of exam.ailments) {
    for (const record of complaints) append(leads, object, leadOfComplaint(record, statements));
  }
  for (const record of exam.dump.records) {
    if (record.source === 'condition' || isHearsay(record) || statements.roleOf(record) === 'noise') continue;
    const { object, health, isDirect } = exam.subjectOf(record);
    const ailment = health === 'ailing' && object && exam.ailments.get(object);
    if (!ailment) continue;
    const lead = leadOf(record, { object, ailment, isDirect }, exam, statements);
    if (lead) append(leads, object, lead);
  }
  for (const list of leads.values())
    list.sort((a, b) => b.score - a.score || (b.record.lastSeen ?? 0) - (a.record.lastSeen ?? 0));
  return leads;
}

function leadOfComplaint(record: DumpRecord, statements: Statements): Lead {
  const strength = statements.strengthOf(record);
  return {
    record,
    strength,
    score: strength + ADDED.ownStatus,
    isDirect: true,
    canBlame: isBlamable(record, statements),
  };
}

// A known symptom is already in the graph, unless it carries a refusal of its own.
function isBlamable(record: DumpRecord, statements: Statements): boolean {
  if (statements.roleOf(record) !== 'symptom') return statements.isOpen(record);
  return statements.strengthOf(record) >= Strength.refusal && !isNetworkError(tellingLine(record));
}

interface AilingSubject {
  object: DumpObject;
  ailment: Ailment;
  isDirect: boolean;
}

function leadOf(
  record: DumpRecord,
  subject: AilingSubject,
  exam: Examination,
  statements: Statements,
): Lead | undefined {
  const { object, ailment, isDirect } = subject;
  const { now } = exam.dump;
  const { log, level, count } = record;
  // Of what is said at the level of info, only a Normal event on the object itself can hold a cause.
  if (level === 'info' && (log || !isDirect)) return undefined;
  const isDying = isDyingWords(record, object, ailment);
  const isLive = isRecent(record, now) || isDying || (!log && isDirect && stillStands(record, ailment, exam));
  if (!isLive || isReconciledSince(record)) return undefined;

  const isFinal = isDying && isFinalWords(record);
  const strength = statements.strengthOf(record);
  if (strength < leastStrength(level, isFinal)) return undefined;
  const isSteady = isDirect
    ? !log || isDying || count > 1
    : bearsFromNearby(record, subject, now) && statements.roleOf(record) !== 'symptom';
  const isShrugged = level !== 'fatal' && isTolerated(tellingLine(record));
  const isLoggedWarning = log !== undefined && level === 'warning';
  return {
    record,
    strength: isFinal && strength === Strength.failure ? Strength.reason : strength,
    score: scoreOf(strength, ADDED, {
      fatal: level === 'fatal',
      error: level === 'error',
      loggedWarning: isLoggedWarning,
      finalWords: isFinal,
      dyingWords: isDying && !isFinal,
      indirect: !isDirect,
      tolerated: isShrugged,
    }),
    isDirect,
    canBlame: isSteady && !isShrugged && isBlamable(record, statements) && (isDying || !isLoggedWarning),
  };
}

/** What its writer does not mark as trouble must show that by its wording. */
function leastStrength(level: Level | undefined, isFinal: boolean): number {
  if (level === 'info') return Strength.absence;
  return level === undefined && !isFinal ? Strength.failure : Strength.wait;
}

/** Whether an error that does not name the object can still be blamed for its state. */
function bearsFromNearby(record: DumpRecord, { object, ailment }: AilingSubject, now: number): boolean {
  const { log, about, firstSeen } = record;
  const isChronic = firstSeen !== undefined && firstSeen < (ailment.since ?? 0) - CHRONIC;
  // A line that names no object, from a control plane of dozens of components, is too far from any of them.
  const isFarOff = log !== undefined && !about && ['HostedCluster', 'NodePool'].includes(object.kind);
  return !isChronic && !isFarOff && isPersistent([record], now);
}
