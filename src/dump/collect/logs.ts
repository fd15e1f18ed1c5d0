import type { EntryReader } from '../../archive/entry.ts';
import { LIMIT_FLAGS } from '../../archive/limits.ts';
import { Blocks } from '../log/blocks.ts';
import type { LineFilter } from '../log/line-filter.ts';
import { DEPTHS, type LogSummary, type ReadBlock } from '../log/log-reader.ts';
import { LogReaders } from '../log/readers.ts';
import { spill } from '../log/spill.ts';
import type { WorkerProgram } from '../log/worker.ts';
import type { Collected, FoundLog, LogSource } from './collected.ts';

const MOST_TALLIES = 60_000;
const LEAST_PER_LOG = 8;

export interface LogSink {
  open(log: LogSource): EntryReader;
  expect?(inputBytes: number): void;
  /** Waits for the logs that are still being read. */
  finish?(): void;
  close?(): void;
}

/** Collects logs, and holds their tallies to one budget. */
export class LogCollector implements LogSink {
  readonly #collected: Collected;
  readonly #readers: LogReaders;
  readonly #lineBytes: number;
  /** Each log's place in the input, since workers finish in any order. */
  readonly #places = new Map<FoundLog, number>();
  #ended = 0;
  #talliesPerLog = DEPTHS.other.tallies;
  #tallies = 0;

  constructor(collected: Collected, filter: LineFilter, lineBytes: number, worker?: WorkerProgram) {
    this.#collected = collected;
    this.#readers = new LogReaders(filter, lineBytes, worker);
    this.#lineBytes = lineBytes;
  }

  open(source: LogSource): EntryReader {
    const isOfContainer = !source.loose && (source.writer.pod ?? source.podAndContainer) !== undefined;
    let place = 0;
    const take = ({ hasNul, hasInvalidText, ...summary }: LogSummary): void => {
      this.#collected.noteEncoding(source, hasNul, hasInvalidText);
      const log = { ...source, ...summary, spilled: [] };
      this.#places.set(log, place);
      this.#keepLog(log);
    };
    let read: ReadBlock | undefined;
    const blocks = new Blocks(this.#lineBytes, (bytes, isLast) => {
      // Most logs of a must-gather are empty.
      if (bytes.length > 0) read ??= this.#readers.open(isOfContainer ? DEPTHS.container : DEPTHS.other, take);
      read?.(bytes, isLast);
    });
    return {
      write: (chunk) => blocks.write(chunk),
      end: () => {
        place = this.#ended += 1;
        blocks.end();
        const { overlong } = blocks;
        if (overlong === 0) return;
        const message = `${overlong} over-long line${overlong > 1 ? 's were' : ' was'} cut (raise the limit with ${LIMIT_FLAGS.lineBytes})`;
        this.#collected.blemishes.push({ path: source.path, message });
      },
    };
  }

  expect(inputBytes: number): void {
    this.#readers.expect(inputBytes);
  }

  finish(): void {
    this.#readers.finish();
    this.#collected.logs.sort((a, b) => this.#places.get(a)! - this.#places.get(b)!);
  }

  close(): void {
    this.#readers.close();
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
