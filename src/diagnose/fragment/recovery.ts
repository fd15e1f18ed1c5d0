import type { DumpRecord } from '../../dump/model.ts';
import type { Examination } from '../examination.ts';
import { isAboutSame, isLater } from '../liveness.ts';
import { RECOVERY_GAP } from '../thresholds.ts';
import { isDeath, isMachineUp, isSuccess, isTolerated } from '../wording/phrases.ts';
import { templateOfRecord } from '../wording/relay.ts';
import { Strength, strengthOf } from '../wording/strength.ts';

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

/** The log closes with a success, and its last line is no error that says why something failed. */
export function endsWell({ log }: DumpRecord): boolean {
  const last = log?.records.at(-1);
  const endsCalmly =
    last !== undefined &&
    (isCalm(last) ? !last.trouble : last.count === 1 && strengthOf(last.message) === Strength.absence);
  return (
    endsCalmly &&
    log?.records.slice(-CLOSING_RECORDS).some((record) => isCalm(record) && isSuccess(record.message)) === true
  );
}

/** Whether the text itself shows that an error went away. With no objects to check, nothing else can. */
export function hasRecoveredInText(error: DumpRecord, exam: Examination): boolean {
  if (error.source === 'event') return hasMovedOn(error, exam);
  const later = error.log?.records.filter((other) => isLater(other, error)) ?? [];
  // In a journal, one program's success says nothing of another's error. systemd's own errors are about its units.
  const successes = later.filter(
    (other) =>
      isCalm(other) &&
      isSuccess(other.message) &&
      (other.writer.unit === error.writer.unit || isMachineUp(other.message)),
  );
  const success = successes.at(-1);
  // An error that comes back after the success shows that it did not last.
  const undoes = (other: DumpRecord): boolean =>
    isFatal(other) ||
    (!isCalm(other) &&
      other.count > 1 &&
      !isTolerated(other.message) &&
      (other.firstSeen ?? 0) < (success?.lastSeen ?? 0));
  if (!success || later.some((other) => undoes(other) && isLater(other, success))) return false;
  // One routine success does not show that what died is back.
  if (isFatal(error) && successes.length < 2 && !isMachineUp(success.message)) return false;
  if (error.about && later.some((other) => isAboutSame(other, error) && isCalm(other) && isSuccess(other.message))) {
    // A controller can log an error and still end that pass with its usual success line.
    const isAnotherPass = (other: DumpRecord): boolean => (other.lastSeen ?? 0) - (error.lastSeen ?? 0) >= RECOVERY_GAP;
    if (later.some((other) => isAboutSame(other, error) && isSuccess(other.message) && isAnotherPass(other)))
      return true;
  }
  const isStillBroken = [...exam.ailments.keys()].some((object) => exam.isFailing(object));
  const repeats =
    error.log?.records
      .filter((other) => templateOfRecord(other) === templateOfRecord(error))
      .reduce((sum, { count }) => sum + count, 0) ?? 1;
  return !isStillBroken && (repeats < REPEATED || later.filter(isCalm).length >= 2);
}

// A pod that has started since was scheduled, mounted and pulled after all.
function hasMovedOn(event: DumpRecord, exam: Examination): boolean {
  const { object, lastSeen, reason } = event;
  const hasRun =
    object && exam.ailments.get(object)?.complaints.some((one) => /Terminated|CrashLoop/.test(one.type + one.reason));
  if (hasRun && /Mount|Attach|SandBox|Scheduling/.test(reason)) return true;
  if (exam.isFailing(object) && !/Scheduling/.test(reason)) return false;
  if (object?.kind === 'Pod' && object.value.status !== undefined && !exam.ailments.has(object)) return true;
  const ends = /Scheduling/.test(reason)
    ? /^Scheduled$/
    : /BackOff|Unhealthy|OOM/.test(reason)
      ? undefined
      : /^(?:Started|NodeReady)$|Succe/;
  const isEnd = (other: DumpRecord): boolean =>
    other.source === 'event' &&
    other.about?.name === event.about?.name &&
    (other.lastSeen ?? 0) >= (lastSeen ?? 0) &&
    other.level === 'info' &&
    ends?.test(other.reason) === true;
  return exam.dump.records.some(isEnd);
}
