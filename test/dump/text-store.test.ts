import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { TextStore } from '../../src/dump/text-store.ts';
import { SEEDED } from './harness.ts';

test('every text comes back as it was, from open, plain and compressed pages', () => {
  const text = fc
    .tuple(fc.string({ unit: 'grapheme', maxLength: 6 }), fc.constantFrom(0, 1, 5000, 60_000))
    .map(([piece, times]) => piece.repeat(times));
  const property = fc.property(
    fc.array(text, { maxLength: 12 }),
    fc.constantFrom(0, 200_000),
    (texts, uncompressedBytes) => {
      const textStore = new TextStore(uncompressedBytes);
      const readers = texts.map((one) => textStore.put(one));
      assert.ok(readers.every((read, index) => read() === texts[index]));
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 25 });
});

test.run();
