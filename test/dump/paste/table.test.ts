import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readPaste } from '../../../src/dump/paste/read.ts';
import { EVENTS, OPERATORS, PODS, table, texts, values } from './texts.ts';

const squeeze = (text) => text.replace(/ +/g, ' ');
const conditions = (...pairs) => pairs.map((pair) => pair.split('=')).map(([type, status]) => ({ type, status }));

test('a pod row becomes a partial Pod that quotes its row', () => {
  const [pod] = readPaste(`$ oc -n shop get po\n${PODS}`).objects;
  assert.equal(pod.value, {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: { name: 'cart-0', namespace: 'shop' },
    status: {
      phase: 'Running',
      conditions: conditions('Ready=False'),
      containerStatuses: [
        { name: '', ready: false, restartCount: 7, state: { waiting: { reason: 'CrashLoopBackOff' } } },
      ],
    },
  });
  assert.equal([pod.partial, pod.ago], [true, { first: 10_800_000, last: 120_000 }]);
  assert.equal(pod.locate(['status', 'phase']), { line: 3, text: PODS.split('\n')[1] });
});

test('the status column decides the phase and where the reason goes', () => {
  const status = (word) => values(`NAME READY STATUS RESTARTS AGE\njob-1 0/1 ${word} 0 1h`)[0].status;
  assert.equal([status('Evicted').phase, status('Evicted').reason], ['Failed', 'Evicted']);
  assert.is(status('Completed').phase, 'Succeeded');
  assert.is(status('Pending').containerStatuses, undefined);
  assert.equal(status('OOMKilled').containerStatuses[0].state, { terminated: { reason: 'OOMKilled' } });
  assert.equal(status('Init:ErrImagePull').initContainerStatuses[0].state, { waiting: { reason: 'ErrImagePull' } });
});

test("an operator's message goes on its worst condition", () => {
  const { objects } = readPaste(OPERATORS);
  const owners = objects.map(({ value }) => value.status?.conditions.find(({ message }) => message)?.type);
  assert.equal(owners, ['Degraded', undefined, 'Available', undefined]);
  assert.equal(objects[2].locate(['status', 'conditions', 0, 'message']), { line: 4 });
});

test('an event row becomes a v1 Event with its ages', () => {
  const [event] = readPaste(`$ kubectl get events --namespace=shop\n${EVENTS}`).objects;
  assert.equal(event.value.involvedObject, { kind: 'PersistentVolumeClaim', name: 'data-0', namespace: 'shop' });
  assert.equal([event.value.message, event.value.count], ['pool "fast" has no room', 9]);
  assert.equal(event.ago, { first: 14_400_000, last: 40_000 });
});

