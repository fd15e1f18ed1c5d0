import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { apiVersionOf, kindOf } from '../../src/dump/paste/kinds.ts';
import { parseJsonPath } from '../../src/query/json-path.ts';
import { maskObject } from '../../src/query/mask-object.ts';
import { resources, resourcesNamed } from '../../src/dump/object/resources.ts';
import { parseLabelSelector } from '../../src/query/selector.ts';
import { spellSpan } from '../../src/query/table/age.ts';
import { columnsOfResource } from '../../src/query/table/columns.ts';
import { SEEDED } from '../dump/harness.ts';
import { ago } from './harness.ts';

const NOW = Date.parse(ago(0));

function cells(word, value, ...headings) {
  const columns = columnsOfResource(resourcesNamed(word)[0], true);
  return headings.map((heading) => columns.find((column) => column.heading === heading).cell(value, NOW)).join(' | ');
}

test('spans are spelled as kubectl does', () => {
  const spans = {
    '0s': -5,
    '119s': 119,
    '2m': 120,
    '9m59s': 599,
    '179m': 10_799,
    '3h1m': 10_860,
    '47h': 172_799,
    '2d1h': 176_400,
    '8d': 700_000,
    '2y1d': 731 * 86_400,
  };
  for (const [text, seconds] of Object.entries(spans)) assert.is(spellSpan(seconds * 1000), text);
});

test("a pod's status follows its containers", () => {
  const running = { ready: true, started: true, state: { running: {} } };
  const ended = (exitCode, reason) => ({ state: { terminated: { exitCode, reason } } });
  const looping = {
    restartCount: 7,
    state: { waiting: { reason: 'CrashLoopBackOff' } },
    lastState: { terminated: { finishedAt: ago(3) } },
  };
  const row = (status, initContainers = [], metadata = {}) =>
    cells(
      'po',
      { metadata, spec: { containers: [{}, {}], initContainers }, status: { phase: 'Running', ...status } },
      'READY',
      'STATUS',
      'RESTARTS',
    );
  assert.is(row({ containerStatuses: [running, looping] }), '1/2 | CrashLoopBackOff | 7 (3m ago)');
  assert.is(row({ containerStatuses: [ended(0, 'Completed'), running] }), '1/2 | NotReady | 0');
  assert.is(row({ containerStatuses: [ended(137), running] }), '1/2 | ExitCode:137 | 0');
  assert.is(row({ initContainerStatuses: [ended(0), running] }, [{}, {}]), '0/2 | Init:1/2 | 0');
  assert.is(row({ initContainerStatuses: [looping] }, [{}]), '0/2 | Init:CrashLoopBackOff | 7 (3m ago)');
  const sidecar = { name: 'proxy', restartPolicy: 'Always' };
  assert.is(
    row({ initContainerStatuses: [{ ...running, name: 'proxy' }], containerStatuses: [running, running] }, [sidecar]),
    '3/3 | Running | 0',
  );
  assert.is(row({ phase: 'Failed', reason: 'Evicted' }), '0/2 | Evicted | 0');
  assert.is(row({}, [], { deletionTimestamp: ago(1) }), '0/2 | Terminating | 0');
});

