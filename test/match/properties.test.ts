import { sumBy } from 'es-toolkit';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DEFAULT_LIMITS } from '../../src/archive/limits.ts';
import { assemble } from '../../src/dump/assemble/assemble.ts';
import { Collector } from '../../src/dump/collect/collector.ts';
import { findHits } from '../../src/match/hits.ts';
import { Prefilter } from '../../src/match/prefilter.ts';
import { Scanner } from '../../src/match/scanner.ts';
import { signatureOf } from '../signature/harness.ts';

const SEED = { seed: 20250301, numRuns: 200 };

test('the scanner finds what a naive search finds', () => {
  // Few letters, so that literals overlap and share their grams.
  const word = (minLength, maxLength) => fc.string({ unit: fc.constantFrom('a', 'a', 'b', 'é'), minLength, maxLength });
  const literals = fc.uniqueArray(fc.oneof(word(1, 11), word(12, 30), word(12, 13)), { minLength: 1, maxLength: 12 });
  const pieces = fc.array(fc.oneof(fc.nat(), word(0, 9)), { maxLength: 30 });
  const property = fc.property(literals, pieces, fc.nat(7), (wanted, parts, shift) => {
    const text = parts.map((part) => (typeof part === 'number' ? wanted[part % wanted.length] : part)).join('');
    const bytes = Buffer.from(' '.repeat(shift) + text).subarray(shift);
    const hits = new Scanner(wanted).scan(bytes);
    const offsets = hits.filter((_, index) => index % 2 === 0);
    assert.equal(
      offsets,
      offsets.toSorted((a, b) => a - b),
    );
    for (const [number, literal] of wanted.entries()) {
      const starts = [];
      for (let at = bytes.indexOf(literal); at >= 0; at = bytes.indexOf(literal, at + 1)) starts.push(at);
      const own = offsets.filter((_, index) => hits[2 * index + 1] === number);
      assert.is(own.length, starts.length, literal);
      for (const [index, start] of starts.entries())
        assert.ok(own[index] >= start && own[index] < start + Buffer.byteLength(literal));
    }
  });
  fc.assert(property, SEED);
});

const CLAUSES = [
  { contains: 'the widget store is sealed' },
  { contains: 'cannot open volume "data" for writing' },
  { contains: ['expected a number, got <nil> & more', 'retry'] },
  { oneOf: ['no such directory "/tmp"', 'café is closed for today'], excludes: 'ignored' },
  { contains: 'short' },
];
const PHRASES = [
  ...CLAUSES.flatMap(({ contains, oneOf, excludes }) => [contains, oneOf, excludes].flat().filter(Boolean)),
  'the widget store is open',
  'cannot open volume "logs" for writing',
  'all is well',
];
const goJson = (value) => JSON.stringify(value).replace(/[<>&]/g, (sign) => `\\u00${sign.charCodeAt(0).toString(16)}`);
const clock = (index) => `10:${String(index).padStart(2, '0')}:00.000000`;
// One log has either times with a year or times without, or its latest line would be a guess.
const KLOG_FORMS = [
  (message, time) => `E0301 ${time}       1 store.go:7] ${message}`,
  (message, time) => `I0301 ${time}       1 store.go:7] "Sync ended" err=${JSON.stringify(message)}`,
];
const DATED_FORMS = [
  (message, time) => `2025-03-01T${time}Z ${message}`,
  (msg, time) => JSON.stringify({ level: 'info', ts: `2025-03-01T${time}Z`, msg }),
  (error, time) => goJson({ level: 'error', ts: `2025-03-01T${time}Z`, msg: 'Sync ended', error }),
  (message, time) => `time="2025-03-01T${time}Z" level=warning msg=${JSON.stringify(message)}`,
];

function naivelyMatches({ contains = [], oneOf = [''], excludes = [] }, message) {
  const has = (literal) => message.includes(literal);
  return [contains].flat().every(has) && oneOf.some(has) && ![excludes].flat().some(has);
}

test('the log pass counts and cites what a naive matcher does, under any escaping and chunking', () => {
  const signatures = CLAUSES.map((error) => signatureOf({ match: { error } }));
  const prefilter = new Prefilter(signatures);
  const message = fc
    .array(fc.constantFrom(...PHRASES), { minLength: 1, maxLength: 3 })
    .map((parts) => parts.join(': '));
  const lines = fc.oneof(
    ...[KLOG_FORMS, DATED_FORMS].map((forms) =>
      fc.array(fc.tuple(message, fc.constantFrom(...forms)), { minLength: 1, maxLength: 50, size: 'max' }),
    ),
  );
  const sizes = fc.array(fc.integer({ min: 1, max: 400 }), { minLength: 1, maxLength: 5 });
  const property = fc.property(
    lines,
    sizes,
    fc.constantFrom('\n', '\r\n'),
    fc.boolean(),
    (log, chunks, eol, isEnded) => {
      const bytes = Buffer.from(
        log.map(([text, form], index) => form(text, clock(index))).join(eol) + (isEnded ? eol : ''),
      );
      const collector = new Collector(prefilter, DEFAULT_LIMITS);
      const reader = collector.open({ path: 'namespaces/shop/pods/cart-0/app/app/logs/current.log' });
      for (let at = 0, turn = 0; at < bytes.length; turn += 1)
        reader.write(bytes.subarray(at, (at += chunks[turn % chunks.length])));
      reader.end(true);
      const hits = findHits(assemble(collector.collected), prefilter);

      for (const { match } of signatures) {
        const wanted = log.flatMap(([text], index) => (naivelyMatches(match.error, text) ? index + 1 : []));
        const records = (hits.get(match.error) ?? []).map(({ record }) => record);
        const cited = records.map((record) => record.cite().line);
        assert.is(
          sumBy(records, ({ count }) => count),
          wanted.length,
          JSON.stringify(match.error),
        );
        assert.equal(
          cited.filter((line) => !wanted.includes(line)),
          [],
        );
        assert.is(Math.max(0, ...cited), wanted.at(-1) ?? 0);
      }
    },
  );
  fc.assert(property, SEED);
});

test.run();
