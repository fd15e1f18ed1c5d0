import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { amountOf } from '../../src/cluster/mismatch/mismatch.ts';
import { ago, condition, event, jsonLog, object, reportOf, wellOperator, withRole } from '../diagnose/scene.ts';
import { analyzeFiles } from '../samples/harness.ts';

const titlesOf = (scene) => withRole(reportOf(scene), 'cause').map(({ title }) => title);
const ready = [condition('Ready', 'True', 500)];
const node = (name, spec = {}, labels = {}, annotations = {}) =>
  object('Node', name, { conditions: ready, allocatable: { cpu: '4' } }, { spec, metadata: { labels, annotations } });
const master = node('master', { unschedulable: true }, { 'node-role.kubernetes.io/master': '' });

const pending = (spec, minutes = 60, said = '0/2 nodes are available: 1 node(s) were unschedulable, 1 other.') =>
  object(
    'Pod',
    'shop/cart-0',
    { phase: 'Pending', conditions: [condition('PodScheduled', 'False', minutes, said)] },
    { spec: { containers: [{ name: 'app' }], ...spec }, metadata: { creationTimestamp: ago(minutes) } },
  );

test('a pod that only a cordoned node suits is kept off by the cordon', () => {
  const nodes = [node('a', { unschedulable: true }, { disk: 'ssd' }), node('b')];
  assert.equal(titlesOf({ objects: [...nodes, pending({ nodeSelector: { disk: 'ssd' } })] }), [
    'The nodes that would take cart are cordoned',
  ]);
});

test('a tolerated taint is no obstacle, and the request is', () => {
  const tainted = node('a', { taints: [{ key: 'gpu', effect: 'NoSchedule' }] });
  const containers = [{ name: 'app', resources: { requests: { cpu: '4500m' } } }];
  const pod = pending({ containers, tolerations: [{ key: 'gpu', operator: 'Exists' }] });
  assert.equal(titlesOf({ objects: [master, tainted, pod] }), [
    'cart requests more cpu than any of its nodes can offer',
  ]);
});

test("the cloud provider's taint is named from the nodes, and is not to be removed", () => {
  const taints = [{ key: 'node.cloudprovider.kubernetes.io/uninitialized', value: 'true', effect: 'NoSchedule' }];
  const [cause] = reportOf({ objects: [node('a', { taints }), node('b', { taints }), pending({})] }).findings;
  assert.match(cause.title, 'cloud controller manager has not initialised');
  assert.match(cause.remedy, 'Leave the taint');
});

test('with some of the nodes missing, none is blamed', () => {
  const pod = pending({ nodeSelector: { disk: 'ssd' } });
  assert.not.match(titlesOf({ objects: [node('a'), pod] }).join(), 'No node has');
});

test('a new pod waits for the end of an old one without alarm', () => {
  const leaving = object(
    'Pod',
    'shop/cart-1',
    { phase: 'Running', conditions: ready },
    { metadata: { deletionTimestamp: ago(1) } },
  );
  const pod = pending({}, 2, "0/2 nodes are available: 2 node(s) didn't match pod anti-affinity rules.");
  assert.is(reportOf({ objects: [wellOperator, leaving, pod] }).verdict, 'healthy');
  assert.is(reportOf({ objects: [wellOperator, pod] }).verdict, 'problems');
});

const web = (container) =>
  object(
    'Pod',
    'shop/web-0',
    { phase: 'Running', conditions: ready },
    { spec: { containers: [container] }, metadata: { labels: { app: 'web' } } },
  );
const service = (name, spec) =>
  object('Service', `shop/${name}`, {}, { spec: { selector: { app: 'web' }, clusterIP: '172.30.0.9', ...spec } });
const calls = {
  'shop/front-0/app': jsonLog([3, 2, 1], { error: 'dial tcp 172.30.0.9:80: connect: connection refused' }),
};

test('a port that is only undeclared is a fault once a client fails on it', () => {
  const objects = [
    wellOperator,
    web({ ports: [{ containerPort: 8081 }] }),
    service('web', { ports: [{ port: 80, targetPort: 8080 }] }),
  ];
  assert.equal(titlesOf({ objects }), []);
  assert.equal(titlesOf({ objects, logs: calls }), [
    'Service shop/web sends to the wrong port: 8080/TCP, where its pods offer 8081/TCP',
  ]);
});

test('a named port that a description does not show is a fault once clients are refused', async () => {
  const head = (name) => `Name:  ${name}\nNamespace:  shop\nLabels:  app=web\nAnnotations:  <none>\n`;
  const files = [
    {
      path: 'pod.txt',
      content: `${head('web-0')}Node:  a/192.0.2.1\nStatus:  Running\nContainers:\n  app:\n    Image:  web:1\n    Port:  80/TCP\n    State:  Running\n    Ready:  True\n`,
    },
    {
      path: 'service.txt',
      content: `${head('web')}Selector:  app=web\nType:  ClusterIP\nIP:  172.30.0.9\nPort:  <unset>  80/TCP\nTargetPort:  http/TCP\nSession Affinity:  None\n`,
    },
  ];
  const titles = async (...more) =>
    withRole(await analyzeFiles([...files, ...more]), 'cause').map(({ title }) => title);
  assert.equal(await titles(), []);
  assert.equal(await titles({ path: 'front.log', content: calls['shop/front-0/app'] }), [
    'Service shop/web sends to the wrong port: http/TCP, where its pods offer 80/TCP',
  ]);
});

