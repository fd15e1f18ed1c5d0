import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  ago,
  causeQuotes,
  condition,
  crashingPod,
  event,
  hostedCluster,
  jsonLog,
  object,
  operator,
  readyNode,
  reportOf,
  signature,
  waitingPod,
  withRole,
} from './scene.ts';

const missing = 'MountVolume.SetUp failed for volume "v" : configmap "settings" not found';
const down = (name, message = '') => operator(name, condition('Available', 'False', 40, message));

test('operators wait for a master that only another operator reports down', () => {
  const said = 'The master nodes not ready: node "a" not ready: disk is full';
  const objects = [
    operator('etcd', condition('Degraded', 'True', 50, said, 'NodeController_MasterNodesReady')),
    operator('dns', condition('Progressing', 'True', 50, 'Have 5 available node-resolver pods, want 6.')),
  ];
  assert.equal(causeQuotes(reportOf({ objects })), [said]);
});

test('advice names the node that a condition is about, unless it names several', () => {
  const known = signature({
    match: { error: { contains: 'not ready' } },
    remedy: '`oc get node {{ error.about.node }}`',
  });
  const remedyFor = (said) => reportOf({ objects: [down('etcd', said)] }, [known]).findings[0].remedy;
  assert.is(remedyFor('node "a" not ready'), '`oc get node a`');
  assert.is(remedyFor('node "a" not ready, node "b" not ready'), '`oc get node <node>`');
});

test('masters that are down come before a known fault of one application', () => {
  const master = (name) =>
    object(
      'Node',
      name,
      { conditions: [condition('Ready', 'Unknown', 30, 'Kubelet stopped posting node status.')] },
      { metadata: { labels: { 'node-role.kubernetes.io/master': '' } } },
    );
  const known = signature({ match: { error: { contains: 'manifest unknown' } } });
  const objects = [
    master('a'),
    readyNode('b'),
    waitingPod('lab/typo-0', 900),
    event('Pod', 'lab/typo-0', 'Failed', 'Failed to pull image: manifest unknown'),
  ];
  assert.equal(
    withRole(reportOf({ objects }, [known]), 'cause').map(({ title }) => title),
    ['Node a is not ready', 'A known fault'],
  );
});

test('a network policy that fails on a node is one fault', () => {
  const failing = (said) => ({ conditions: [condition('Degraded', 'True', 40, said, 'FailedToConfigure')] });
  const objects = [
    object('NodeNetworkConfigurationPolicy', 'vlan', failing('1/2 nodes failed to configure')),
    object('NodeNetworkConfigurationEnactment', 'a.vlan', failing('failed to apply: the interface is invalid')),
  ];
  assert.equal(causeQuotes(reportOf({ objects })), ['failed to apply: the interface is invalid']);
});

test("of a condition's lines the refusal is the cause, and the absences follow from it", () => {
  const refusal = 'WriterDegraded: ConfigMap "pod-2" is invalid: metadata.name: Required value';
  const report = reportOf({
    objects: [
      down(
        'scheduler',
        `GuardDegraded: Missing operand on node a\n${refusal}\nInstallerDegraded: missing required resources`,
      ),
    ],
  });
  assert.equal(causeQuotes(report), [refusal]);
  assert.ok(withRole(report, 'symptom')[0].evidence.some(({ text }) => text.includes('missing required resources')));
});

test('fifty pods that fail in one way are one cause and one symptom', () => {
  const ids = Array.from({ length: 50 }, (_, index) => `shop/cart-${index}`);
  const report = reportOf({
    objects: ids.flatMap((id) => [waitingPod(id, 40), event('Pod', id, 'FailedMount', missing)]),
  });
  assert.equal(
    report.findings.map(({ role, count }) => [role, count]),
    [
      ['cause', 1000],
      ['symptom', 50],
    ],
  );
});

test('independent faults stay apart, and the one that explains more comes first', () => {
  const objects = [
    crashingPod('shop/cart-0'),
    down('dns'),
    waitingPod('openshift-dns/dns-0', 40),
    event('Pod', 'openshift-dns/dns-0', 'FailedMount', missing),
  ];
  assert.equal(causeQuotes(reportOf({ objects, logs: { 'shop/cart-0/app': 'Error: unknown flag: --fast\n' } })), [
    missing,
    'Error: unknown flag: --fast',
  ]);
});

test("an operator that repeats its pod's complaint adds no cause", () => {
  const complaint = '0/3 nodes are available: 3 Insufficient memory for the requested pod resources';
  const pod = object('Pod', 'openshift-ingress/router-0', {
    phase: 'Pending',
    conditions: [condition('PodScheduled', 'False', 40, complaint)],
  });
  assert.equal(
    causeQuotes(reportOf({ objects: [pod, down('ingress', `Pod "router-0" cannot be scheduled: ${complaint}`)] })),
    [complaint],
  );
});