test('cells that sum up several fields', () => {
  const condition = (type, status, more) => ({ type, status, ...more });
  const node = {
    metadata: { labels: { 'node-role.kubernetes.io/worker': '', 'node-role.kubernetes.io/infra': '' } },
    spec: { unschedulable: true },
    status: { conditions: [condition('Ready', 'Unknown')] },
  };
  assert.is(cells('no', node, 'STATUS', 'ROLES', 'INTERNAL-IP'), 'NotReady,SchedulingDisabled | infra,worker | <none>');
  const service = {
    spec: {
      type: 'LoadBalancer',
      ports: [
        { port: 80, nodePort: 30080 },
        { port: 53, protocol: 'UDP' },
      ],
    },
  };
  assert.is(cells('svc', service, 'EXTERNAL-IP', 'PORT(S)'), '<pending> | 80:30080/TCP,53/UDP');
  assert.is(cells('svc', { spec: { selector: { app: 'a', 'app.io/b': 'c' } } }, 'SELECTOR'), 'app.io/b=c,app=a');
  const subsets = [{ addresses: [{ ip: '10.0.0.1' }, { ip: 'fd00::1' }], ports: [{ port: 1 }, { port: 2 }] }];
  assert.is(cells('ep', { subsets }, 'ENDPOINTS'), '10.0.0.1:1,[fd00::1]:1,10.0.0.1:2 + 1 more...');
  const conditions = [
    condition('Progressing', 'True', { message: 'rolling' }),
    condition('Degraded', 'True', { message: 'broken' }),
  ];
  assert.is(cells('co', { status: { conditions } }, 'DEGRADED', 'MESSAGE'), 'True | broken');
  assert.is(cells('csr', { status: {} }, 'CONDITION'), 'Pending');
  assert.is(
    cells('csr', { status: { certificate: 'x', conditions: [condition('Approved')] } }, 'CONDITION'),
    'Approved,Issued',
  );
  const refused = { conditions: [condition('Admitted', 'False', { reason: 'HostAlreadyClaimed' })] };
  const route = {
    spec: { host: 'a', tls: { termination: 'edge', insecureEdgeTerminationPolicy: 'Redirect' } },
    status: { ingress: [refused] },
  };
  assert.is(cells('route', route, 'HOST/PORT', 'TERMINATION'), 'HostAlreadyClaimed | edge/Redirect');
  const metrics = [{ type: 'Resource', resource: { name: 'cpu', target: { averageUtilization: 80 } } }];
  assert.is(cells('hpa', { spec: { metrics } }, 'TARGETS'), 'cpu: <unknown>/80%');
});

test('every column of every table takes any object', () => {
  const columns = resources().flatMap((resource) => columnsOfResource(resource, true));
  const part = fc.dictionary(
    fc.constantFrom('conditions', 'containers', 'ports', 'selector', 'labels'),
    fc.jsonValue(),
  );
  fc.assert(
    fc.property(fc.record({ metadata: part, spec: part, status: part }), (value) =>
      columns.every(({ cell }) => typeof cell(value, NOW) === 'string'),
    ),
    SEEDED,
  );
});

test('a name means the same kind in pasted text', () => {
  for (const { plural, short = [] } of resources()) {
    for (const word of [plural, ...short].filter(kindOf)) {
      const { kind, group } = resourcesNamed(word)[0];
      assert.equal([word, kindOf(word)], [word, kind]);
      if (word === plural) assert.is(apiVersionOf(kind).replace(/\/?v\w+$/, ''), group);
    }
  }
});

test("paths are kubectl's JSONPath", () => {
  const value = { a: { 'b.c/d': 1 }, items: [{ t: 'x', n: 1 }, { t: 'y', n: 2 }, { n: 3 }] };
  const paths = {
    '.a.b\\.c/d': [1],
    ".a['b\\.c/d']": [1],
    '{.items[*].n}': [1, 2, 3],
    'items[-1].n': [3],
    '.items[?(@.t=="y")].n': [2],
    ".items[?(@.t != 'y')].n": [1],
    '.items[?(@.t)].n': [1, 2],
    '.constructor': [],
  };
  for (const [path, found] of Object.entries(paths)) assert.equal(parseJsonPath(path)(value), found, path);
  assert.throws(() => parseJsonPath('.items[1'), /cannot read the path/);
});

test('label selectors', () => {
  const fits = (selector) => parseLabelSelector(selector)({ metadata: { labels: { app: 'web', role: '' } } });
  for (const selector of ['', 'app', 'app==web,role=', 'app in (db, web),!tier', 'tier!=a', 'tier notin (a)'])
    assert.ok(fits(selector), selector);
  for (const selector of ['tier', '!role', 'app!=web', 'app=web,tier=', 'app notin (web)'])
    assert.not(fits(selector), selector);
});

test('masking leaves an object without credentials as it is', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', ' ', '\n', '"', ': ', '- ', '\\', '#', 'é', '\t', '> ', '\r'),
    maxLength: 8,
  });
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 4 },
      text,
      fc.integer(),
      fc.constantFrom(null, true),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(text, tie('value'), { maxKeys: 3 }),
    ),
  }));
  fc.assert(
    fc.property(value, (spec) => assert.is(JSON.stringify(maskObject({ spec })), JSON.stringify({ spec }))),
    { ...SEEDED, numRuns: 500 },
  );
});

test.run();
