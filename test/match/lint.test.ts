import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { blowUpOf } from '../../src/match/backtracking.ts';
import { runExamples } from '../../src/match/examples.ts';
import { lint } from '../../src/match/lint.ts';
import { ERROR, signatureOf } from '../signature/harness.ts';

const regexes = (text) => text.trim().split(/\n\s*/);

function faultsOf(keys, ...others) {
  const signature = signatureOf(keys);
  return [...lint(signature, [signature, ...others])].map(({ path, message }) => `${path.join('.')}: ${message}`);
}

test('regexes that take exponential time', () => {
  const shapes = regexes(String.raw`
    (a+)+$
    (a*)*b
    (?<words>\w+\s?)+$
    (a|a)*b
    (a|aa)+$
    ((a|aa))+$
    (?:\w|\d){2,}$
    (a?a)*b
    (a{1,3})+$
    (.*,){12}x
    (a?){30}a{30}
    (x+x+)+y
    (?:\S+/)+x
    (\s*,\s*)+$
    (?=(a+)+$)x
    ([a-z]+?)*?!`);
  for (const shape of shapes) assert.is(blowUpOf(shape), 'exponential', shape);
});

test('three repeats in a row that share their text', () => {
  for (const shape of ['.*.*.*x', String.raw`\w+\d*\w+$`, String.raw`\s*a?\s*b?\s*$`])
    assert.is(blowUpOf(shape), 'cubic', shape);
});

test('regexes that only look dangerous', () => {
  const shapes = regexes(String.raw`
    \d+(?:\.\d+)+
    (?:[^,]+,)*x
    (?:[\w-]+\.)+com
    (a|b)*c
    (?:foo|far)+$
    "(?:\\.|[^"\\])*"
    (?:[0-9a-f]{2}:){5}[0-9a-f]{2}
    (?:\d{1,3}\.)+x
    (?:\d{4})+$
    (?:, \S+)*
    (?<=pod )(?<name>\S+)(?: in (?<place>\S+))?
    failed.*?: (?<why>.+)
    \(a+\)+[(*+)]+
    \w+\s+\w+`);
  for (const shape of shapes) assert.is(blowUpOf(shape), undefined, shape);
});

test('a sound signature has no fault', () => assert.equal(faultsOf({}), []));

test('both kinds of example are needed', () => {
  assert.equal(faultsOf({ examples: [] }), [
    'examples: needs an example that matches',
    'examples: needs a near miss, with `expect: no-match`',
  ]);
});

test('dangling and circular links', () => {
  assert.equal(faultsOf({ explains: ['gadget', { kind: 'Pod' }] }), ['explains.0: there is no signature gadget']);
  const others = [
    signatureOf({ id: 'gadget' }),
    signatureOf({ id: 'gizmo', explainedBy: ['gadget'], explains: ['widget'] }),
  ];
  assert.equal(faultsOf({ explains: ['gadget'] }, ...others), [
    'explains: the links form a circle: widget > gadget > gizmo > widget',
  ]);
});

test('clauses are linted wherever they stand', () => {
  const any = [{ contains: 'sealed' }, { contains: ERROR, regex: '(a+)+$' }];
  const recovered = { contains: ERROR, regex: String.raw`\d+\.\d+\.\d+\.\d+` };
  const faults = faultsOf({ unless: [{ check: 'x', match: { other: { any } } }], recovered });
  assert.is(faults.length, 3);
  assert.match(faults[0], 'unless.0.match.other.any.0: "sealed" slows the scan');
  assert.match(faults[1], 'unless.0.match.other.any.1.regex: can take exponential time');
  assert.match(faults[2], 'recovered.regex: needs digits where an obfuscated address may stand');
});

test('an escaped quote is refused, since decoded text has none', () => {
  const [fault] = faultsOf({ match: { error: { contains: ERROR, excludes: String.raw`by \"root\"` } } });
  assert.match(fault, 'match.error: text is matched after decoding');
});

test('a failing example says which clause failed, and why', () => {
  const why = (clause, example = {}) => {
    const examples = [{ name: 'x', expect: 'match', logs: { 'shop/cart-0/app': `${ERROR} by root` }, ...example }];
    return runExamples(signatureOf({ match: { error: { contains: ERROR, ...clause } }, examples }))[0];
  };
  const failed = 'it does not match: clause error:';
  assert.is(why({}), undefined);
  assert.is(why({ contains: [ERROR, 'admin'] }), `${failed} the text lacks "admin"`);
  assert.is(why({ regex: 'by admin' }), `${failed} the regex does not match`);
  assert.is(why({ log: { component: 'etcd' } }), `${failed} the text is there, but outside the scope`);
  assert.is(why({ where: 'error.count > 1.0' }), `${failed} \`where\` does not hold`);
  assert.is(why({ atLeast: 2 }), `${failed} it occurs fewer than 2 times`);
  assert.is(why({}, { expect: 'no-match' }), 'it matches, as "The store is sealed"');
  assert.is(why({}, { binds: { 'error.pod': 'cart-1' } }), 'error.pod is "cart-0", not "cart-1"');
  assert.is(why({}, { confidence: 'confirmed' }), 'the confidence is likely, not confirmed');
});

test.run();
