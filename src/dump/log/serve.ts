// The worker's side: reads the blocks that it is sent, and replies with a summary of each log.
import { parentPort } from 'node:worker_threads';
import type { LineFilter } from './line-filter.ts';
import { LogReader } from './log-reader.ts';
import { serializeSummary } from './serialize.ts';
import { scanBlock } from './scan-block.ts';
import { Wordings } from './wordings.ts';
import { SIGNAL, STATE, type BlockMessage, type Reply, type WorkerSetup } from './worker-protocol.ts';

export function serveLogs({ ring, signals, replies }: WorkerSetup, filter: LineFilter): void {
  const wordings = new Wordings(filter);
  const readers = new Map<number, LogReader>();
  const reply = (message: Reply): void => replies.postMessage(message);

  const read = ({ log, retention, start, end, isLast, scanned }: BlockMessage): void => {
    const reader = readers.get(log) ?? new LogReader(wordings, retention);
    const bytes = Buffer.from(ring, start, end - start);
    reader.read(scanned ? { ...scanned, bytes } : scanBlock(bytes, filter), isLast);
    if (!isLast) return void readers.set(log, reader);
    readers.delete(log);
    reply({ log, summary: serializeSummary(reader.summary) });
  };

  parentPort?.on('message', (message: BlockMessage) => {
    try {
      read(message);
    } catch (error) {
      reply({ error });
    }
    Atomics.add(signals, SIGNAL.done, 1);
    Atomics.notify(signals, SIGNAL.done);
  });
  process.on('exit', () => {
    Atomics.store(signals, SIGNAL.state, STATE.stopped);
    Atomics.notify(signals, SIGNAL.done);
  });
  Atomics.store(signals, SIGNAL.state, STATE.ready);
}
