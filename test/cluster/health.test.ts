import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  ago,
  condition,
  crashingPod,
  event,
  hostedCluster,
  object,
  operator,
  readyNode,
  reportOf,
  waitingPod,
  wellOperator,
  withRole,
} from '../diagnose/scene.ts';

const created = (minutes) => ({ metadata: { creationTimestamp: ago(minutes) } });
const failedJob = (minutes) =>
  object('Job', 'shop/import', {
    conditions: [condition('Failed', 'True', minutes, 'Job has reached the specified backoff limit')],
  });
const nodePool = (replicas, ...conditions) =>
  object('NodePool', 'clusters/pool', { replicas, conditions }, { spec: { replicas: 2 } });
const loadBalancer = (minutes) =>
  object('Service', 'shop/web', { loadBalancer: {} }, { spec: { type: 'LoadBalancer' }, ...created(minutes) });
const request = (minutes) =>
  object(
    'CertificateSigningRequest',
    'csr-a',
    {},
    { spec: { signerName: 'kubernetes.io/kubelet-serving' }, ...created(minutes) },
  );
const claim = object('PersistentVolumeClaim', 'shop/data', { phase: 'Pending' });
const rebooting = { metadata: { annotations: { 'machineconfiguration.openshift.io/state': 'Working' } } };
const silent = (minutes, rest) =>
  object(
    'Node',
    'worker-b',
    { conditions: [condition('Ready', 'Unknown', minutes, 'Kubelet stopped posting node status.')] },
    rest,
  );

const FAULTS = {
  'a pod that has waited 15 minutes': [[waitingPod('shop/cart-0', 15)], 'Pod shop/cart-0 has not started'],
  'a crash loop': [[crashingPod('shop/cart-0')], 'Pod shop/cart-0 keeps crashing'],
  'a degraded operator': [[operator('dns', condition('Degraded', 'True', 1))], 'ClusterOperator dns is degraded'],
  'an operator that has progressed for 40 minutes': [
    [operator('dns', condition('Progressing', 'True', 40))],
    'ClusterOperator dns is stuck rolling out',
  ],
  'a node that stopped reporting': [[silent(3)], 'Node worker-b is not ready'],
  'a Job that has just failed': [[failedJob(5)], 'Job shop/import has failed'],
  'a NodePool without its nodes': [
    [nodePool(0, condition('Ready', 'False', 45))],
    'NodePool clusters/pool has 0 of 2 nodes',
  ],
  'a load balancer without an address': [[loadBalancer(30)], 'Service shop/web has no load balancer address'],
  'a request that nobody approves': [[request(30)], 'CertificateSigningRequest csr-a is waiting for approval'],
  'a claim that waits for its provisioner': [
    [
      claim,
      event('PersistentVolumeClaim', 'shop/data', 'ExternalProvisioning', 'waiting for a volume to be created', {
        type: 'Normal',
      }),
    ],
    'PersistentVolumeClaim shop/data is not bound',
  ],
  'a hosted cluster that is still down after an hour': [
    [hostedCluster('demo', [condition('Available', 'False', 60)], 60)],
    'HostedCluster clusters/demo is not available',
  ],
};

for (const [name, [objects, title]] of Object.entries(FAULTS)) {
  test(`fault: ${name}`, () => {
    assert.equal(
      withRole(reportOf({ objects: [readyNode('worker-a'), objects].flat() }), 'cause').map((cause) => cause.title),
      [title],
    );
  });
}

const IN_PROGRESS = {
  'a pod that has waited 3 minutes': waitingPod('shop/cart-0', 3),
  'an operator that has progressed for 5 minutes': operator('dns', condition('Progressing', 'True', 5)),
  'a node that reboots into a new configuration': silent(3, rebooting),
  'a NodePool that is 5 minutes into scaling': nodePool(1, condition('Ready', 'False', 5)),
  'a ready NodePool that is short of nodes': nodePool(1, condition('Ready', 'True', 500)),
  'a new load balancer': loadBalancer(2),
  'a new request': request(1),
  'a hosted cluster 6 minutes into its install': hostedCluster(
    'demo',
    [condition('Available', 'False', 6, 'Kube APIServer deployment not found')],
    6,
  ),
};

