import { listAt, timeAt } from '../json.ts';
import type { Dump } from '../model.ts';
import { DAY, earliest, HOUR, isYearless, latest, withYear } from '../time.ts';

const LONGEST_COLLECTION = 2 * HOUR;

/** Settles the capture time, and gives klog's and the journal's times their year. */
export function settleClock(
  timestamps: readonly number[],
  { objects, records, logs }: Dump,
): { capturedAt?: number; now: number } {
  const stamped = latest(timestamps);
  const heartbeats = objects
    .filter(({ kind }) => kind === 'Node')
    .flatMap(({ value }) =>
      listAt(value, 'status', 'conditions').map((condition) => timeAt(condition, 'lastHeartbeatTime')),
    );
  const newest = (): number | undefined =>
    latest([
      ...heartbeats,
      ...records.map((record) => record.lastSeen ?? record.firstSeen),
      ...logs.map((log) => log.lastSeen),
    ]);
  const anchor = stamped ?? newest();
  if (anchor === undefined || isYearless(anchor)) return { now: anchor ?? 0 };

  // A timestamp file is written last. Without one, the newest dated line may be well before the newest undated one.
  const limit = anchor + (stamped === undefined ? 120 * DAY : DAY);
  const date = (time: number): number => withYear(time, limit);
  for (const record of records) {
    if (record.firstSeen === undefined || record.lastSeen === undefined || !isYearless(record.firstSeen)) continue;
    const times = [date(record.firstSeen), date(record.lastSeen)];
    record.firstSeen = earliest(times);
    record.lastSeen = latest(times);
    record.times?.retime(date);
  }
  for (const log of logs) {
    if (log.lastSeen !== undefined)
      log.lastSeen = latest([date(log.lastSeen), ...log.records.map((record) => record.lastSeen)]);
    log.errorTimes.retime(date);
  }
  const capturedAt = stamped ?? newest() ?? anchor;
  const began = earliest(timestamps.filter((time) => time > capturedAt - LONGEST_COLLECTION));
  return { capturedAt, now: began ?? capturedAt };
}