test('a Service that is left over from a workload is no fault', () => {
  assert.equal(titlesOf({ objects: [web({}), service('old', { selector: { app: 'old' } })] }), []);
});

test('a workload scaled to zero is a fault only while it is called', () => {
  const template = { metadata: { labels: { app: 'web' } } };
  const objects = [object('Deployment', 'shop/web', {}, { spec: { replicas: 0, template } }), service('web', {})];
  assert.equal(titlesOf({ objects }), []);
  assert.equal(titlesOf({ objects, logs: calls }), [
    'Deployment shop/web is scaled to zero, so Service web leads nowhere',
  ]);
});

test('a program that is still starting fails its readiness probe without alarm', () => {
  const containers = [{ name: 'app', ports: [{ containerPort: 80 }], readinessProbe: { httpGet: { port: 80 } } }];
  const status = {
    phase: 'Running',
    conditions: [condition('Ready', 'False', 1)],
    containerStatuses: [{ name: 'app', ready: false }],
  };
  const failing = (said) => ({
    objects: [
      object('Pod', 'shop/web-0', status, { spec: { containers } }),
      event('Pod', 'shop/web-0', 'Unhealthy', `Readiness probe failed: ${said}`, { first: 1, last: 0 }),
    ],
  });
  assert.equal(titlesOf(failing('dial tcp 10.0.0.1:80: connect: connection refused')), []);
  assert.equal(titlesOf(failing('malformed HTTP response')), [
    'The readiness probe of web speaks another protocol than its port, and keeps its pod from becoming ready',
  ]);
});

test("a sidecar's probe is not blamed while the program beside it crashes", () => {
  const proxy = { name: 'proxy', ports: [{ containerPort: 80 }], startupProbe: { httpGet: { port: 81 } } };
  const crashing = { name: 'app', ready: false, restartCount: 9, state: { waiting: { reason: 'CrashLoopBackOff' } } };
  const status = {
    phase: 'Running',
    conditions: [condition('Ready', 'False', 60)],
    containerStatuses: [crashing, { name: 'proxy', ready: false, restartCount: 0 }],
  };
  const refused = 'Startup probe failed: dial tcp 10.0.0.1:81: connect: connection refused';
  const objects = [
    object('Pod', 'shop/web-0', status, { spec: { containers: [{ name: 'app' }, proxy] } }),
    event('Pod', 'shop/web-0', 'Unhealthy', refused, { first: 50, last: 1, count: 9 }),
  ];
  assert.not.match(titlesOf({ objects }).join(), 'asks port');
});

const config = (state) => ({
  'machineconfiguration.openshift.io/currentConfig': 'rendered-worker-1',
  'machineconfiguration.openshift.io/desiredConfig': `rendered-worker-${state === 'Done' ? 1 : 2}`,
  'machineconfiguration.openshift.io/state': state,
});
const pool = (minutes, status, spec) =>
  object('MachineConfigPool', 'worker', { conditions: [condition('Updating', 'True', minutes)], ...status }, { spec });

test('a pool stops updating behind a node that something else cordoned', () => {
  const cordoned = node('a', { unschedulable: true }, {}, config('Done'));
  assert.equal(titlesOf({ objects: [cordoned, pool(600)] }), [
    'The pool worker has stopped updating, because a is cordoned',
  ]);
  assert.equal(titlesOf({ objects: [cordoned, pool(600, {}, { paused: true })] }), []);
});

test('a large pool may update for many hours', () => {
  const working = node('a', { unschedulable: true }, {}, config('Working'));
  assert.equal(titlesOf({ objects: [working, pool(600, { updatedMachineCount: 40 })] }), []);
  assert.equal(titlesOf({ objects: [working, pool(600, { updatedMachineCount: 0 })] }), [
    'MachineConfigPool worker has stopped updating',
  ]);
});

test('a quantity keeps its amount in every unit', () => {
  const scales = { '': 1, m: 0.001, k: 1e3, M: 1e6, G: 1e9, Ki: 2 ** 10, Mi: 2 ** 20, Gi: 2 ** 30, Ti: 2 ** 40 };
  fc.assert(
    fc.property(
      fc.nat(9999),
      fc.constantFrom(...Object.entries(scales)),
      (count, [unit, scale]) => Math.abs(amountOf(`${count}${unit}`) - count * scale) < 1e-6,
    ),
    { seed: 1 },
  );
  assert.is(amountOf('lots') >= 0, false);
});

test.run();
