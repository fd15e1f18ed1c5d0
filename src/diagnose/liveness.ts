import { sumOf } from '../dump/grouping.ts';
import { SHORT_TEXT_LINES } from '../dump/log/log-reader.ts';
import type { DumpObject, DumpRecord, Log } from '../dump/model.ts';
import { earliest, latest } from '../dump/time.ts';
import { memoize } from '../match/memoize.ts';
import type { Examination } from './examination.ts';
import type { Ailment } from './health/health.ts';
import { sumsUpCluster } from './relations.ts';
import {
  CLOSING_LINES,
  DYING_LINES,
  FINAL_LINES,
  PERSISTENT_COUNT,
  PERSISTENT_SPAN,
  RECENT,
  RECENT_LINES,
  RECOVERY_GAP,
  RECURRING_COUNT,
  RECURRING_WINDOW,
} from './thresholds.ts';
import { isSuccess } from './wording/phrases.ts';

export function isRecent({ lastSeen, log, line = 0 }: DumpRecord, now: number): boolean {
  if (lastSeen !== undefined) return now - lastSeen <= RECENT;
  return !log || (log.lastLine - line < RECENT_LINES && !log.previous);
}

function linesAfter({ log, line = 0 }: DumpRecord): number {
  return log ? log.lastLine - line : Infinity;
}

/** A complaint that a container has died. */
export function isExit({ type, reason }: DumpRecord): boolean {
  return /Terminated|CrashLoop/.test(type + reason);
}

/** What a container of this ailing pod wrote just before it died, however long ago that was. */
export function isDyingWords(record: DumpRecord, pod: DumpObject, { complaints }: Ailment): boolean {
  const { pod: writer, container } = record.writer;
  if (pod.kind !== 'Pod' || writer !== pod.name || linesAfter(record) >= DYING_LINES) return false;
  return complaints.some((one) => isExit(one) && [container, ''].includes(one.writer.container));
}

/** Next to nothing follows the record's own lines in its log. */
export function isFinalWords(record: DumpRecord): boolean {
  return linesAfter(record) - record.text.split('\n').length < FINAL_LINES;
}

export function closesItsLog(record: DumpRecord): boolean {
  return linesAfter(record) < CLOSING_LINES;
}

/** An event from when the trouble began, or since. Nothing repeats it, but nothing has overtaken it either. */
export function stillStands(event: DumpRecord, { since }: Ailment, exam: Examination): boolean {
  const { lastSeen, object, reason } = event;
  if (lastSeen === undefined || since === undefined || lastSeen < since - PERSISTENT_SPAN) return false;
  if (!object || sumsUpCluster(object.kind)) return false;
  const overtakes = (other: DumpRecord): boolean =>
    (other.lastSeen ?? 0) > lastSeen && other.reason !== reason && !/BackOff|Pulling/.test(other.reason);
  return !exam.eventsOf(object).some(overtakes);
}

// A condition stands from its transition until the capture.
function spanOf(records: readonly DumpRecord[], now: number): number {
  const last = latest(records.map(({ lastSeen, source }) => lastSeen ?? (source === 'condition' ? now : undefined)));
  const first = earliest(records.map(({ firstSeen }) => firstSeen));
  return first === undefined || last === undefined ? Infinity : last - first;
}

function isStanding({ source, lastSeen }: DumpRecord): boolean {
  return source === 'condition' && lastSeen === undefined;
}

export function isPersistent(records: readonly DumpRecord[], now: number): boolean {
  const isFrequent = records.some(isStanding) || sumOf(records, ({ count }) => count) >= PERSISTENT_COUNT;
  return isFrequent && spanOf(records, now) >= PERSISTENT_SPAN && records.some((record) => isRecent(record, now));
}

/**
 * Hours of a machine's logs always hold some errors. With no state to check them against, only one counts that goes on,
 * kills, or ends its log. An undated line in a file of no known layout could be from any time.
 */
export function standsOut(record: DumpRecord, now: number, persists = isPersistent([record], now)): boolean {
  const { log, level, lastSeen, loose } = record;
  if (!isRecent(record, now)) return false;
  if (!log) return true;
  const isUndated = loose && lastSeen === undefined && log.lastLine <= SHORT_TEXT_LINES;
  const goesOn = persists && isRecurring([record], now);
  return !isUndated && (goesOn || level === 'fatal' || closesItsLog(record));
}

/** Recent and repeated. Yesterday's burst and one line today are not. */
export function isRecurring(records: readonly DumpRecord[], now: number): boolean {
  const since = now - RECURRING_WINDOW;
  const lately = records.filter(({ lastSeen = now }) => lastSeen >= since);
  const count = sumOf(
    lately,
    (record) => (record.lastSeen === undefined ? undefined : record.times?.countSince(since)) ?? record.count,
  );
  const isRepeated = count >= RECURRING_COUNT || lately.some(isStanding);
  return isRepeated && spanOf(lately, now) >= PERSISTENT_SPAN && lately.some((record) => isRecent(record, now));
}

/** Time decides where both have one, since pasted lines need not be in order. */
export function isLater(success: DumpRecord, error: DumpRecord): boolean {
  const [after, before] = [success.lastSeen, error.lastSeen];
  if (after !== undefined && before !== undefined && after !== before) return after > before;
  return success.log !== undefined && success.log === error.log && (success.line ?? 0) > (error.line ?? 0);
}

export function isAboutSame({ about: a }: DumpRecord, { about: b }: DumpRecord): boolean {
  return a !== undefined && a.name === b?.name && a.namespace === b.namespace && a.kind === b.kind;
}

const reconciliationsIn = memoize(({ records }: Log) =>
  records.filter(({ message }) => message.includes('reconciled') && isSuccess(message)),
);

/** The same controller has since reconciled the same object without an error. */
export function isReconciledSince(error: DumpRecord): boolean {
  const { about, log, lastSeen } = error;
  if (!about || !log || lastSeen === undefined) return false;
  return reconciliationsIn(log).some(
    (other) => (other.lastSeen ?? 0) >= lastSeen + RECOVERY_GAP && isAboutSame(other, error),
  );
}
