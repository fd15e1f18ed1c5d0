import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { analyze } from '../../src/analyze.ts';
import { timeline } from '../../src/ask.ts';
import { changedFields } from '../../src/timeline/config-diff.ts';
import { parseAround } from '../../src/timeline/period.ts';
import { dumpOf, etcdLog, fsync, ofGroup, version } from '../checks/harness.ts';
import { ago, condition, crashingPod, event, object, readyNode, reportOf, wellOperator } from '../diagnose/scene.ts';

const once = (minutes) => ({ first: minutes, last: minutes, count: 1 });
const onNode = (reason, minutes, message = reason) => event('Node', 'w1', reason, message, once(minutes));
const backSince = (minutes, status = 'True') =>
  object('Node', 'w1', { conditions: [condition('Ready', status, minutes)] });
const incidentsOf = (...objects) => reportOf({ objects: [wellOperator, ...objects] }).incidents;

test('the steps of an incident are joined, and it leaves the verdict alone', () => {
  const steps = [
    onNode('SystemOOM', 61, 'System OOM encountered, victim process: java, pid: 4'),
    onNode('NodeNotReady', 60),
    onNode('Rebooted', 57),
  ];
  const { verdict, incidents } = reportOf({ objects: [wellOperator, backSince(56), ...steps] });
  assert.is(verdict, 'healthy');
  assert.equal(
    incidents.map(({ title }) => title),
    ['Node w1 ran out of memory, was not ready for 4 min and rebooted'],
  );
  assert.match(incidents[0].detail, /killed java\. No event shows that the machine-config daemon asked/);
  assert.equal(
    incidents[0].steps.map(({ time }) => time),
    [61, 60, 57, 56].map(ago),
  );
});

test('a reboot that was asked for is in the timeline, but no incident of the report', async () => {
  const objects = [backSince(56), onNode('Reboot', 61), onNode('NodeNotReady', 60), onNode('Rebooted', 57)];
  assert.equal(incidentsOf(...objects), []);
  assert.is((await timeline(dumpOf(objects))).incidents[0].detail, 'The machine-config daemon asked for the reboot.');
});

test('neither a blip, a first boot nor an outage that goes on is a past incident', () => {
  assert.equal(incidentsOf(backSince(59.8), onNode('NodeNotReady', 60)), []);
  assert.equal(incidentsOf(backSince(594), onNode('NodeNotReady', 598), onNode('Rebooted', 596)), []);
  assert.equal(incidentsOf(backSince(60, 'Unknown'), onNode('NodeNotReady', 60)), []);
});

test('a long outage is one incident, and two that lie apart are two', () => {
  assert.equal(
    incidentsOf(backSince(30), onNode('NodeNotReady', 100)).map(({ title }) => title),
    ['Node w1 was not ready for 70 min'],
  );
  assert.is(incidentsOf(readyNode('w1'), onNode('SystemOOM', 150), onNode('SystemOOM', 50)).length, 2);
});

const DIFF = [
  '  map[string]any{',
  '  \t"admission": map[string]any{"a": string("b")},',
  '  \t"corsAllowedOrigins": []any{',
  '+ \t\tstring("//example.test"),',
  '  \t},',
  '  \t"servingInfo": map[string]any{',
  '- \t\t"named": map[string]any{',
  '- \t\t\t"certFile": string("a"),',
  '- \t\t},',
  '  \t},',
  '  }',
].join('\n');
const pathsIn = (message) => changedFields(message).map(({ path }) => path);

test('a diff names its fields, whether plain, quoted or spaced without breaks', () => {
  const unbroken = DIFF.replace(/^(.) /gm, '$1\u00a0');
  const quoted = JSON.stringify(unbroken).replaceAll('\u00a0', '\\u00a0');
  for (const message of [
    `Writing updated observed config: ${DIFF}`,
    `Writing updated observed config: ${unbroken}`,
    `Writing updated section ("oauth") of observed config: ${quoted}`,
  ])
    assert.equal(pathsIn(message), ['corsAllowedOrigins', 'servingInfo.named']);
});

test('a diff that is cut anywhere names no other field', () => {
  fc.assert(
    fc.property(fc.nat(DIFF.length), (end) =>
      pathsIn(DIFF.slice(0, end)).every((path) => /^(?:corsAllowedOrigins|servingInfo(?:\.named)?)$/.test(path)),
    ),
    { seed: 13 },
  );
});

