import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { classify, classOf } from '../../src/match/classify.ts';
import { endOf, errorOf, lastLinks } from '../../src/match/error-chain.ts';
import { CLASSES, SIGNS } from '../../src/signature/classes.ts';
import { readTable } from '../../src/signature/tables.ts';

const logged = (message) => ({ source: 'log', level: 'error', message, type: '' });

for (const [name, { examples, weight }] of Object.entries(readTable('classes/errors.yaml'))) {
  test(`the examples of ${name} fall into it`, () => {
    assert.type(weight, 'number');
    assert.ok(examples.length > 0);
    // Only a line that its writer marks as an error can be a statement.
    const found = examples.map((one) => (name === 'statement' ? classOf(logged(one)) : classify(one)).name);
    assert.equal(
      found,
      examples.map(() => name),
    );
  });
}

for (const [name, { examples, nearMisses = [] }] of Object.entries(readTable('classes/signs.yaml'))) {
  test(`the sign ${name} shows in its examples alone`, () => {
    assert.ok(examples.length > 0);
    assert.equal(
      [...examples, ...nearMisses].filter((one) => SIGNS[name].occursIn(one)),
      examples,
    );
  });
}

test('a row that ends in labels is no wrapped error', () => {
  assert.is(
    classify('cart-84dbdf99d   1   1   1   74s   server   registry.example.com/cart:v1   app=cart').name,
    'wait',
  );
});

test('a request that took too long is no refusal', () => {
  assert.is(classify('read-only range request took too long (107ms) to execute').name, 'wait');
});

test('the error of a structured line is its err field', () => {
  assert.is(errorOf('"Sync failed" err="Get "https://h": EOF" pod="shop/cart-0"'), 'Get "https://h": EOF');
});

test('the last links of a chain are not cut inside brackets', () => {
  assert.is(
    lastLinks('a: b: 1 node(s) had taint {unreachable: }, 3 had none', 10),
    '1 node(s) had taint {unreachable: }, 3 had none',
  );
});

test('an error keeps its end whatever wraps it', () => {
  const wrappers = fc.array(fc.constantFrom('failed to sync', 'rpc error', 'reconciling "cart" 7'));
  const error = 'open /data/ledger.db: the lease belongs to another holder';
  fc.assert(
    fc.property(wrappers, (words) => endOf([...words, error].join(': ')) === endOf(error)),
    { seed: 1 },
  );
});

test('any text has a class', () => {
  const text = fc
    .array(fc.oneof(fc.string(), fc.constantFrom(': ', '="', 'failed', '[', '\n')))
    .map((parts) => parts.join(''));
  fc.assert(
    fc.property(text, (message) => Object.values(CLASSES).includes(classify(message))),
    { seed: 1 },
  );
});

test.run();
