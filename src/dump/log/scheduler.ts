import { availableParallelism } from 'node:os';
import type { LineFilter } from './line-filter.ts';
import { LogReader, type Retention, type LogSummary, type ReadBlock } from './log-reader.ts';
import { scanBlock } from './scan-block.ts';
import { Wordings } from './wordings.ts';
import { WorkerHandle, type WorkerProgram } from './worker-handle.ts';

/** Bytes of logs that the main thread reads before it starts a worker, which takes about as long. */
const BEFORE_A_WORKER = 1 << 20;
/** An input of this size holds enough logs to start a worker at once. */
const LARGE_INPUT = 4 << 20;
/** A worker's blocks must last while the main thread reads a log, and a large input has long logs. */
const RING = { small: 8 << 20, large: 24 << 20, largeFrom: 64 << 20 };
/** With more than three, inflation would set the pace. */
const USUAL_WORKERS = Math.min(availableParallelism() - 1, 3);
/** A worker that is further behind gets no new log. */
const BUSY = 0.75;

/** Shares logs out among the main thread and workers. Who reads a log changes nothing but the time. */
export class LogScheduler {
  readonly #filter: LineFilter;
  readonly #wordings: Wordings;
  #program: WorkerProgram | undefined;
  readonly #workers: WorkerHandle[] = [];
  #readHere = 0;
  #ringBytes = RING.large;

  /** Without a program, or when a line may fill much of a worker's memory, the main thread reads all. */
  constructor(filter: LineFilter, lineBytes: number, program?: WorkerProgram) {
    this.#filter = filter;
    this.#wordings = new Wordings(filter);
    this.#program = lineBytes <= RING.small / 4 ? program : undefined;
  }

  /** Takes the size of the input as it is stored, where that is known. */
  expect(inputBytes: number): void {
    this.#ringBytes = inputBytes < RING.largeFrom ? RING.small : RING.large;
    if (inputBytes >= LARGE_INPUT && this.#workers.length === 0) this.#startWorker();
  }

  /** `take` is called after the last block, and by `finish` at the latest. */
  open(retention: Retention, take: (summary: LogSummary) => void): ReadBlock {
    const free = this.#workers.filter(({ isReady, load }) => isReady && load < BUSY);
    const [worker] = free.sort((a, b) => a.load - b.load);
    if (worker) return worker.open(retention, take);
    const reader = new LogReader(this.#wordings, retention);
    return (bytes, isLast) => {
      this.#considerWorker(bytes.length);
      reader.read(scanBlock(bytes, this.#filter), isLast);
      if (isLast) take(reader.summary);
    };
  }

  finish(): void {
    for (const worker of this.#workers) worker.finish();
  }

  close(): void {
    for (const worker of this.#workers.splice(0)) worker.close();
  }

  #considerWorker(bytes: number): void {
    if (this.#workers.some(({ isReady, load }) => !isReady || load < BUSY)) return;
    this.#readHere += bytes;
    if (this.#readHere >= BEFORE_A_WORKER) this.#startWorker();
  }

  #startWorker(): void {
    this.#readHere = 0;
    if (!this.#program || this.#workers.length >= (this.#program.most ?? USUAL_WORKERS)) return;
    try {
      this.#workers.push(new WorkerHandle(this.#program, this.#filter, this.#ringBytes));
    } catch {
      // The system, or Node's permission model, allows no more threads.
      this.#program = undefined;
    }
  }
}
