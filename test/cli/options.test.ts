import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { describeFailure } from '../../src/cli/failure.ts';
import { limitsOf, parseSize } from '../../src/cli/options.ts';
import { progressLine } from '../../src/cli/progress.ts';
import { closest } from '../../src/cli/suggest.ts';
import { SignatureError } from '../../src/signature/signature.ts';

test('sizes count in powers of 1024', () => {
  const sizes = ['100', '1.5k', '64MB', '20G', '1 TiB'].map((text) => parseSize('--x', text));
  assert.equal(sizes, [100, 1536, 64 * 2 ** 20, 20 * 2 ** 30, 2 ** 40]);
  for (const text of ['', '0', '-1', '1X', 'G', '1e3']) assert.throws(() => parseSize('--x', text), /--x takes a size/);
});

test('only the limits that were given are passed on', () => {
  assert.equal(limitsOf({ 'max-depth': '3', 'max-line': '2K' }), { depth: 3, lineBytes: 2048 });
  assert.throws(() => limitsOf({ 'max-entries': '1.5' }), /--max-entries takes a whole number/);
});

test('a suggestion is made only for a near miss', () => {
  const suggest = (word) => closest(word, ['format', 'all', 'anonymize', 'o']);
  assert.equal(['fromat', 'anon', 'ALL', 'x', 'verbose'].map(suggest), [
    'format',
    'anonymize',
    'all',
    undefined,
    undefined,
  ]);
});

test('progress is a bar when the total is known', () => {
  assert.is(progressLine(1e6, 2e6), `Reading [${'#'.repeat(15)}${'-'.repeat(15)}] 50% of 2.0 MB`);
  assert.is(progressLine(1.25e7, undefined), 'Reading 12.5 MB');
});

test('a bug is one line, and bad signatures one each', () => {
  assert.equal(describeFailure(new TypeError('a\n  b')), ['internal error: a b']);
  assert.equal(describeFailure(new SignatureError('a.yaml:1: x\nb.yaml:2: y')), ['a.yaml:1: x', 'b.yaml:2: y']);
});

test.run();
