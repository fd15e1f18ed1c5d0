// What the main thread and a log worker say to each other.
import type { MessagePort } from 'node:worker_threads';
import type { ScannedBlock } from './scan-block.ts';
import type { SerializedSummary } from './serialize.ts';
import type { Retention } from './log-reader.ts';

export interface WorkerSetup<Clauses = unknown> {
  /** Blocks lie here, and are overwritten once the worker has read them. */
  ring: SharedArrayBuffer;
  /** The worker's state, in the slots below. */
  signals: Int32Array;
  replies: MessagePort;
  /** What the worker builds its filter from. */
  clauses: Clauses;
}

/** `done` counts the blocks that the worker has read. */
export const SIGNAL = { state: 0, done: 1 };
export const STATE = { starting: 0, ready: 1, stopped: 2 };

export interface BlockMessage {
  log: number;
  retention: Retention;
  start: number;
  end: number;
  isLast: boolean;
  /** Given when the main thread had the time to scan it. */
  scanned: Omit<ScannedBlock, 'bytes'> | undefined;
}

/** One for each log, after its last block. */
export type Reply = { log: number; summary: SerializedSummary } | { error: unknown };