const ROWS = [
  [
    'Node',
    'NAME|STATUS|ROLES|AGE|VERSION',
    'n1|NotReady,SchedulingDisabled|worker|9d|v1.30.4',
    (o) => [o.status.conditions, o.spec],
    [conditions('Ready=False'), { unschedulable: true }],
  ],
  [
    'Node',
    'NAME|STATUS|ROLES|AGE|VERSION|INTERNAL-IP|OS-IMAGE|KERNEL-VERSION',
    'n1|Ready|<none>|9d|v1.30.4|192.0.2.1|Some Linux 9 (Plow)|5.14.0',
    (o) => o.status.nodeInfo.kubeletVersion,
    'v1.30.4',
  ],
  [
    'Pod',
    'NAMESPACE|NAME|READY|STATUS|RESTARTS|AGE|IP|NODE|NOMINATED NODE|READINESS GATES',
    'shop|p|1/1|Running|0|1d|10.0.0.1|n1|<none>|<none>',
    (o) => [o.metadata.namespace, o.spec.nodeName],
    ['shop', 'n1'],
  ],
  [
    'ClusterVersion',
    'NAME|VERSION|AVAILABLE|PROGRESSING|SINCE|STATUS',
    'version||False|True|1h|Unable to apply 4.17.3: dns is down',
    (o) => [o.status.conditions[2], o.status.desired.version],
    [{ type: 'Failing', status: 'True', message: 'Unable to apply 4.17.3: dns is down' }, '4.17.3'],
  ],
  [
    'HostedCluster',
    'NAME|VERSION|KUBECONFIG|PROGRESS|AVAILABLE|PROGRESSING|MESSAGE',
    'demo|||Partial|False|False|Waiting for etcd',
    (o) => [o.status.version.history, o.status.conditions[0].message],
    [[{ state: 'Partial' }], 'Waiting for etcd'],
  ],
  [
    'NodePool',
    'NAME|CLUSTER|DESIRED NODES|CURRENT NODES|AUTOSCALING|AUTOREPAIR|VERSION|UPDATINGVERSION|UPDATINGCONFIG|MESSAGE',
    'blue|demo|2||False|False||True|True|Scaling up',
    (o) => [o.spec, o.status.conditions[0]],
    [
      { clusterName: 'demo', replicas: 2 },
      { type: 'Ready', status: 'False', message: 'Scaling up' },
    ],
  ],
  [
    'NodePool',
    'NAME|CLUSTER|DESIRED NODES|CURRENT NODES|AUTOSCALING|AUTOREPAIR|VERSION',
    'blue|demo||3|True|False|4.17.3',
    (o) => [o.spec.replicas, o.status.replicas],
    [undefined, 3],
  ],
  [
    'Deployment',
    'NAME|READY|UP-TO-DATE|AVAILABLE|AGE',
    'deployment.apps/cart|1/3|3|1|1d',
    (o) => [o.metadata.name, o.spec.replicas, o.status.availableReplicas],
    ['cart', 3, 1],
  ],
  [
    'Deployment',
    'NAME|DESIRED|CURRENT|UP-TO-DATE|AVAILABLE|AGE',
    'cart|3|3|3|0|1d',
    (o) => [o.spec.replicas, o.status.availableReplicas],
    [3, 0],
  ],
  ['StatefulSet', 'NAME|READY|AGE', 'etcd|2/3|1d', (o) => [o.spec.replicas, o.status.readyReplicas], [3, 2]],
  [
    'DaemonSet',
    'NAME|DESIRED|CURRENT|READY|UP-TO-DATE|AVAILABLE|NODE SELECTOR|AGE',
    'dns|6|6|4|6|4|<none>|1d',
    (o) => [o.status.desiredNumberScheduled, o.status.numberReady],
    [6, 4],
  ],
  [
    'PersistentVolumeClaim',
    'NAME|STATUS|VOLUME|CAPACITY|ACCESS MODES|STORAGECLASS|AGE',
    'data|Pending||||fast|1h',
    (o) => [o.spec, o.status.phase],
    [{ storageClassName: 'fast' }, 'Pending'],
  ],
  [
    'PersistentVolumeClaim',
    'NAME|STATUS|VOLUME|CAPACITY|ACCESS MODES|STORAGECLASS|AGE',
    'data|Bound|pv-1|5Gi|RWO|fast|1h',
    (o) => o.spec.volumeName,
    'pv-1',
  ],
  [
    'ClusterServiceVersion',
    'NAME|DISPLAY|VERSION|REPLACES|PHASE',
    'cart.v1.2.0|Shop Cart Operator|1.2.0||Failed',
    (o) => [o.spec, o.status],
    [{ version: '1.2.0' }, { phase: 'Failed' }],
  ],
  [
    'MachineConfigPool',
    'NAME|CONFIG|UPDATED|UPDATING|DEGRADED|MACHINECOUNT|DEGRADEDMACHINECOUNT|AGE',
    'master||False|True|True|3|1|1d',
    (o) => [o.status.conditions[2], o.status.degradedMachineCount],
    [{ type: 'Degraded', status: 'True' }, 1],
  ],
  ['Machine', 'NAME|PHASE|TYPE|REGION|ZONE|AGE', 'worker-a|Failed||||1h', (o) => o.status.phase, 'Failed'],
  [
    'Machine',
    'NAME|CLUSTER|NODENAME|PROVIDERID|PHASE|AGE|VERSION',
    'blue-1|demo||aws:///a/i-1|Provisioned|1h|4.17.3',
    (o) => [o.apiVersion, o.status],
    ['cluster.x-k8s.io/v1beta1', { phase: 'Provisioned' }],
  ],
  [
    'CertificateSigningRequest',
    'NAME|AGE|SIGNERNAME|REQUESTOR|REQUESTEDDURATION|CONDITION',
    'csr-1|1h|kubernetes.io/kubelet-serving|system:node:n1|<none>|Approved,Issued',
    (o) => o.status.conditions,
    conditions('Approved=True'),
  ],
  [
    'Event',
    'LAST SEEN|FIRST SEEN|COUNT|NAME|KIND|SUBOBJECT|TYPE|REASON|SOURCE|MESSAGE',
    '1m|1h|4|cart-0.15a3b2c1d0e9f8a7|Pod||Warning|Failed|kubelet, n1|no such image',
    (o) => [o.involvedObject, o.count, o.message],
    [{ kind: 'Pod', name: 'cart-0' }, 4, 'no such image'],
  ],
  [
    'Event',
    'FirstSeen|LastSeen|Count|From|SubObjectPath|Type|Reason|Message',
    '1h|1m|4|{kubelet n1}|spec.containers{cart}|Warning|Failed|no such image',
    (o) => [o.source, o.message],
    [{ component: 'kubelet', host: 'n1' }, 'no such image'],
  ],
  [
    'Event',
    'Type|Reason|Age|From|Message',
    'Warning|FailedScheduling|<unknown>||0/3 nodes are available',
    (o) => o.message,
    '0/3 nodes are available',
  ],
];
for (const [kind, header, row, pick, expected] of ROWS) {
  test(JSON.stringify([kind, row]), () => {
    const aligned = table(header, row);
    for (const text of [aligned, squeeze(aligned), squeeze(aligned).replace('\n', ' ')].slice(
      0,
      header.startsWith('First') ? 2 : 3,
    )) {
      const objects = values(text);
      assert.equal(
        objects.map((object) => [object.kind, pick(object)]),
        [[kind, expected]],
        text,
      );
    }
  });
}

test('rows are recognised after grep took their header', () => {
  for (const text of [PODS, EVENTS]) assert.equal(values(text.slice(text.indexOf('\n') + 1)), values(text));
});

test('an odd row, an elision or a blank line does not end a table, and unknown tables stay lines', () => {
  const [header, first, second] = PODS.split('\n');
  const text = [
    header,
    '',
    first,
    'error: watch closed',
    second,
    '...',
    second,
    'NAME   HOST',
    'shop   failed.test',
  ].join('\n');
  assert.is(values(text).length, 3);
  assert.equal(texts(text), ['error: watch closed', 'NAME   HOST', 'shop   failed.test']);
});

test.run();