for (const [name, young] of Object.entries(IN_PROGRESS)) {
  test(`in progress: ${name}`, () => {
    const report = reportOf({ objects: [wellOperator, young] });
    assert.equal([report.verdict, ...report.findings.map(({ noteKind }) => noteKind)], ['healthy', 'in-progress']);
  });
}

const NO_FAULT = {
  'a Job that failed yesterday': failedJob(500),
  'a claim that no pod has asked for': claim,
  'a NodePool with its nodes that never reached ignition': nodePool(
    2,
    condition('Ready', 'True', 500),
    condition('ReachedIgnitionEndpoint', 'False', 500),
  ),
  'an operator that only blocks updates': operator('dns', condition('Upgradeable', 'False', 500)),
  'a copied ClusterServiceVersion': object('ClusterServiceVersion', 'shop/db.v1', {
    phase: 'Pending',
    reason: 'Copied',
  }),
  'a kind whose conditions have no known meaning': object('Widget', 'shop/a', {
    conditions: [condition('Ready', 'False', 500)],
  }),
};

for (const [name, harmless] of Object.entries(NO_FAULT)) {
  test(`no fault: ${name}`, () => assert.is(reportOf({ objects: [wellOperator, harmless] }).verdict, 'healthy'));
}

test("config.openshift.io's Node is not counted as a node", () => {
  const report = reportOf({
    objects: [readyNode('worker-a'), object('Node', 'cluster', {}, { apiVersion: 'config.openshift.io/v1' })],
  });
  assert.equal(report.clusters[0].health, [{ what: 'nodes', healthy: 1, total: 1 }]);
});

test('a young install is a fault once its configuration is refused', () => {
  const refused = condition('ValidConfiguration', 'False', 2, 'spec.networking is invalid: the ranges overlap');
  assert.is(reportOf({ objects: [hostedCluster('demo', [refused], 2)] }).verdict, 'problems');
});

test('a kind that is named like a property of every object is judged as any unknown kind', () => {
  const odd = object('constructor', 'shop/a', { conditions: [condition('Ready', 'False', 500)] });
  const { findings } = reportOf({ objects: [readyNode('worker-a'), odd] });
  assert.equal(
    findings.map(({ role, title }) => [role, title]),
    [['note', 'constructor shop/a is not ready']],
  );
});

const runOf = (cronJob, id, minutes, status) =>
  object('Job', id, status, {
    metadata: { creationTimestamp: ago(minutes), ownerReferences: [{ kind: 'CronJob', name: cronJob }] },
  });

test("only a later success of the same CronJob ends a run's failure", () => {
  const failed = runOf('backup', 'shop/backup-1', 200, { conditions: [condition('Failed', 'True', 190)] });
  const verdictBeside = (cronJob, id, minutes) =>
    reportOf({ objects: [wellOperator, failed, runOf(cronJob, id, minutes, { completionTime: ago(minutes - 1) })] })
      .verdict;
  assert.is(verdictBeside('backup', 'shop/backup-2', 100), 'healthy');
  assert.is(verdictBeside('backup', 'shop/backup-0', 300), 'problems');
  assert.is(verdictBeside('backup', 'other/backup-2', 100), 'problems');
  assert.is(verdictBeside('import', 'shop/import-2', 100), 'problems');
});

const requestOf = (node, minutes, status) =>
  object('CertificateSigningRequest', `csr-${minutes}`, status, {
    ...created(minutes),
    spec: { username: `system:node:${node}`, signerName: 'kubernetes.io/kubelet-serving' },
  });

test('only a later approval for the same node supersedes a pending request', () => {
  const verdictBeside = (node, minutes) => {
    const approved = requestOf(node, minutes, { conditions: [condition('Approved', 'True', minutes)] });
    return reportOf({ objects: [wellOperator, requestOf('worker-a', 60, {}), approved] }).verdict;
  };
  assert.is(verdictBeside('worker-a', 30), 'healthy');
  assert.is(verdictBeside('worker-a', 90), 'problems');
  assert.is(verdictBeside('worker-b', 30), 'problems');
});

test.run();
