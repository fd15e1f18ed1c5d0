import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { shortened } from '../../../src/report/render/view/gist.ts';

test('a quote is cut between words, and one that is already cut gets no further gap', () => {
  const middle = 'alpha beta,gamma delta epsilon zeta eta theta iota';
  assert.is(shortened(`first ${middle} last`, 40), 'first alpha beta … eta theta iota last');
  assert.is(shortened(`…rst ${middle} last`, 30), '…zeta eta theta iota last');
  assert.is(shortened(`first ${middle} la…`, 30), 'first alpha beta,gamma delta…');
  assert.is(shortened(`…rst ${middle} la…`, 36), '…beta,gamma delta epsilon zeta eta…');
  assert.is(shortened(`…${'a'.repeat(40)}/b/${'c'.repeat(20)}:1`, 30), `…b/${'c'.repeat(20)}:1`);
  assert.is(shortened(`…rst ${middle} la…`, 100), `…${middle}…`);
});

test('no quote outgrows its room', () => {
  const text = fc.array(fc.constantFrom('a', 'word', ' ', ',', '…', 'x'.repeat(90)), { maxLength: 60, size: 'max' });
  const fits = fc.property(text, fc.integer({ min: 20, max: 200 }), (parts, room) => {
    assert.ok(shortened(parts.join(''), room).length <= room);
  });
  fc.assert(fits, { seed: 1 });
});

test.run();
