// Every slow operation and election in etcd's logs. The dump's tallies keep neither durations nor exact minutes.
import type { EntryReader } from '../../archive/entry.ts';
import type { Limits } from '../../archive/limits.ts';
import type { Tap } from '../../dump/collect/tap.ts';
import { BlockSplitter } from '../../dump/log/block-splitter.ts';
import { countLines } from '../../dump/object/document.ts';
import { HOUR, MINUTE, parseTime } from '../../dump/time.ts';

export interface LogLine {
  path: string;
  line: number;
  text: string;
  time: number | undefined;
}

export type SlowKind = 'apply' | 'fsync' | 'heartbeat';

export interface Slow {
  /** Milliseconds, and when each ended (NaN for a line without a time). */
  durations: number[];
  times: number[];
  slowest?: LogLine & { took: number };
  /** The first line after each quiet stretch. */
  openers: LogLine[];
}

export interface Election extends LogLine {
  term: number;
  /** `handover`: the old leader asked for it, as before a restart. `won`: this member became the leader. */
  sign: 'handover' | 'won' | 'saw';
}

export interface EtcdLog {
  slow: Record<SlowKind, Slow>;
  elections: Election[];
  quota?: number;
  /** As of the last compaction. */
  size?: LogLine & { bytes: number; inUse: number };
}

// Each pair is etcd's JSON wording and its older plain one.
const SOUGHT =
  /apply request took too long|took too long \(|slow fdatasync|sync duration of |failed to send out heartbeat on time|(?:lost|changed|became) leader |received MsgTimeoutNow|"quota-size-bytes"|"current-db-size-bytes"/g;
const DURATION = /(?:"(?:took|exceeded-duration)": ?"|too long \(|duration of |timeout for )([\d.hmsnuµ]+)/;
const UNITS: Record<string, number> = { h: HOUR, m: MINUTE, s: 1000, ms: 1, us: 1e-3, µs: 1e-3, ns: 1e-6 };
const OF_ETCD =
  /\/etcd\/etcd\/logs\/|etcd[^/]*[-_]etcd(?:[-_]previous)?\.log|\/etcd\/\d+\.log|(?:^|\/)etcd[^/]*\.(?:log|txt)(?:\.gz)?$/;
const LONGEST_LINE = 6000;
/** Slow operations that lie closer are one spell. */
export const QUIET = 5 * MINUTE;

/** Milliseconds of a duration as Go prints it, such as "1m2.5s". */
export function parseDuration(text: string): number {
  const parts = [...text.matchAll(/(\d+(?:\.\d+)?)(ms|us|µs|ns|h|m|s)/g)];
  return parts.reduce((sum, [, count, unit]) => sum + Number(count) * UNITS[unit!]!, 0);
}

const noSlow = (): Slow => ({ durations: [], times: [], openers: [] });
const numberIn = (text: string, pattern: RegExp): number => Number(pattern.exec(text)?.[1]);

export class EtcdLogs implements Tap {
  readonly byPath = new Map<string, EtcdLog>();

  wants(path: string): boolean {
    return path.includes('etcd') && OF_ETCD.test(path);
  }

  open(path: string, { lineBytes }: Limits): EntryReader {
    const log: EtcdLog = { slow: { apply: noSlow(), fsync: noSlow(), heartbeat: noSlow() }, elections: [] };
    this.byPath.set(path, log);
    let line = 1;
    return new BlockSplitter(lineBytes, (bytes) => {
      const block = bytes.toString('latin1');
      let counted = 0;
      SOUGHT.lastIndex = 0;
      for (let found = SOUGHT.exec(block); found; found = SOUGHT.exec(block)) {
        const start = block.lastIndexOf('\n', found.index) + 1;
        const end = block.indexOf('\n', found.index) + 1 || block.length;
        line += countLines(block, counted, start);
        counted = start;
        const text = bytes.toString('utf8', start, Math.min(end, start + LONGEST_LINE)).trim();
        const time = parseTime(text) ?? parseTime(/"ts": ?"([^"]+)/.exec(text)?.[1] ?? '');
        note(log, found[0], { path, line, text, time });
        SOUGHT.lastIndex = end;
      }
      line += countLines(block, counted);
    });
  }
}

function note(log: EtcdLog, phrase: string, line: LogLine): void {
  const { text } = line;
  if (phrase.includes('quota')) log.quota = numberIn(text, /"quota-size-bytes": ?(\d+)/) || undefined;
  else if (phrase.includes('db-size')) {
    const [bytes, inUse] = [numberIn(text, /db-size-bytes": ?(\d+)/), numberIn(text, /in-use-bytes": ?(\d+)/)];
    if (bytes > 0 && inUse > 0) log.size = { ...line, bytes, inUse };
  } else if (phrase.includes('MsgTimeoutNow')) {
    const term = numberIn(text, /\[term (\d+)\]/) + 1;
    if (term) log.elections.push({ ...line, term, sign: 'handover' });
  } else if (phrase.includes('leader')) {
    const term = numberIn(text, /at term (\d+)/);
    if (term) log.elections.push({ ...line, term, sign: phrase.startsWith('became') ? 'won' : 'saw' });
  } else
    noteSlow(log.slow[phrase.includes('heartbeat') ? 'heartbeat' : phrase.includes('sync') ? 'fsync' : 'apply'], line);
}

function noteSlow(slow: Slow, line: LogLine): void {
  const took = parseDuration(DURATION.exec(line.text)?.[1] ?? '');
  if ((line.time ?? 0) - (slow.times.at(-1) ?? 0) > QUIET) slow.openers.push(line);
  slow.durations.push(took);
  slow.times.push(line.time ?? Number.NaN);
  if (took > (slow.slowest?.took ?? -1)) slow.slowest = { ...line, took };
}