test('configuration, etcd and nodes are merged in order, each with its citation', async () => {
  const managedFields = [
    { manager: 'installer', time: ago(600), fieldsV1: { 'f:spec': { 'f:audit': {} } } },
    {
      manager: 'kubectl-edit',
      time: ago(41),
      fieldsV1: { 'f:spec': { '.': {}, 'f:additionalCORSAllowedOrigins': {} } },
    },
  ];
  const objects = [
    ofGroup('config.openshift.io', object('APIServer', 'cluster', {}, { metadata: { managedFields } })),
    event(
      'Deployment',
      'ops/api-operator',
      'ObservedConfigChanged',
      `Writing updated observed config: ${DIFF}`,
      once(40),
    ),
    onNode('Rebooted', 35),
    onNode('Rebooted', 300),
  ];
  const dump = dumpOf(
    objects,
    etcdLog(
      'a',
      [70, 66, 62, 58, 54].map((minutes) => fsync(minutes, '2s')),
    ),
  );
  const { entries } = await timeline(dump, { around: '11:20' });
  assert.equal(
    entries.map(({ text }) => text),
    [
      'etcd-a logged 5 slow fsyncs in 16 min, of up to 2.0 s',
      'kubectl-edit last changed APIServer cluster, where it has set spec.additionalCORSAllowedOrigins',
      'api-operator changed corsAllowedOrigins and servingInfo.named',
      'Node w1 rebooted',
    ],
  );
  assert.ok(entries.every(({ evidence }) => evidence[0].line > 0));
  assert.is((await timeline(dump, { node: 'w1' })).totalEntries, 2);
  assert.is((await timeline(dump, { namespace: 'ops' })).totalEntries, 1);
});

test('a credential in a diff is masked in its evidence', async () => {
  const diff = '  map[string]any{\n+ \t"bindPassword": string("hunter2hunter2"),\n  }';
  for (const message of [
    `Writing updated observed config: ${diff}`,
    `Writing updated section ("a") of observed config: ${JSON.stringify(diff)}`,
  ]) {
    const { entries } = await timeline(
      dumpOf([event('Deployment', 'ops/op', 'ObservedConfigChanged', message, once(4))]),
    );
    assert.is(entries[0].text, 'op changed bindPassword');
    assert.not.match(JSON.stringify(entries), 'hunter2');
  }
});

const rollouts = (minutes) =>
  minutes.map((when) =>
    event('Deployment', `shop/d${when}`, 'ScalingReplicaSet', 'Scaled up replica set d to 1', {
      ...once(when),
      type: 'Normal',
    }),
  );

test('a flood of one kind does not crowd out another, and the total is true', async () => {
  const dump = dumpOf([onNode('Rebooted', 400), ...rollouts(Array.from({ length: 100 }, (_, index) => index + 1))]);
  const { entries, totalEntries } = await timeline(dump);
  assert.equal([entries.length, totalEntries, entries[0].kind], [80, 101, 'node']);
  assert.is((await timeline(dump, { all: true })).entries.length, 101);
});

test('a time without a date is the last one before the capture', () => {
  const at = (text) => new Date(parseAround(text)({ capturedAt: Date.parse(ago(0)) })).toISOString().slice(0, 16);
  assert.equal(['9:05', '23:30', '12:30+01:00', '2026-01-02 03:04'].map(at), [
    '2026-03-04T09:05',
    '2026-03-03T23:30',
    '2026-03-04T11:30',
    '2026-01-02T03:04',
  ]);
  assert.throws(() => parseAround('25:00'), /--around takes a time/);
});

test("a report keeps the changes nearest the onset and their true total; a crash's restart is not its trigger", () => {
  const pod = crashingPod('shop/cart-0');
  pod.status.containerStatuses[0].lastState.terminated.finishedAt = ago(40);
  const later = Array.from({ length: 20 }, (_, index) => index + 1);
  const { findings, timeline: shown } = reportOf({ objects: [wellOperator, pod, ...rollouts([45, ...later])] });
  assert.equal(
    findings[0].changes.map(({ text }) => text),
    ['Deployment shop/d45 rolled out new pods'],
  );
  assert.equal([shown.changes[0].time, shown.changes.length, shown.totalChanges], [ago(45), 13, 22]);
});

test('a baseline compares configuration by field, keeps no secret, and blames nothing on what it lacks', async () => {
  const registry = (spec) => ofGroup('imageregistry.operator.openshift.io', object('Config', 'cluster', {}, { spec }));
  const proxy = ofGroup(
    'config.openshift.io',
    object('Proxy', 'cluster', {}, { spec: { httpProxy: 'http://me:hunter22@proxy:3128' } }),
  );
  const before = await analyze(dumpOf([version(), registry({ replicas: 2, httpSecret: 'abc123abc123' })]));
  const now = dumpOf([version(), proxy, registry({ replicas: 1, readOnly: true, httpSecret: 'def456def456' })]);
  const report = await analyze(now, { baseline: before });
  assert.equal(
    report.baseline.differences.map(({ name, before: was, after }) => `${name}: ${was} > ${after}`),
    [
      'Config.imageregistry.operator cluster, spec.readOnly: null > true',
      'Config.imageregistry.operator cluster, spec.replicas: 2 > 1',
      'Proxy.config cluster: null > present',
    ],
  );
  assert.not.match(JSON.stringify([before, report]), /abc123|def456|hunter22/);
  const older = {
    ...before,
    inventory: {
      ...before.inventory,
      settings: before.inventory.settings.filter(({ kind }) => kind !== 'configuration'),
    },
  };
  assert.equal((await analyze(now, { baseline: older })).baseline.differences, []);
});

test.run();
