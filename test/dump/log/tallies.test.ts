import { sumBy } from 'es-toolkit';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Histogram } from '../../../src/dump/log/histogram.ts';
import { MINUTE } from '../../../src/dump/time.ts';
import { chunkSizes, collect, POD_LOG, prefilterFor, SEEDED } from '../harness.ts';
import { ISO, readLog, talliesOf } from './harness.ts';

const HIT = 'the lease was taken away';
const prefilter = prefilterFor({ log: {}, contains: HIT, regex: 'by (?<thief>\\w+)' });

/** A word without digits, so that each number gives another template. */
const wordOf = (number) => String(number).replace(/\d/g, (digit) => 'aeioubcdfg'[digit]);
const error = (message, minute = 0) => `E0304 10:${String(minute).padStart(2, '0')}:00.000000 1 a.go:1] ${message}\n`;
const lines = (count, lineOf) => Array.from({ length: count }, (_, index) => lineOf(index)).join('');

test('lines that differ only in ids are one tally, shown by the latest in time', () => {
  const [tally, ...others] = readLog(error('no pod-1', 5) + error('no pod-22', 9) + error('no pod-3', 2));
  assert.equal(others, []);
  assert.equal([tally.count, tally.line, tally.message, tally.template], [3, 2, 'no pod-22', 'no *']);
  assert.is(tally.time - tally.firstSeen, 7 * MINUTE);
});

test('the same words stay apart by node, by object and by capture', () => {
  const journal = (node, message) => `Mar 04 10:15:00 ${node} crio[1]: ${error(message)}`;
  const once = [
    journal('node-1', 'no route'),
    journal('node-2', 'no route'),
    error('no route pod="a/p-1"'),
    error('no route pod="a/p-2"'),
    error(`${HIT} by n1`),
    error(`${HIT} by n2`),
  ];
  assert.equal(
    readLog(once.join('').repeat(4), { prefilter }).map(({ count }) => count),
    [4, 4, 4, 4, 4, 4],
  );
});

test('a wording that recurs takes its level, time and line from each record', () => {
  const text = lines(4, (minute) => error('no route', minute)) + error('no route', 9).replace('E', 'W');
  const [{ count, level, line, time, firstSeen }] = readLog(text);
  assert.equal([count, level, line, time - firstSeen], [5, 'warning', 5, 9 * MINUTE]);
});

test('when tallies overflow, no error is lost from the count and no hit from its clause', () => {
  const property = fc.property(fc.integer({ min: 300, max: 3000 }), fc.integer({ min: 2, max: 9 }), (total, every) => {
    const text = lines(total, (index) => error(index % every ? `no ${wordOf(index)}` : `${HIT} by ${wordOf(index)}`));
    const [log] = collect({ [POD_LOG]: text }, { prefilter }).logs;
    const tallies = talliesOf(log);
    assert.is(tallies.length, 256);
    assert.is(sumBy(tallies, ({ count }) => count) + log.tallies.overflow, total);
    assert.is(
      sumBy(tallies, ({ count, matched }) => (matched ? count : 0)),
      Math.ceil(total / every),
    );
    assert.is(
      sumBy([...log.errorTimes.buckets()], ({ count }) => count),
      total,
    );
    assert.is(tallies.at(-1).line, total);
  });
  fc.assert(property, { ...SEEDED, numRuns: 8 });
});

test('over the budget of all logs, a log keeps the same tallies whether it came first or last', () => {
  const filler = lines(256, (index) => error(`no ${wordOf(index)}`));
  const others = Object.fromEntries(Array.from({ length: 240 }, (_, index) => [`${index}/${POD_LOG}`, filler]));
  const mixed = (index) =>
    index % 3 ? `no ${wordOf(index % 200)}` : `${HIT} by ${wordOf(index)} pod="a/p${index % 270}"`;
  const own = { [POD_LOG]: lines(900, (index) => error(mixed(index))) };
  const [first, last] = [
    { ...own, ...others },
    { ...others, ...own },
  ].map((files) => talliesOf(collect(files, { prefilter }).logs.find(({ path }) => path === POD_LOG)));
  assert.is(first.length, 128);
  assert.equal(first, last);
});

test('a log of several blocks is read alike in any chunks, and every record stands at its line', () => {
  const text = lines(9000, (index) => `${ISO} ${error(`no ${wordOf(index % 70)} é ${index}`)}`);
  const all = text.split('\n');
  const limits = { lineBytes: 1000 };
  const whole = readLog(text, { limits });
  assert.is(
    sumBy(whole, ({ count }) => count),
    9000,
  );
  for (const { line, message, context } of whole) {
    assert.ok(all[line - 1].endsWith(message));
    assert.ok(context.length >= 3 && context.every((near) => near.text === all[near.line - 1]));
  }
  const property = fc.property(chunkSizes(200_000), (sizes) =>
    assert.equal(readLog(text, { limits, sizes: [...sizes, 999] }), whole),
  );
  fc.assert(property, { ...SEEDED, numRuns: 5 });
});

test('a long record is cut around what matched, and its context between words', () => {
  const padding = 'word '.repeat(4000);
  const [{ text, context }] = readLog(error(`${padding}${HIT} by bob ${padding}`), { prefilter });
  assert.ok(text.length <= 6000 && text.includes(`${HIT} by bob`));
  assert.match(context[0].text, /^E0304 .{200,234} word …$/);
});

test('a histogram keeps every count in few buckets, in whatever order the times come', () => {
  const minutes = fc.array(fc.integer({ min: 1e7, max: 1e7 + 5000 }), { maxLength: 400, size: 'max' });
  const bucketsOf = (values) => {
    const histogram = new Histogram();
    for (const minute of values) histogram.add(minute * MINUTE + 1);
    return [...histogram.buckets()];
  };
  const property = fc.property(minutes, (values) => {
    const buckets = bucketsOf(values);
    assert.ok(buckets.length <= 96);
    assert.is(
      sumBy(buckets, ({ count }) => count),
      values.length,
    );
    for (const { start, width, count } of buckets)
      assert.is(values.filter((minute) => minute * MINUTE >= start && minute * MINUTE < start + width).length, count);
    assert.equal(bucketsOf(values.toReversed()), buckets);
  });
  fc.assert(property, SEEDED);
});

test.run();
