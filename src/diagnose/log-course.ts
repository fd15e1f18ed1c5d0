// What became of the writer after an error: did it recover, go on working, or die?
import weakMemoize from '@emotion/weak-memoize';
import { RECENT, REPEATED } from '../cluster/thresholds.ts';
import type { DumpRecord, Log, LogRecord } from '../dump/model.ts';
import { hasLocalTimes } from '../dump/records.ts';
import { classOf, shows } from '../match/classify.ts';
import { CLASSES } from '../signature/classes.ts';

/** In records before the end of a log: those that close it, and those that count as recent without a time. */
const CLOSING = 15;
const RECENT_RECORDS = 50;
/** This many records before a death are its last words. */
const LAST_WORDS = 6;
/** A success this much later belongs to another attempt than the error. */
const NEXT_ATTEMPT = 5000;

function isCalm({ level, prose, trouble }: LogRecord): boolean {
  return !prose && (level === 'info' || (level === undefined && !trouble));
}

export function isDeath(record: DumpRecord): boolean {
  if (record.source !== 'log') return false;
  const { log, prose, level, trouble } = record;
  if (prose || !trouble || level === 'warning') return false;
  return level === 'fatal' || shows('death', record) || (level === 'error' && record === installersEnd(log));
}

/** The installer logs the error that ends it as any other, and then stops its controllers. */
const installersEnd = weakMemoize((log: Log) =>
  isInstallerLog(log) ? log.records.findLast((one) => one.level === 'error' && closesItsLog(one)) : undefined,
);

const milestonesOf = weakMemoize((log: Log) => ({
  successes: log.records.filter((one) => !one.prose && one.level !== 'error' && !isDeath(one) && shows('success', one)),
  deaths: log.records.filter(isDeath),
  done: log.records.findLast((one) => isCalm(one) && shows('done', one)),
  start: failureBeforeGather(log) ? undefined : lastStartOf(log),
}));

function lastStartOf({ records }: Log): LogRecord | undefined {
  return records.findLast((one) => !one.prose && shows('start', one));
}

/** A run that only gathers logs is no new attempt, so the log ends with the failed install before it. */
const failureBeforeGather = weakMemoize((log: Log) => {
  const start = isInstallerLog(log) ? lastStartOf(log)?.position : undefined;
  if (!start) return undefined;
  const beginning = log.records.filter(({ position }) => position > start && position - start < CLOSING);
  if (!beginning.some((one) => shows('gathering', one))) return undefined;
  const errors = log.records.filter(
    ({ position, level }) =>
      position < start && start - position <= CLOSING && (level === 'error' || level === 'fatal'),
  );
  return errors.some((one) => shows('installer', one)) ? errors.at(-1) : undefined;
});

export const isInstallerLog = weakMemoize(
  ({ path, records, writer }: Log) =>
    !writer.pod &&
    (/openshift.install/.test(path) ||
      records.some((one) => !one.prose && !one.writer.unit && shows('installer', one))),
);

function recordsAfter({ log, position }: LogRecord): number {
  const end = log.rotated ? -1 : (failureBeforeGather(log)?.position ?? log.length);
  return end < position ? Infinity : end - position;
}

/** Time decides where both have one, since pasted lines need not be in order. */
export function isLater(later: DumpRecord, error: DumpRecord): boolean {
  const [after, before] = [later.lastSeen, error.lastSeen];
  const isComparable = after !== undefined && before !== undefined && hasLocalTimes(later) === hasLocalTimes(error);
  if (isComparable && after !== before) return after > before;
  return later.source === 'log' && error.source === 'log' && later.log === error.log && later.position > error.position;
}

/** A log that someone saved is measured from its own end, since nothing says when that was. */
export function isRecentLine(record: LogRecord): boolean {
  const { log, lastSeen, isLocal, capture } = record;
  // A collector also saves the output of commands, which has no times and is no log.
  const isCommandOutput =
    log.unknownLayout &&
    !log.writer.pod &&
    capture.isCollected &&
    (log.lastSeen ?? log.lastLocal) === undefined &&
    !milestonesOf(log).deaths[0];
  if (lastSeen === undefined)
    return recordsAfter(record) < RECENT_RECORDS && !(log.previous && !log.unknownLayout) && !isCommandOutput;
  const ownEnd = failureBeforeGather(log)?.lastSeen ?? (isLocal ? log.lastLocal : log.lastSeen) ?? lastSeen;
  const isOnItsOwn = capture.basis === 'none' || (log.unknownLayout && !capture.isCollected);
  return Math.max(ownEnd, isOnItsOwn ? 0 : capture.now) - lastSeen <= RECENT;
}

export function closesItsLog(record: DumpRecord): boolean {
  return record.source === 'log' && recordsAfter(record) < CLOSING;
}

/** It has come again and again, and was not yet overdue when the log ended. */
export function keepsComing(record: DumpRecord): boolean {
  if (record.source !== 'log') return false;
  const { count, position, firstPosition } = record;
  return count >= REPEATED && recordsAfter(record) < Math.max(CLOSING, (2 * (position - firstPosition)) / (count - 1));
}

