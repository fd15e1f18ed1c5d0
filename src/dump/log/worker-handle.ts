import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import type { LineFilter } from './line-filter.ts';
import type { Retention, LogSummary, ReadBlock } from './log-reader.ts';
import { deserializeSummary } from './serialize.ts';
import { scanBlock } from './scan-block.ts';
import { SIGNAL, STATE, type BlockMessage, type Reply, type WorkerSetup } from './worker-protocol.ts';

/** A block takes milliseconds. A worker that runs out of memory cannot say so, and a waiting thread gets no events. */
const MOST_SECONDS_FOR_A_BLOCK = 120;

/** Half of V8's default, which saves memory and costs no time. */
const LIMITS = { maxYoungGenerationSizeMb: 24 };

/** The program that a worker runs, and what that builds the filter from. */
export interface WorkerProgram {
  file: URL;
  clauses: unknown;
  /** How many may run at once. */
  most?: number;
}

/** A thread that reads logs. Its blocks wait in shared memory of a fixed size, so the main thread waits when that is full. */
export class WorkerHandle {
  readonly #filter: LineFilter;
  readonly #thread: Worker;
  readonly #ring: Buffer<SharedArrayBuffer>;
  readonly #signals = new Int32Array(new SharedArrayBuffer(8));
  readonly #channel = new MessageChannel();
  readonly #takers = new Map<number, (summary: LogSummary) => void>();
  /** Where the blocks start that the worker has yet to read. Offsets keep growing; take them modulo the ring's size. */
  readonly #waiting: number[] = [];
  #filled = 0;
  #sent = 0;
  #logs = 0;

  constructor({ file, clauses }: WorkerProgram, filter: LineFilter, ringBytes: number) {
    this.#ring = Buffer.from(new SharedArrayBuffer(ringBytes));
    const replies = this.#channel.port2;
    const workerData: WorkerSetup = { ring: this.#ring.buffer, signals: this.#signals, replies, clauses };
    this.#filter = filter;
    this.#thread = new Worker(file, { workerData, transferList: [replies], execArgv: [], resourceLimits: LIMITS });
    // One whose program does not load is never ready, and the main thread reads the logs.
    this.#thread.on('error', () => {}).unref();
  }

  get isReady(): boolean {
    return Atomics.load(this.#signals, SIGNAL.state) === STATE.ready;
  }

  /** The share of the ring that is in use. */
  get load(): number {
    this.#collect();
    return (this.#filled - (this.#waiting[0] ?? this.#filled)) / this.#ring.length;
  }

  /** `take` is called during a later call to this worker, `finish` at the latest. */
  open(retention: Retention, take: (summary: LogSummary) => void): ReadBlock {
    const log = (this.#logs += 1);
    this.#takers.set(log, take);
    return (raw, isLast) => {
      // Rather than wait for a worker that lags, do a part of its work.
      const { bytes, ...scanned } = this.load > 0.5 ? scanBlock(raw, this.#filter) : { bytes: raw };
      const isScanned = 'literalsFound' in scanned && bytes.length <= raw.length;
      const [start, end] = this.#copyToRing(isScanned ? bytes : raw);
      const message: BlockMessage = { log, retention, start, end, isLast, scanned: isScanned ? scanned : undefined };
      this.#thread.postMessage(message);
    };
  }

  finish(): void {
    for (this.#collect(); this.#waiting.length > 0;) this.#awaitBlock();
  }

  close(): void {
    this.#channel.port1.close();
    void this.#thread.terminate();
  }

  #copyToRing(bytes: Buffer): [start: number, end: number] {
    const size = this.#ring.length;
    // V8 copies into shared memory by the word only from one aligned offset to another.
    let offset = Math.ceil(this.#filled / 8) * 8;
    if ((offset % size) + bytes.length > size) offset += size - (offset % size);
    while (offset + bytes.length - (this.#waiting[0] ?? offset) > size) this.#awaitBlock();
    const start = offset % size;
    this.#ring.set(bytes, start);
    this.#waiting.push(offset);
    this.#filled = offset + bytes.length;
    this.#sent += 1;
    return [start, start + bytes.length];
  }

  #awaitBlock(): void {
    const done = this.#sent - this.#waiting.length;
    // By the second, so that a machine that slept has not used up the time.
    for (let seconds = 0; Atomics.wait(this.#signals, SIGNAL.done, done, 1000) === 'timed-out'; seconds += 1) {
      if (!this.isReady || seconds === MOST_SECONDS_FOR_A_BLOCK)
        throw new Error('a thread that reads logs has stopped');
    }
    this.#collect();
  }

  #collect(): void {
    const unread = this.#sent - Atomics.load(this.#signals, SIGNAL.done);
    this.#waiting.splice(0, this.#waiting.length - unread);
    for (let next; (next = receiveMessageOnPort(this.#channel.port1));) {
      const reply = next.message as Reply;
      if ('error' in reply) throw reply.error;
      this.#takers.get(reply.log)?.(deserializeSummary(reply.summary));
      this.#takers.delete(reply.log);
    }
  }
}