test('a Normal event can hold the cause', () => {
  const said = 'cannot attach: the volume is already attached to another node';
  assert.equal(
    causeQuotes(
      reportOf({
        objects: [waitingPod('shop/cart-0', 40), event('Pod', 'shop/cart-0', 'Attaching', said, { type: 'Normal' })],
      }),
    ),
    [said],
  );
});

test("an operator's events on its own healthy Deployment reach its ClusterOperator", () => {
  const said = 'Failed to create Secret/tls: admission webhook denied the request';
  const deployment = object('Deployment', 'openshift-dns-operator/dns-operator', { readyReplicas: 1 });
  const [first] = reportOf({
    objects: [
      down('dns'),
      deployment,
      event('Deployment', 'openshift-dns-operator/dns-operator', 'CreateFailed', said),
    ],
  }).findings;
  assert.equal([first.evidence[0].text, first.confidence], [said, 'possible']);
});

test('etcd comes before the API server that cannot reach it, and the link is marked as inferred', () => {
  const owned = (kind, name) => ({ metadata: { ownerReferences: [{ kind, name }] } });
  const objects = [
    hostedCluster('demo', [condition('Available', 'False', 40)]),
    object('StatefulSet', 'clusters-demo/etcd', { replicas: 1 }),
    waitingPod('clusters-demo/etcd-0', 40, owned('StatefulSet', 'etcd')),
    event('Pod', 'clusters-demo/etcd-0', 'FailedMount', missing),
    crashingPod('clusters-demo/kube-apiserver-0'),
  ];
  const report = reportOf({
    objects,
    logs: { 'clusters-demo/kube-apiserver-0/app': 'Error: dial tcp 192.0.2.1:2379: connect: connection refused\n' },
  });
  assert.equal(causeQuotes(report), [missing]);
  assert.is(report.findings.find(({ title }) => title.endsWith('connection refused')).inferredFrom.length, 1);
});

test("a NodePool's own error explains the Machines that only wait", () => {
  const said = 'Failed to generate payload: the signature of the image is invalid';
  const pool = object(
    'NodePool',
    'clusters/pool',
    { conditions: [condition('ValidGeneratedPayload', 'False', 40, said)] },
    { spec: { clusterName: 'demo', replicas: 1 } },
  );
  const objects = [
    hostedCluster('demo', [condition('Available', 'True', 40)]),
    pool,
    object('Machine', 'clusters-demo/pool-abc', { phase: 'Provisioned' }),
  ];
  assert.equal(causeQuotes(reportOf({ objects })), [said]);
});

test('operators that need ingress fall with it, even on a name that does not resolve', () => {
  const objects = [
    down('ingress', 'the load balancer quota is exhausted'),
    down('console', 'dial tcp: lookup console.apps.example.com on 192.0.2.53:53: no such host'),
  ];
  assert.equal(causeQuotes(reportOf({ objects })), ['the load balancer quota is exhausted']);
});

test('a general cause explains a known symptom, which is never blamed', () => {
  const symptom = signature({ role: 'symptom', match: { error: { contains: 'is giving up for now' } } });
  const logs = {
    'shop/cart-0/app': `${jsonLog([3, 2], { error: 'the worker is giving up for now' })}Error: unknown flag: --fast\n`,
  };
  const report = reportOf({ objects: [crashingPod('shop/cart-0')], logs }, [symptom]);
  assert.equal(causeQuotes(report), ['Error: unknown flag: --fast']);
  assert.is(report.findings.find((finding) => finding.signature === 'known').role, 'symptom');
});

test('a general signature on the pods that a defect breaks is its symptom', () => {
  const defects = [{ id: 'BUG-1', url: 'https://example.com/BUG-1', component: 'cart', axis: 'other' }];
  const defect = signature({
    id: 'defect',
    mode: 'configuration',
    defects,
    match: { pod: { object: { kind: 'Pod' }, quote: 'pod.status.phase' } },
  });
  const general = signature({ match: { error: { contains: 'MountVolume.SetUp failed' } } });
  const report = reportOf(
    { objects: [waitingPod('shop/cart-0', 40), event('Pod', 'shop/cart-0', 'FailedMount', missing)] },
    [defect, general],
  );
  assert.equal(
    withRole(report, 'cause').map((cause) => cause.signature),
    ['defect'],
  );
});

test("a pod that only waits is put under its operator's real fault", () => {
  const objects = [down('etcd'), crashingPod('openshift-etcd/etcd-0'), waitingPod('openshift-etcd/guard-0', 40)];
  assert.equal(causeQuotes(reportOf({ objects, logs: { 'openshift-etcd/etcd-0/app': 'Error: crc mismatch\n' } })), [
    'Error: crc mismatch',
  ]);
});

test("an operator's own complaint outranks a louder line from its namespace", () => {
  const logs = { 'openshift-dns/watcher-0/app': jsonLog([30, 20, 10, 5, 1], { error: 'the status does not match' }) };
  assert.equal(causeQuotes(reportOf({ objects: [down('dns', 'secret "corp" not found')], logs })), [
    'secret "corp" not found',
  ]);
});

