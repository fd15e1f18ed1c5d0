import { append } from '../../dump/grouping.ts';
import type { DumpObject, DumpRecord } from '../../dump/model.ts';
import { isHearsay } from '../../match/hits.ts';
import { isOvertaken } from '../claims.ts';
import type { Examination } from '../examination.ts';
import type { Ailment } from '../health/health.ts';
import { isDyingWords, isPersistent, isRecent, isReconciledSince, isSinceOnset } from '../liveness.ts';
import { tellingLine, type Statements } from '../statements.ts';
import { CHRONIC } from '../thresholds.ts';
import { isNetworkError, isTolerated, Strength } from '../wording.ts';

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

const FINAL_LINES = 3;

/** The leads of each ailing object, the best first. */
export function findLeads(exam: Examination, statements: Statements): Map<DumpObject, Lead[]> {
  const leads = new Map<DumpObject, Lead[]>();
  if (![...exam.ailments.keys()].some((object) => exam.isFailing(object))) return leads;
  for (const [object, { complaints }] of exam.ailments) {
    for (const record of complaints) {
      const strength = statements.strengthOf(record);
      append(leads, object, {
        record,
        strength,
        score: strength + 0.6,
        isDirect: true,
        canBlame: isBlamable(record, statements),
      });
    }
  }
  for (const record of exam.dump.records) {
    if (record.source === 'condition' || isHearsay(record) || statements.roleOf(record) === 'noise') continue;
    const { object, health, isDirect } = exam.subjectOf(record);
    const ailment = health === 'ailing' && object ? exam.ailments.get(object) : undefined;
    const lead = object && ailment && leadOf(record, object, ailment, isDirect, exam, statements);
    if (object && lead) append(leads, object, lead);
  }
  for (const list of leads.values())
    list.sort((a, b) => b.score - a.score || (b.record.lastSeen ?? 0) - (a.record.lastSeen ?? 0));
  return leads;
}

// A known symptom is already in the graph, unless it carries a refusal of its own.
function isBlamable(record: DumpRecord, statements: Statements): boolean {
  if (statements.roleOf(record) !== 'symptom') return statements.isOpen(record);
  return statements.strengthOf(record) >= Strength.refusal && !isNetworkError(tellingLine(record));
}

function leadOf(
  record: DumpRecord,
  object: DumpObject,
  ailment: Ailment,
  isDirect: boolean,
  exam: Examination,
  statements: Statements,
): Lead | undefined {
  const { now } = exam.dump;
  const { log, level, line = 0, count, firstSeen } = record;
  const isDying = log !== undefined && isDyingWords(record, object, ailment);
  const isFinal = isDying && log.lastLine - line - record.text.split('\n').length < FINAL_LINES;
  const isOldEvent = !log && isDirect && isSinceOnset(record, ailment) && !isOvertaken(record, exam);
  if (
    !(isRecent(record, now) || isDying || isOldEvent) ||
    (level === 'info' && (log || !isDirect)) ||
    isReconciledSince(record)
  )
    return undefined;

  const strength = statements.strengthOf(record);
  if (strength < (level === 'info' ? Strength.absence : level === undefined && !isFinal ? Strength.failure : 0))
    return undefined;
  const isChronic = firstSeen !== undefined && firstSeen < (ailment.since ?? 0) - CHRONIC;
  // A line that names no object, from a control plane of dozens of components, is too far from any of them.
  const isFarOff = log !== undefined && !record.about && ['HostedCluster', 'NodePool'].includes(object.kind);
  const isSteady = isDirect
    ? !log || isDying || count > 1
    : isPersistent([record], now) && !isChronic && !isFarOff && statements.roleOf(record) !== 'symptom';
  const isShrugged = isTolerated(tellingLine(record)) && level !== 'fatal';
  const bonuses = [
    level === 'fatal' ? 1.5 : level === 'error' ? 0.3 : log && level === 'warning' ? -1.2 : 0,
    isFinal ? 1 : isDying ? 0.3 : 0,
    isDirect ? 0 : -2.5,
    isShrugged ? -2.5 : 0,
  ];
  return {
    record,
    strength: isFinal && strength === Strength.failure ? Strength.reason : strength,
    score: bonuses.reduce((sum, bonus) => sum + bonus, strength),
    isDirect,
    canBlame: isSteady && !isShrugged && isBlamable(record, statements) && !(log && level === 'warning' && !isDying),
  };
}
