import type { EntryReader } from '../../archive/entry.ts';
import { LIMIT_FLAGS } from '../../archive/limits.ts';
import { DEPTHS, LogReader } from '../log/log-reader.ts';
import type { LineFilter } from '../log/line-filter.ts';
import { spill } from '../log/spill.ts';
import { Wordings } from '../log/wordings.ts';
import type { Collected, FoundLog, LogSource } from './collected.ts';

const MOST_TALLIES = 60_000;
const LEAST_PER_LOG = 8;

export type LogSink = Pick<LogCollector, 'open'>;

/** Collects logs, and holds their tallies to one budget. */
export class LogCollector {
  readonly #collected: Collected;
  readonly #filter: LineFilter;
  readonly #wordings: Wordings;
  readonly #lineBytes: number;
  #talliesPerLog = DEPTHS.other.tallies;
  #tallies = 0;

  constructor(collected: Collected, filter: LineFilter, lineBytes: number) {
    this.#collected = collected;
    this.#filter = filter;
    this.#wordings = new Wordings(filter);
    this.#lineBytes = lineBytes;
  }

  open(log: LogSource): EntryReader {
    const isOfContainer = !log.loose && (log.writer.pod ?? log.podAndContainer) !== undefined;
    const depth = isOfContainer ? DEPTHS.container : DEPTHS.other;
    const reader = new LogReader(this.#filter, this.#wordings, this.#lineBytes, depth);
    return {
      write: (chunk) => reader.write(chunk),
      end: () => {
        reader.end();
        const { tallies, errorTimes, lines, length, lastSeen, lastLocal, overlongLines } = reader;
        this.#collected.noteEncoding(log.path, reader.hasNul, reader.hasInvalidText);
        if (overlongLines > 0) {
          const message = `${overlongLines} over-long line${overlongLines > 1 ? 's were' : ' was'} cut (raise the limit with ${LIMIT_FLAGS.lineBytes})`;
          this.#collected.blemishes.push({ path: log.path, message });
        }
        if (lines > 0) this.#keepLog({ ...log, tallies, spilled: [], errorTimes, lines, length, lastSeen, lastLocal });
      },
    };
  }

  // Over the budget every log is trimmed alike and in the same steps, so the outcome does not depend on which came first.
  #keepLog(log: FoundLog): void {
    const { logs, textStore } = this.#collected;
    for (let most = DEPTHS.other.tallies / 2; most >= this.#talliesPerLog; most /= 2) this.#trim(log, most);
    for (const { latest } of log.tallies.values()) latest.context?.moveTo(textStore);
    logs.push(log);
    this.#tallies += log.tallies.size;
    while (this.#tallies > MOST_TALLIES && this.#talliesPerLog > LEAST_PER_LOG) {
      this.#talliesPerLog /= 2;
      this.#tallies = 0;
      for (const one of logs) {
        this.#trim(one, this.#talliesPerLog);
        this.#tallies += one.tallies.size;
      }
    }
  }

  #trim(log: FoundLog, most: number): void {
    const dropped = log.tallies.trim(most);
    if (dropped.length > 0) log.spilled.push(spill(dropped, this.#collected.textStore));
  }
}