test('an alert that was firing before a failure beside it is not its symptom', () => {
  const alert = object('Alert', 'openshift-dns/Unrelated', {
    conditions: [condition('Firing', 'True', 400, 'No receivers.', 'warning')],
  });
  assert.is(reportOf({ objects: [down('dns'), alert] }).findings.at(-1).noteKind, 'advisory');
});

test('a cause lists what changed shortly before it began', () => {
  const history = [
    { state: 'Partial', version: '4.19.3', startedTime: ago(50) },
    { state: 'Completed', version: '4.19.2', startedTime: ago(5000) },
  ];
  const [first] = reportOf({
    objects: [object('ClusterVersion', 'version', { history }), readyNode('a'), down('dns')],
  }).findings;
  assert.equal(
    first.changes.map(({ text }) => text),
    ['The update to 4.19.3 began'],
  );
});

test('the update risks that a cluster has recorded are notes with their links', () => {
  const risks = [{ name: 'SlowDisk', url: 'https://example.com/risk', message: 'Disks may stall.' }];
  const version = object('ClusterVersion', 'version', {
    conditionalUpdates: [{ release: { version: '4.19.4' }, risks }],
  });
  assert.equal(
    reportOf({ objects: [version] }).findings.map(({ noteKind, links }) => [noteKind, links]),
    [['update-risk', ['https://example.com/risk']]],
  );
});

test('the versions that carry a risk are named in the order of their numbers', () => {
  const risks = [{ name: 'SlowDisk', message: 'Disks may stall.' }];
  const conditionalUpdates = ['4.19.10', '4.20.0', '4.19.9', '4.19.8'].map((version) => ({
    release: { version },
    risks,
  }));
  assert.is(
    reportOf({ objects: [object('ClusterVersion', 'version', { conditionalUpdates })] }).findings[0].title,
    'The update to 4.19.8, 4.19.9, 4.19.10 and 1 more carries the risk SlowDisk',
  );
});

test('the wider fault leads, however well the narrow one explains itself', () => {
  const silent = condition('Ready', 'Unknown', 30, 'Kubelet stopped posting node status.');
  const nodes = Array.from({ length: 50 }, (_, index) => object('Node', `worker-${index}`, { conditions: [silent] }));
  const logs = { 'openshift-console/console-0/app': 'panic: assignment to entry in nil map\n' };
  const objects = [...nodes, readyNode('a'), crashingPod('openshift-console/console-0'), down('console')];
  assert.equal(causeQuotes(reportOf({ objects, logs })), [silent.message, 'panic: assignment to entry in nil map']);
});

test('pasted faults in unrelated namespaces stay apart', () => {
  const row = (namespace) => `${namespace}        web-0   0/1     CrashLoopBackOff   9          24m\n`;
  const paste = `NAMESPACE   NAME    READY   STATUS             RESTARTS   AGE\n${row('shop')}${row('mail')}$ oc logs -n shop web-0\nError: unknown flag: --fast\n`;
  assert.equal(
    withRole(reportOf({ paste }), 'cause').map(({ subject }) => subject),
    ['Pod shop/web-0', 'Pod mail/web-0'],
  );
});

test('a replica whose log is missing fails as its sibling does', () => {
  const objects = [crashingPod('shop/cart-0'), crashingPod('shop/cart-1')];
  assert.equal(causeQuotes(reportOf({ objects, logs: { 'shop/cart-0/app': 'Error: unknown flag: --fast\n' } })), [
    'Error: unknown flag: --fast',
  ]);
});

test('a client that cannot connect follows from what is behind the Service', () => {
  const service = object('Service', 'shop/db', {}, { spec: { clusterIP: '172.30.0.9' } });
  const objects = [
    service,
    object('StatefulSet', 'shop/db', { replicas: 1 }),
    event('StatefulSet', 'shop/db', 'FailedCreate', 'exceeded quota: compute'),
    crashingPod('shop/cart-0'),
  ];
  const logs = { 'shop/cart-0/app': 'Error: dial tcp 172.30.0.9:5432: connect: connection refused\n' };
  assert.equal(causeQuotes(reportOf({ objects, logs })), ['exceeded quota: compute']);
});

test('--explain gives the terms of the cause, and why each other candidate lost', () => {
  const logs = {
    'shop/cart-0/app': `${jsonLog([3, 2], { error: 'the cache file does not exist' })}Error: unknown flag: --fast\n`,
  };
  const [first, ...others] = reportOf({ objects: [crashingPod('shop/cart-0')], logs }).considered;
  assert.equal(
    [first.subject, first.status, first.terms.map(({ name }) => name), first.score],
    ['Pod shop/cart-0', 'active', ['class', 'level', 'last words', 'extent'], 11],
  );
  assert.is(others[0].why, 'it says less than "Error: unknown flag: --fast"');
});

test.run();
