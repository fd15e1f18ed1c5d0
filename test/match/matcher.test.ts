import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { fill } from '../../src/signature/expression.ts';
import { ERROR, matcherOf, signatureOf } from '../signature/harness.ts';

const object = (kind, namespace, name, rest = {}) => ({ kind, metadata: { namespace, name }, ...rest });
const logOf = (...lines) => ({ logs: { 'shop/cart-0/app': lines.join('\n') } });
const eventOf = (name, rest = {}) => ({
  kind: 'Pod',
  namespace: 'shop',
  name,
  reason: 'Failed',
  message: ERROR,
  ...rest,
});
const error = { contains: ERROR };
const DEFECT = { id: 'BUG-1', url: 'https://example.com/1', component: 'widget', axis: 'release' };

function resultOf(keys, example) {
  const signature = signatureOf(keys);
  return matcherOf(example, [signature]).match(signature);
}

/** The template, filled in for each match. */
const found = (match, example, template) =>
  resultOf({ match }, example)
    .matches.map(({ variables }) => fill(template, variables, 0))
    .sort();

test('contains, oneOf, excludes and regex all apply', () => {
  const clause = { contains: [ERROR, ' by '], oneOf: ['today', 'now'], excludes: 'drill', regex: 'by (?<who>\\w+)' };
  const ends = ['by ann today', 'by bob now', 'by cy once', 'by di now, a drill', 'now', 'by ! now', 'BY ed now'];
  const example = logOf(...ends.map((end) => `${ERROR} ${end}`));
  assert.equal(found({ error: clause }, example, '{{ error.who }}'), ['ann', 'bob']);
});

test('a clause looks everywhere, or only in its scope', () => {
  const conditions = [{ type: 'Degraded', status: 'True', reason: 'Sealed', message: ERROR }];
  const example = {
    ...logOf(ERROR),
    events: [eventOf('till-0')],
    objects: [object('ClusterOperator', undefined, 'store', { status: { conditions } })],
  };
  const sources = (scope) =>
    resultOf({ match: { error: { ...error, ...scope } } }, example)
      .matches.map(({ record }) => record.source)
      .sort();
  assert.equal(sources({}), ['condition', 'event', 'log']);
  assert.equal(sources({ log: { component: 'cart', namespace: 'sh*' } }), ['log']);
  assert.equal(sources({ event: { reason: ['Other', 'Failed'], name: 'till-*' } }), ['event']);
  assert.equal(sources({ condition: { kind: 'ClusterOperator', type: 'Degraded', status: 'True' } }), ['condition']);
  assert.equal(sources({ log: { container: 'proxy' }, event: { kind: 'Node' }, condition: { reason: 'Open' } }), []);
});

test("a container's state is a condition", () => {
  const containerStatuses = [{ name: 'app', lastState: { terminated: { reason: 'OOMKilled', exitCode: 137 } } }];
  const example = { objects: [object('Pod', 'shop', 'cart-0', { status: { containerStatuses } })] };
  const match = { end: { condition: { type: 'LastTerminated', reason: 'OOMKilled' } } };
  assert.equal(found(match, example, '{{ end.pod }} {{ end.container }} {{ end.status }}'), ['cart-0 app 137']);
});

test('where and atLeast count occurrences, in all or per value', () => {
  const example = { events: [eventOf('a', { count: 2, minutes: 30 }), eventOf('b', { count: 3 })] };
  const names = (keys) => found({ error: { ...error, ...keys } }, example, '{{ error.name }}');
  assert.equal(names({ atLeast: 5 }), ['a', 'b']);
  assert.equal(names({ atLeast: 6 }), []);
  assert.equal(names({ atLeast: 3, per: 'error.name' }), ['b']);
  assert.equal(names({ where: 'error.minutes >= 30.0' }), ['a']);
});

test('any binds the alternative that holds, under the shared where', () => {
  const any = [
    { ...error, event: {} },
    { contains: 'the vault is locked', event: {} },
  ];
  const example = { events: [eventOf('a'), eventOf('b', { message: 'the vault is locked' }), eventOf('c')] };
  assert.equal(found({ error: { any, where: "error.name != 'c'" } }, example, '{{ error.name }}'), ['a', 'b']);
});

test('objects join by name, each walks a list, and quote names the field', () => {
  const containers = [{ image: 'good.io/a' }, { image: 'bad.io/b' }];
  const match = {
    error,
    pod: { object: { kind: 'Pod', namespace: '{{ error.namespace }}', name: '{{ error.name }}' } },
    container: { each: 'pod.containers()', where: "container.image.isUnder('bad.io')", quote: 'container.image' },
  };
  const objects = [
    ['shop', 'a'],
    ['shop', 'b'],
    ['other', 'a'],
  ].map(([namespace, name]) => object('Pod', namespace, name, { spec: { containers } }));
  const { matches } = resultOf({ match, evidence: ['container', 'error'] }, { events: [eventOf('a')], objects });
  assert.is(matches.length, 1);
  const [field, event] = matches[0].quotes();
  assert.equal(
    [field.object.namespace, field.object.name, field.field],
    ['shop', 'a', ['spec', 'containers', 1, 'image']],
  );
  assert.is(event.record.text, ERROR);
});

