import { groupBy, sumOf } from '../../dump/grouping.ts';
import type { Dump, DumpRecord, Log } from '../../dump/model.ts';
import { memoize } from '../../match/memoize.ts';
import type { Examination } from '../examination.ts';
import { isAboutSame, isExit, isLater } from '../liveness.ts';
import { RECOVERY_GAP } from '../thresholds.ts';
import { isDeath, isMachineUp, isSuccess, isTolerated } from '../wording/phrases.ts';
import { templateOfRecord } from '../wording/relay.ts';
import { Strength, strengthOf } from '../wording/strength.ts';

/** An error that came this often is over only after more than one calm line. */
const REPEATED = 3;
const CLOSING_RECORDS = 4;

function isCalm({ level, prose, message }: DumpRecord): boolean {
  return !prose && (level === 'info' || level === undefined || (level === 'warning' && isSuccess(message)));
}

export function isFatal(record: DumpRecord): boolean {
  return (
    record.source === 'log' &&
    !record.prose &&
    (record.level === 'fatal' || (record.level !== 'info' && isDeath(record.message)))
  );
}

function isCalmSuccess(record: DumpRecord): boolean {
  return isCalm(record) && isSuccess(record.message);
}

const successesIn = memoize(({ records }: Log) => records.filter(isCalmSuccess));

/** The log closes with a success, and its last line is no error that says why something failed. */
export function endsWell({ log }: DumpRecord): boolean {
  const closing = log?.records.slice(-CLOSING_RECORDS) ?? [];
  const last = closing.at(-1);
  if (!last || !closing.some(isCalmSuccess)) return false;
  return isCalm(last) ? !last.trouble : last.count === 1 && strengthOf(last.message) === Strength.absence;
}

/** Whether the text itself shows that an error went away. With no objects to check, nothing else can. */
export function hasRecoveredInText(error: DumpRecord, exam: Examination): boolean {
  const { source, log, writer } = error;
  if (source === 'event') return hasMovedOn(error, exam);
  if (!log) return false;
  // In a journal, one program's success says nothing of another's error. systemd's own errors are about its units.
  const successes = successesIn(log).filter(
    (other) => isLater(other, error) && (other.writer.unit === writer.unit || isMachineUp(other.message)),
  );
  const success = successes.at(-1);
  if (!success) return false;
  const later = log.records.filter((other) => isLater(other, error));
  if (later.some((other) => undoes(other, success))) return false;
  // One routine success does not show that what died is back.
  if (isFatal(error) && successes.length < 2 && !isMachineUp(success.message)) return false;
  if (hasSucceededOnSameObject(error, later)) return true;
  if (exam.failing.length > 0) return false;
  const alike = log.records.filter((other) => templateOfRecord(other) === templateOfRecord(error));
  return sumOf(alike, ({ count }) => count) < REPEATED || later.filter(isCalm).length > 1;
}

// A death, or an error that comes back after the success, shows that it did not last.
function undoes(record: DumpRecord, success: DumpRecord): boolean {
  if (!isLater(record, success)) return false;
  const comesBack = record.count > 1 && (record.firstSeen ?? 0) < (success.lastSeen ?? 0);
  return isFatal(record) || (comesBack && !isCalm(record) && !isTolerated(record.message));
}

function hasSucceededOnSameObject(error: DumpRecord, later: readonly DumpRecord[]): boolean {
  const successes = later.filter((other) => isAboutSame(other, error) && isSuccess(other.message));
  // A controller can log an error and still end that pass with its usual success line.
  const isAnotherPass = ({ lastSeen = 0 }: DumpRecord): boolean => lastSeen - (error.lastSeen ?? 0) >= RECOVERY_GAP;
  return successes.some(isCalm) && successes.some(isAnotherPass);
}

const normalEventsByName = memoize(({ records }: Dump) =>
  groupBy(
    records.filter(({ source, level }) => source === 'event' && level === 'info'),
    ({ about }) => about?.name,
  ),
);

// A pod that has started since was scheduled, mounted and pulled after all.
function hasMovedOn({ object, about, lastSeen = 0, reason }: DumpRecord, exam: Examination): boolean {
  const hasRun = object && exam.ailments.get(object)?.complaints.some(isExit);
  if (hasRun && /Mount|Attach|SandBox|Scheduling/.test(reason)) return true;
  const isOfScheduling = reason.includes('Scheduling');
  if (exam.isFailing(object) && !isOfScheduling) return false;
  if (object?.kind === 'Pod' && object.value.status !== undefined && !exam.ailments.has(object)) return true;
  // A container that keeps dying keeps being started too.
  if (!isOfScheduling && /BackOff|Unhealthy|OOM/.test(reason)) return false;
  const end = isOfScheduling ? /^Scheduled$/ : /^(?:Started|NodeReady)$|Succe/;
  const events = normalEventsByName(exam.dump).get(about?.name) ?? [];
  return events.some((other) => (other.lastSeen ?? 0) >= lastSeen && end.test(other.reason));
}
