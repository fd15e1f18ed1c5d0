import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BlockSplitter } from '../../../src/dump/log/block-splitter.ts';
import { RETENTION } from '../../../src/dump/log/log-reader.ts';
import { serializeSummary, deserializeSummary } from '../../../src/dump/log/serialize.ts';
import { LogScheduler } from '../../../src/dump/log/scheduler.ts';
import { WorkerHandle } from '../../../src/dump/log/worker-handle.ts';
import { LogWriter, USUAL } from '../../bench/generate/logs.ts';
import { Random } from '../../bench/generate/random.ts';
import { ROOT } from '../../cli/harness.ts';
import { prefilterFor } from '../harness.ts';

const RING_BYTES = 8 << 20;
const filter = prefilterFor({ log: {}, contains: 'no space left on device', regex: 'sync (?<what>\\w+)' });
const file = pathToFileURL(`${ROOT}dist/log-worker.js`);
const writer = new LogWriter(new Random(3), USUAL, ['no space left on device']);
const SECRET = 'E0304 10:00:00.000000 1 a.go:1] failed: {"kind":"Secret","data":{"key":"aGlkZGVu"}}\n';
const logs = [0, 200, 50_000, RING_BYTES / 4].map((bytes) => Buffer.from(writer.log(bytes, ['shop/cart-0']) + SECRET));

/** Each log five times over, which takes the ring round more than once. */
function summariesBy(scheduler) {
  const summaries = [];
  for (const [index, log] of Array(5).fill(logs).flat().entries()) {
    const blocks = new BlockSplitter(
      1 << 20,
      scheduler.open(RETENTION.container, (summary) => (summaries[index] = summary)),
    );
    blocks.write(log);
    blocks.end();
  }
  scheduler.finish();
  scheduler.close();
  return summaries;
}

const plain = (summaries) => JSON.stringify(summaries.map(serializeSummary));
const alone = summariesBy(new LogScheduler(filter, 1 << 20));

async function readyWorker(program = file) {
  const worker = new WorkerHandle({ file: program, clauses: filter.clauses }, filter, RING_BYTES);
  for (let waited = 0; !worker.isReady && waited < 60_000; waited += 10) await setTimeout(10);
  return worker;
}

test('a worker gives the very summaries that the main thread does', async () => {
  const summaries = plain(summariesBy(await readyWorker()));
  assert.ok(summaries === plain(alone));
  assert.match(summaries, 'no space left on device');
  assert.not.match(summaries, 'aGlkZGVu');
});

test('logs that are shared out give the same summaries, and so do those whose worker cannot start', () => {
  // Node refuses the last of these at once, as it does when no thread may be started.
  for (const program of [file, new URL('gone.js', file), 'no path']) {
    const scheduler = new LogScheduler(filter, 1 << 20, { file: program, clauses: filter.clauses, most: 2 });
    assert.ok(plain(summariesBy(scheduler)) === plain(alone));
  }
});

test('packing a summary loses nothing', () => {
  const open = ({ tallies, errorTimes, ...rest }) => ({
    ...rest,
    overflow: tallies.overflow,
    errorTimes: [...errorTimes.buckets()],
    tallies: [...tallies.values()].map(({ latest, times, ...tally }) => ({
      ...tally,
      latest: { ...latest, offset: 0, context: latest.context.lines() },
      times: [...times.buckets()],
    })),
  });
  for (const summary of alone.slice(0, logs.length))
    assert.equal(open(deserializeSummary(structuredClone(serializeSummary(summary)))), open(summary));
});

test("a worker's failure reaches the caller", async () => {
  const worker = await readyWorker();
  const readWithoutRetention = () => {
    worker.open(undefined, () => {})(logs[1], true);
    worker.finish();
  };
  assert.throws(readWithoutRetention, /tallies/);
  worker.close();
});

test('a worker that exits is reported, not waited for', async () => {
  const program = `
    import { parentPort } from 'node:worker_threads';
    parentPort.on('message', () => process.exit());
    await import('${file.href}');`;
  const worker = await readyWorker(new URL(`data:text/javascript,${encodeURIComponent(program)}`));
  worker.open(RETENTION.container, () => {})(logs[1], true);
  assert.throws(() => worker.finish(), /a thread that reads logs has stopped/);
  assert.not(worker.isReady);
  worker.close();
});

test.run();
