import type { DumpRecord } from '../../dump/model.ts';
import type { Examination } from '../examination.ts';
import { templateOfRecord } from '../graph/relay.ts';
import { isAboutSame, isLater } from '../liveness.ts';
import { RECOVERY_GAP } from '../thresholds.ts';
import { isDeath, isSuccess } from '../wording.ts';

const REPEATED = 3;

function isCalm({ level, prose }: DumpRecord): boolean {
  return !prose && (level === 'info' || level === undefined);
}

export function isFatal(record: DumpRecord): boolean {
  return record.source === 'log' && !record.prose && (record.level === 'fatal' || isDeath(record.message));
}

/** Whether the text itself shows that an error went away. With no objects to check, nothing else can. */
export function hasRecoveredInText(error: DumpRecord, exam: Examination): boolean {
  if (error.source === 'event') return hasMovedOn(error, exam);
  const later = error.log?.records.filter((other) => isLater(other, error)) ?? [];
  const success = later.findLast((other) => isCalm(other) && isSuccess(other.message));
  if (!success || later.some((other) => isFatal(other) && isLater(other, success))) return false;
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