/** `isDead`: the container is known to have exited where the log ends. */
export function isLastWords(record: DumpRecord, isDead: boolean): boolean {
  if (record.source !== 'log' || record.log.rotated) return false;
  const { log, position } = record;
  const isBefore = (end: number): boolean => end >= position && end - position < LAST_WORDS;
  const { deaths } = milestonesOf(log);
  return (
    (isDead && isBefore(log.length)) ||
    deaths.some((death) => isBefore(death.position)) ||
    lastErrorsOf(log).has(record)
  );
}

/** Between a unit's last error and systemd's word of its end, its containers log their clean-up. */
const lastErrorsOf = weakMemoize((log: Log) => {
  const errors = log.records.filter((one) => one.level === 'error' && !isDeath(one));
  const ends = milestonesOf(log).deaths.filter(({ writer }) => writer.unit === 'systemd');
  return new Set(
    ends.flatMap(({ message, position: end }) => {
      const unit = message.split('.', 1)[0] ?? '';
      const isItsLast = ({ writer, position }: LogRecord): boolean =>
        writer.unit?.split('.', 1)[0] === unit && position < end && end - position < RECENT_RECORDS;
      return errors.findLast(isItsLast) ?? [];
    }),
  );
});

/** A program that has said why it stops can still crash on its way out. */
export function followsDeath(record: DumpRecord): boolean {
  return (
    record.source === 'log' &&
    milestonesOf(record.log).deaths.some((death) => death.level === 'fatal' && death.position === record.position - 1)
  );
}

export function isAboutSame({ about: a }: DumpRecord, { about: b }: DumpRecord): boolean {
  return a !== undefined && a.name === b?.name && a.namespace === b.namespace && a.kind === b.kind;
}

/** Its log shows beyond doubt that it is over: the same object was reconciled, the job is done, or a later run decides. */
export function isSuperseded(error: DumpRecord): boolean {
  const { log, lastSeen = Infinity, about } = error;
  if (!log) return false;
  const { successes, deaths, done, start } = milestonesOf(log);
  // A controller can log an error and still end that pass with its usual success line.
  const isNextAttempt = (one: DumpRecord): boolean => (one.lastSeen ?? 0) >= lastSeen + NEXT_ATTEMPT;
  if (about && successes.some((one) => isAboutSame(one, error) && isNextAttempt(one) && /reconcil/i.test(one.message)))
    return true;
  if (done && isLater(done, error) && !deaths.some((death) => isLater(death, done))) return true;
  if (!start || !isLater(start, error)) return false;
  // A run that has neither failed nor outlasted those before it decides nothing yet.
  const { count, position, firstPosition } = start;
  const usualRun = count > 1 ? (position - firstPosition) / (count - 1) : position;
  const fails = (one: DumpRecord): boolean => isDeath(one) || (isInstallerLog(log) && one.level === 'error');
  return recordsAfter(start) > usualRun || log.records.some((one) => isLater(one, start) && fails(one));
}

/** The same program reports a success after it, and nothing shows that the success did not last. */
export function isFollowedBySuccess(error: DumpRecord): boolean {
  if (error.source !== 'log' || error === installersEnd(error.log)) return false;
  const { log, writer, count, position } = error;
  // What succeeds all along says nothing of an error that keeps coming beside it.
  const isRoutine = ({ firstPosition }: LogRecord): boolean => count > 1 && firstPosition < position;
  const { successes, deaths } = milestonesOf(log);
  const later = successes.filter((one) => one.writer.unit === writer.unit && isLater(one, error) && !isRoutine(one));
  const success = later.at(-1);
  // One success does not show that what died is back.
  if (!success || (isDeath(error) && later.length < 2)) return false;
  return !deaths.some((death) => isLater(death, success));
}

/** It ended one run after another, and the last run has not got as far. */
function endsEveryRun(death: DumpRecord, log: Log): boolean {
  const { start } = milestonesOf(log);
  return death.count > 1 && start !== undefined && isLater(start, death) && !isSuperseded(death);
}

/** Whether a log ends badly with this line. Healthy programs log errors too, so one alone must say why. */
export function endsInFailure(record: DumpRecord, isSymptom: boolean): boolean {
  if (record.source !== 'log' || record.prose || isFollowedBySuccess(record)) return false;
  const { log, level } = record;
  if (isDeath(record)) return closesItsLog(record) || endsEveryRun(record, log);
  if (shows('tolerated', record)) return false;
  const { weight } = classOf(record);
  if (isInstallerLog(log)) return closesItsLog(record) && (level === 'error' || keepsComing(record));
  // Among all the logs of a machine, some always have errors.
  if (record.capture.isCollected)
    return level === 'error' && keepsComing(record) && (isSymptom || weight >= CLASSES.reason.weight);
  if (level === 'info') return false;
  if (level === 'warning') return keepsComing(record) && weight >= CLASSES.refusal.weight;
  if (keepsComing(record)) return isSymptom || weight >= CLASSES.unreachable.weight;
  const last = log.records.at(-1);
  const endsCalmly =
    last !== undefined &&
    isCalm(last) &&
    milestonesOf(log).successes.some((one) => closesItsLog(one) && one.writer.unit === record.writer.unit);
  // Without a level, an alarming word may be a field's name or a line of a script.
  if (!level && !CLASSES.failure.occursIn(record.message) && !/\w: .*\w \w+ \w/.test(record.message)) return false;
  const least = level ? CLASSES.statement : CLASSES.absence;
  return closesItsLog(record) && weight >= least.weight && !isSymptom && (record.count > 1 || !endsCalmly);
}
