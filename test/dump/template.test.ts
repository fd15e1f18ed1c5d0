import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { templateOf } from '../../src/dump/template.ts';
import { SEEDED } from './harness.ts';

test('ids, addresses, digests, numbers and generated names are starred', () => {
  assert.is(
    templateOf('pod cart-bxkqz at 10.0.0.1:6443, image sha256:ab12, 3 tries in 1.5s.'),
    'pod * at *, image *, * tries in *.',
  );
});

test('technical words with digits stay', () => {
  const message = 'x509: apps/v1beta1 on k8s over ipv6';
  assert.is(templateOf(message), message);
});

test('a long message keeps both ends, cut between words', () => {
  const template = templateOf(`first ${'middle '.repeat(900)}last cause`);
  assert.match(template, /^first (?:middle )+… (?:middle )+last cause$/);
  assert.ok(template.length <= 402);
});

test('the search by marks stars the same words as trying every word', () => {
  const everyWord =
    /(?<![\w-])(?!(?:x509|k8s|http2|ec2|ipv[46]|s3|v\d(?:(?:alpha|beta)\d)?)\b)[A-Za-z_-]{0,80}(?:\d|-[bcdfghjklmnpqrstvwxz]{5}\b)(?:[\w+-]|[.:](?=\w))*/g;
  const parts = fc.constantFrom(
    'a',
    'v',
    '1',
    '-',
    '_',
    '.',
    ':',
    '+',
    ' ',
    'é',
    'bxkqz',
    'x509',
    'beta',
    'y'.repeat(40),
  );
  const property = fc.property(fc.array(parts, { maxLength: 10 }), (pieces) => {
    assert.is(templateOf(pieces.join('')), pieces.join('').replace(everyWord, '*'));
  });
  fc.assert(property, { ...SEEDED, numRuns: 5000 });
});

test.run();
