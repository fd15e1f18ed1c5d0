import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { evaluate, fill, textOfValue, unfilled } from '../../src/signature/expression.ts';

const NOW = Date.parse('2025-03-01T12:00:00Z');
const spec = {
  containers: [
    { name: 'a', command: ['run', '--mirror=x=y', '--port', '80', '--debug'], env: [{ name: 'MODE', value: 'fast' }] },
    { name: 'b', args: ['--mirror=p=q', '--quiet', '--v=2'] },
  ],
  initContainers: [{ name: 'setup' }],
};
const variables = {
  pod: {
    metadata: { annotations: { 'a/b': 'note' }, labels: { app: 'cart' } },
    spec,
    status: { conditions: [{ type: 'Ready', status: 'False' }] },
  },
  deployment: { spec: { template: { spec } } },
};

const VALUES = {
  'pod.containers().map(c, c.name)': 'a, b',
  'deployment.initContainers().map(c, c.name)': 'setup',
  "deployment.flag('mirror')": 'x=y,p=q',
  "pod.containers()[1].flag('mirror')": 'p=q',
  "[pod.flag('port'), pod.flag('debug'), pod.flag('quiet'), pod.flag('por')]": '80, true, true, ',
  "[deployment.env('MODE'), pod.env('OTHER')]": 'fast, ',
  "[pod.condition('Ready').status, pod.condition('Ready').reason, pod.condition('Other').status]": 'False, , ',
  "[pod.annotation('a/b'), pod.label('app'), deployment.label('app')]": 'note, cart, ',
  "'a=b, c=d=e'.pairs().map(p, p.key + '>' + p.value)": 'a>b, c>d=e',
  "size('='.pairs())": '0',
  "['b', 'B', 'a'].sorted()": 'B, a, b',
  "['r.io/a/b', 'r.io/a:1', 'r.io/a@sha256:1', 'r.io/ab'].map(i, i.isUnder('r.io/a'))": 'true, true, true, false',
  "['r.io:5000/a'.isUnder('r.io'), 'r.io/a'.isUnder('r.io/'), 'r.io/a'.isUnder('')]": 'false, true, false',
  "['10.1.255.1', '10.2.0.1', 'fd00::1', 'x-ipv4-1'].map(a, a.inCidr('10.1.0.0/16'))": 'true, false, false, false',
  "'fd00::1'.inCidr('fd00::/48')": 'true',
  "[minorsBetween('4.17.3', '4.20.0'), minorsBetween('4.20', '4.9'), minorsBetween('4.22', '5.0.1')]": '3, -11, 1',
  "[buildDate('4.21.0-0.nightly-2025-11-13-042845'), buildDate('4.21.0')]": '2025-11-13, ',
  "minutesSince('2025-03-01T10:29:30Z')": '90.5',
  "pod.?spec.?missing.orValue('none')": 'none',
};

for (const [expression, wanted] of Object.entries(VALUES)) {
  test(expression, () => assert.is(textOfValue(evaluate(expression, variables, NOW)), wanted));
}

test('a missing field or version has no value', () => {
  assert.instance(evaluate('pod.spec.hostUsers', variables, NOW), Error);
  assert.instance(evaluate("minorsBetween('', '4.20')", variables, NOW), Error);
});

test('a template names what it lacks', () => {
  const template = "{{ pod.label('app') }} in {{ pod.metadata.namespace }}";
  assert.is(fill(template, variables, NOW), 'cart in <namespace>');
  assert.is(unfilled(template), '<app> in <namespace>');
});

test.run();
