// Gives each input its capture time, and klog's and the journal's times their year.
import type { Collected, SourceFile } from '../collect/collected.ts';
import { groupBy } from '../../collections.ts';
import { listAt, timeAt } from '../json.ts';
import type { Capture, Dump, DumpObject, DumpRecord, Log } from '../model.ts';
import { hasLocalTimes } from '../records.ts';
import { DAY, earliest, HOUR, isYearless, latest, MINUTE, withYear } from '../time.ts';

const LONGEST_COLLECTION = 2 * HOUR;
/** Nodes report at least this often, so a log that ends much later has a wrong clock. */
const AFTER_HEARTBEAT = 10 * MINUTE;

/** Tells the inputs of a case apart by their folders. */
export class Clocks {
  readonly #timestamps: Collected['timestamps'];
  /** The folders that can be an input, the best claim first. */
  readonly #roots: Set<string>[];
  readonly #captures = new Map<string, Capture>();

  constructor({ timestamps, objectFiles, logs }: Collected) {
    const sources: SourceFile[] = [...objectFiles, ...logs];
    const rootsOf = (some: readonly { root: string }[]): Set<string> => new Set(some.map(({ root }) => root));
    this.#timestamps = timestamps;
    this.#roots = [
      rootsOf(timestamps),
      rootsOf(sources.filter(({ unknownLayout }) => !unknownLayout)),
      rootsOf(sources),
    ];
  }

  /** An input is the nearest folder with a timestamp, or else the outermost in which a layout starts or a file lies. */
  captureOf({ root }: SourceFile): Capture {
    const [stamped, ...others] = this.#roots;
    const folders = ['', ...[...root.matchAll(/\//g)].map(({ index }) => root.slice(0, index + 1))];
    const input =
      folders.findLast((folder) => stamped?.has(folder)) ??
      others.flatMap((roots) => folders.filter((folder) => roots.has(folder)))[0] ??
      root;
    const isCollected = [stamped, others[0]].some((roots) => roots?.has(input));
    const capture = this.#captures.get(input) ?? { now: 0, basis: 'none', isCollected };
    this.#captures.set(input, capture);
    return capture;
  }

  /** Fills in every capture, and returns the times of the input that holds most. */
  settle(dump: Dump): Pick<Dump, 'capturedAt' | 'now'> {
    const objects = groupBy(dump.objects, ({ capture }) => capture);
    const records = groupBy(dump.records, ({ capture }) => capture);
    const logs = groupBy(dump.logs, ({ capture }) => capture);
    const inputs = [...this.#captures].map(([root, capture]) => {
      const own = { objects: objects.get(capture) ?? [], records: records.get(capture) ?? [] };
      const end = this.#settleOne(root, capture, { ...own, logs: logs.get(capture) ?? [] });
      return { capturedAt: end, now: capture.now, size: own.objects.length + own.records.length };
    });
    const { capturedAt, now = 0 } = inputs.sort((a, b) => b.size - a.size || b.now - a.now)[0] ?? {};
    const stamped = latest(this.#timestamps.map(({ time }) => time));
    return inputs.length === 0 ? { capturedAt: stamped, now: stamped ?? 0 } : { capturedAt, now };
  }

  /** Returns when the collection ended, if the year is known. */
  #settleOne(root: string, capture: Capture, input: Input): number | undefined {
    const stamps = this.#timestamps.filter((stamp) => root.startsWith(stamp.root));
    const stamped = latest(stamps.filter((stamp) => stamp.root === root).map(({ time }) => time));
    const activity = stamped ?? activityOf(input);
    const anchor = activity ?? newestOf(input) ?? 0;
    // A timestamp file is written last. Without one, the newest dated line may be well before the newest undated one.
    if (!isYearless(anchor)) giveYear(input, anchor + (stamped === undefined ? 120 * DAY : DAY));
    const end = activity ?? newestOf(input) ?? 0;
    capture.now = earliest(stamps.map(({ time }) => time).filter((time) => time > end - LONGEST_COLLECTION)) ?? end;
    if (activity !== undefined) capture.basis = stamped === undefined ? 'activity' : 'stamp';
    return isYearless(end) ? undefined : end;
  }
}

interface Input {
  objects: readonly DumpObject[];
  records: readonly DumpRecord[];
  logs: readonly Log[];
}

// Only times with a zone count. A saved log may have been taken at any other time than the objects beside it.
function activityOf({ objects, records, logs }: Input): number | undefined {
  const heartbeat = latest(
    objects
      .filter(({ kind }) => kind === 'Node')
      .flatMap(({ value }) => listAt(value, 'status', 'conditions').map((one) => timeAt(one, 'lastHeartbeatTime'))),
  );
  const event = latest(records.map(({ source, lastSeen }) => (source === 'event' ? lastSeen : undefined)));
  const logged = latest(logs.map(({ unknownLayout, lastSeen }) => (unknownLayout ? undefined : lastSeen)));
  if ((heartbeat ?? event ?? logged) === undefined) return undefined;
  const changed = records.map(({ source, firstSeen }) => (source === 'condition' ? firstSeen : undefined));
  const ofObjects = latest([heartbeat, event, ...changed]) ?? 0;
  return Math.max(ofObjects, Math.min(logged ?? 0, heartbeat === undefined ? Infinity : ofObjects + AFTER_HEARTBEAT));
}

function newestOf({ records, logs }: Input): number | undefined {
  const zoned = records.map((one) => (hasLocalTimes(one) ? undefined : (one.lastSeen ?? one.firstSeen)));
  return latest([...zoned, ...logs.map((log) => log.lastSeen)]) ?? latest(logs.map((log) => log.lastLocal));
}

function giveYear({ records, logs }: Input, limit: number): void {
  const date = (time: number): number => withYear(time, limit);
  for (const record of records) {
    if (record.firstSeen === undefined || record.lastSeen === undefined || !isYearless(record.firstSeen)) continue;
    const times = [date(record.firstSeen), date(record.lastSeen)];
    record.firstSeen = earliest(times);
    record.lastSeen = latest(times);
    if (record.source === 'log') record.times.retime(date);
  }
  for (const log of logs) {
    const local = log.records.map(({ isLocal, lastSeen }) => (isLocal ? lastSeen : undefined));
    if (log.lastLocal !== undefined) log.lastLocal = latest([date(log.lastLocal), ...local]);
    log.errorTimes.retime(date);
  }
}
