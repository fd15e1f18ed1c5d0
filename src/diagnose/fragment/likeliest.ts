import type { DumpRecord } from '../../dump/model.ts';
import type { Examination } from '../examination.ts';
import { causesOf, isKnownCause, type Fault, type Graph } from '../graph/graph.ts';
import { closesItsLog, standsOut } from '../liveness.ts';
import type { Statements } from '../statements.ts';
import { CLOSING_LINES, PERSISTENT_COUNT, RECENT, RECURRING_COUNT } from '../thresholds.ts';
import { isFailure, isTolerated } from '../wording/phrases.ts';
import { isRelay } from '../wording/relay.ts';
import { isNetworkError, Strength } from '../wording/strength.ts';
import { Likelihood } from './likelihood.ts';
import { endsWell, hasRecoveredInText, isFatal } from './recovery.ts';

/** With nothing else wrong in the text, an error must score this much to be an alarm. */
const ALARM_ALONE = 3.3;
/** Beside a failing object or a process that died, this much makes it the likeliest cause. */
const ALARM_IN_DISTRESS = 1.5;
const MOST_CANDIDATES = 2000;

/** Picks the one error that a fragment of a cluster's output points to, and adds it if no signature has. */
export function addLikeliest(graph: Graph, exam: Examination, statements: Statements): Fault | undefined {
  const troubles = troublesIn(exam);
  const likelihood = new Likelihood(troubles, exam, statements);
  const isOpen = (record: DumpRecord): boolean => !hasRecoveredInText(record, exam);
  const isInDistress =
    [...graph.faults].some(({ ailment }) => ailment) ||
    troubles.some((record) => isFatal(record) && exam.isExcerpt(record) && isOpen(record));
  const hasSymptom = troubles.some(
    (record) =>
      statements.roleOf(record) === 'symptom' && record.level === 'error' && !endsWell(record) && isOpen(record),
  );
  const isAlarming = (record: DumpRecord, score: number): boolean =>
    isInDistress
      ? score >= ALARM_IN_DISTRESS
      : score >= ALARM_ALONE && alarmsByItself(record, likelihood.repeatsOf(record), hasSymptom, exam, statements);
  const candidates = troubles
    .filter(
      (record) =>
        statements.isOpen(record) && (statements.strengthOf(record) > Strength.wait || record.level === 'fatal'),
    )
    .map((record) => ({ record, score: likelihood.ofRecord(record) }))
    .filter(({ record, score }) => isAlarming(record, score))
    .sort((a, b) => b.score - a.score);
  const best = candidates.find(({ record }) => isOpen(record));

  const known = [...graph.faults].filter(isKnownCause);
  const [leading] = known
    .map((fault) => ({ fault, score: likelihood.ofKnown(fault) }))
    .sort((a, b) => b.score - a.score);
  const isRepeat = best && known.some(({ records }) => records.some((record) => isRelay(record, best.record)));
  if (leading && (!best || isRepeat || leading.score >= best.score)) return rootOf(leading.fault);
  if (!best) return undefined;

  const { object, isDirect } = exam.subjectOf(best.record);
  const relays = candidates.filter((other) => other !== best && isRelay(other.record, best.record));
  const fault = graph.add({
    cluster: best.record.cluster,
    objects: object && isDirect ? [object] : [],
    records: [best, ...relays].map(({ record }) => record),
    strength: statements.strengthOf(best.record),
    isIndirect: true,
  });
  for (const record of fault.records) graph.link(fault, graph.stateOf(exam.subjectOf(record).object), !isDirect);
  return fault;
}

// Healthy components log errors too: a lost connection, a warning at start-up, a line that the log then leaves behind.
function alarmsByItself(
  record: DumpRecord,
  repeats: number,
  hasSymptom: boolean,
  exam: Examination,
  statements: Statements,
): boolean {
  const { log, level, lastSeen } = record;
  const strength = statements.strengthOf(record);
  if (statements.roleOf(record) === 'symptom' && (strength < Strength.refusal || isNetworkError(record.message)))
    return false;
  if (!log) return true;
  if (!exam.isExcerpt(record) && level !== 'error' && level !== 'fatal' && strength < Strength.refusal) return false;
  if (isTolerated(record.message)) return false;
  if (hasSymptom && level !== 'info') return true;
  const isLeftBehind = !closesItsLog(record) || (log.lastSeen ?? 0) - (lastSeen ?? Infinity) > RECENT;
  const isWeak = strength <= Strength.unreachable || (level === 'warning' && log.lastLine > 2 * CLOSING_LINES);
  if ((level === 'info' && !isFailure(record.message)) || (isLeftBehind && repeats < PERSISTENT_COUNT)) return false;
  if (isWeak) return repeats >= RECURRING_COUNT;
  return repeats >= (endsWell(record) ? 2 : 1);
}

function rootOf(fault: Fault): Fault {
  return [...causesOf(fault)].findLast(isKnownCause) ?? fault;
}

function troublesIn(exam: Examination): DumpRecord[] {
  const isTrouble = (record: DumpRecord): boolean => {
    const { source, object, level } = record;
    if (source === 'condition')
      return exam.isFailing(object) && exam.ailments.get(object)?.complaints.includes(record) === true;
    if (source === 'event') return exam.subjectOf(record).health !== 'healthy';
    return exam.isExcerpt(record) || (level !== 'info' && standsOut(record, exam.dump.now));
  };
  return exam.dump.records.filter(isTrouble).slice(-MOST_CANDIDATES);
}
