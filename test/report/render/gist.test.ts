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

test('a gap takes whole links of an error, and sentences lose their end', () => {
  const chain = 'cannot sync the pool: cannot read the image of the release: no answer in time from the mirror';
  assert.is(shortened(chain, 76), 'cannot sync the pool: … no answer in time from the mirror');
  const prose = 'No receiver is set up for the alerts of this cluster. Read the manual to learn how to set one up.';
  assert.is(shortened(prose, 80), 'No receiver is set up for the alerts of this cluster.');
});

test('no quote outgrows its room', () => {
  const text = fc.array(fc.constantFrom('a', 'word', ' ', ',', ': ', '. A', '…', 'x'.repeat(90)), {
    maxLength: 60,
    size: 'max',
  });
  const fits = fc.property(text, fc.integer({ min: 20, max: 200 }), (parts, room) => {
    assert.ok(shortened(parts.join(''), room).length <= room);
  });
  fc.assert(fits, { seed: 1 });
});

test.run();
