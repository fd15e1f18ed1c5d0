import type { EntryReader } from '../../archive/entry.ts';
import { LIMIT_FLAGS } from '../../archive/limits.ts';
import { BlockSplitter } from '../log/block-splitter.ts';
import type { LineFilter } from '../log/line-filter.ts';
import { RETENTION, type LogSummary, type ReadBlock } from '../log/log-reader.ts';
import { LogScheduler } from '../log/scheduler.ts';
import type { WorkerProgram } from '../log/worker-handle.ts';
import type { Collected, FoundLog, LogSource } from './collected.ts';
import { TallyBudget } from './tally-budget.ts';

export interface LogSink {
  open(log: LogSource): EntryReader;
  expect?(inputBytes: number): void;
  /** Waits for the logs that are still being read. */
  finish?(): void;
  close?(): void;
}

/** Cuts each log into blocks, has them read, and keeps its summary. */
export class LogCollector implements LogSink {
  readonly #collected: Collected;
  readonly #scheduler: LogScheduler;
  readonly #budget: TallyBudget;
  readonly #lineBytes: number;
  /** Each log's place in the input, since workers finish in any order. */
  readonly #inputOrder = new Map<FoundLog, number>();
  #ended = 0;

  constructor(collected: Collected, filter: LineFilter, lineBytes: number, worker?: WorkerProgram) {
    this.#collected = collected;
    this.#scheduler = new LogScheduler(filter, lineBytes, worker);
    this.#budget = new TallyBudget(collected);
    this.#lineBytes = lineBytes;
  }

  open(source: LogSource): EntryReader {
    const isOfContainer = !source.unknownLayout && (source.writer.pod ?? source.podAndContainer) !== undefined;
    let inputOrder = 0;
    const take = ({ hasNul, hasInvalidText, ...summary }: LogSummary): void => {
      this.#collected.noteEncoding(source, hasNul, hasInvalidText);
      const log = { ...source, ...summary, spilled: [] };
      this.#inputOrder.set(log, inputOrder);
      this.#budget.keep(log);
    };
    let read: ReadBlock | undefined;
    const blocks = new BlockSplitter(this.#lineBytes, (bytes, isLast) => {
      // Most logs of a must-gather are empty.
      if (bytes.length > 0) read ??= this.#scheduler.open(isOfContainer ? RETENTION.container : RETENTION.other, take);
      read?.(bytes, isLast);
    });
    return {
      write: (chunk) => blocks.write(chunk),
      end: () => {
        inputOrder = this.#ended += 1;
        blocks.end();
        const { overlong } = blocks;
        if (overlong === 0) return;
        const message = `${overlong} over-long line${overlong > 1 ? 's were' : ' was'} cut (raise the limit with ${LIMIT_FLAGS.lineBytes})`;
        this.#collected.blemishes.push({ path: source.path, message });
      },
    };
  }

  expect(inputBytes: number): void {
    this.#scheduler.expect(inputBytes);
  }

  finish(): void {
    this.#scheduler.finish();
    this.#collected.logs.sort((a, b) => this.#inputOrder.get(a)! - this.#inputOrder.get(b)!);
  }

  close(): void {
    this.#scheduler.close();
  }
}