test('absent holds only where the kind was collected', () => {
  const match = { error, service: { object: { kind: 'Service', namespace: 'shop', name: 'store' }, absent: true } };
  const outcome = (...names) => {
    const { matches, unchecked } = resultOf(
      { match },
      { ...logOf(ERROR), objects: names.map((name) => object('Service', 'shop', name)) },
    );
    return [matches.length, unchecked];
  };
  assert.equal(
    [outcome('other'), outcome('store'), outcome()],
    [
      [1, false],
      [0, false],
      [0, true],
    ],
  );
});

const pod = { object: { kind: 'Pod', namespace: 'shop', name: 'cart-0' }, where: 'pod.spec.hostNetwork' };
const check = { check: 'it uses the host network', match: { pod }, collect: 'oc get pods -n {{ error.namespace }}' };
const withPod = (hostNetwork) => ({
  ...logOf(ERROR),
  objects: hostNetwork === undefined ? [] : [object('Pod', 'shop', 'cart-0', { spec: { hostNetwork } })],
});

// The confidence when the check holds, fails and cannot be made.
const CHECKS = [
  ['confirm', { confirm: [check] }, ['confirmed', undefined, 'likely']],
  ['an optional confirm', { confirm: [{ ...check, optional: true }] }, ['confirmed', 'likely', 'likely']],
  ['unless', { unless: [check] }, [undefined, 'confirmed', 'likely']],
  ['two checks', { confirm: [check, check] }, ['confirmed', undefined, 'likely']],
  ['confirm under a lower ceiling', { confirm: [check], confidence: 'likely' }, ['likely', undefined, 'possible']],
] as const;
for (const [name, keys, wanted] of CHECKS) {
  test(`${name} sets the confidence`, () => {
    const confidenceWith = (value) =>
      resultOf({ confidence: 'confirmed', ...keys }, withPod(value)).matches[0]?.confidence;
    assert.equal([true, false, undefined].map(confidenceWith), wanted);
  });
}

test('a check that cannot be made says what to collect', () => {
  const [{ unchecked }] = resultOf({ confirm: [check] }, withPod(undefined)).matches;
  assert.equal(unchecked, [{ what: 'Whether it uses the host network', how: 'oc get pods -n shop' }]);
});

test('a pasted line passes any scope, but is at most likely', () => {
  const keys = { confidence: 'confirmed', match: { error: { ...error, log: { component: 'app' } } } };
  assert.is(resultOf(keys, logOf(ERROR)).matches[0].confidence, 'confirmed');
  assert.is(resultOf(keys, { paste: `error: ${ERROR}` }).matches[0].confidence, 'likely');
});

test('a version that has the fix leaves the match as possible', () => {
  const defects = [{ ...DEFECT, fixes: [{ branch: '4.18', release: '4.18.5' }] }];
  const confidenceOn = (version) => {
    const status = { desired: { version }, history: [{ state: 'Completed', version }] };
    const objects = [object('ClusterVersion', undefined, 'version', { status })];
    return resultOf({ defects }, { ...logOf(ERROR), objects }).matches[0].confidence;
  };
  assert.equal(['4.18.4', '4.18.5'].map(confidenceOn), ['likely', 'possible']);
});

test('suspect is tried only where match cannot be checked', () => {
  const keys = { match: { pod }, suspect: { match: { error }, what: 'the pod', collect: 'oc get pods' } };
  const outcome = (value) =>
    resultOf(keys, withPod(value)).matches.map(({ confidence, suspected }) => [confidence, suspected]);
  assert.equal([undefined, false, true].map(outcome), [[['possible', true]], [], [['likely', false]]]);
});

test('rivals on one record: defect, noise, more text, cause, symptom; a note stands beside them', () => {
  const longer = { error: { contains: `${ERROR} by root` } };
  const ranked = [
    { id: 'defect', defects: [DEFECT] },
    { id: 'noise', role: 'noise' },
    { id: 'longer', match: longer },
    { id: 'cause' },
    { id: 'symptom', role: 'symptom', match: longer },
  ].map(signatureOf);
  const note = signatureOf({ id: 'note', role: 'note' });
  for (const [index, { id }] of ranked.entries()) {
    for (const rivals of [ranked.slice(index), ranked.slice(index).reverse()]) {
      const matches = matcherOf(logOf(`${ERROR} by root`), [...rivals, note]).matchAll([...rivals, note]);
      assert.equal(
        matches.map(({ signature }) => signature.id),
        [id, 'note'],
      );
    }
  }
});

test('a join stays inside one hosted cluster, with what the management cluster shares', () => {
  const example = {
    logs: { 'clusters-red/cart-0/app': ERROR },
    objects: [
      object('HostedCluster', 'clusters', 'red'),
      object('HostedCluster', 'clusters', 'blue'),
      object('Deployment', 'clusters-red', 'own'),
      object('Deployment', 'clusters-blue', 'foreign'),
      object('Deployment', 'hypershift', 'operator'),
    ],
    guest: { objects: [object('Deployment', 'shop', 'guest')] },
  };
  const joined = (scope) =>
    found(
      { error, other: { object: { kind: 'Deployment', ...scope } } },
      example,
      '{{ cluster.name }} {{ other.metadata.name }}',
    );
  assert.equal(joined({}), ['red guest', 'red operator', 'red own']);
  assert.equal(joined({ in: 'control-plane' }), ['red own']);
  assert.equal(joined({ in: 'guest' }), ['red guest']);
  assert.equal(joined({ in: 'management' }), ['red operator']);
});

test.run();
