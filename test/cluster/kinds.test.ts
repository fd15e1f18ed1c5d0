import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { checkExpression } from '../../src/signature/expression.ts';
import { KINDS } from '../../src/signature/kinds.ts';
import {
  ago,
  causeQuotes,
  condition,
  hostedCluster,
  object,
  operator,
  reportOf,
  wellOperator,
} from '../diagnose/scene.ts';

test('every kind has only known keys, and expressions that compile', () => {
  const faults = [...KINDS].flatMap(([name, { conditions = [], dependsOn = [], neededBy = [], ...rest }]) => {
    const relations = [...dependsOn, ...neededBy];
    const strays = [
      ...Object.keys(rest).filter((key) => !/^(?:foundations|look|severity)$/.test(key)),
      ...conditions.flatMap(Object.keys).filter((key) => !/^(?:types|bad|reasons|where|after|severity)$/.test(key)),
      ...relations
        .flatMap(Object.keys)
        .filter((key) => !/^(?:kind|name|namespace|if|where|unless|inferred)$/.test(key)),
      ...conditions.flatMap(({ bad }) => bad).filter((status) => !['True', 'False', 'Unknown'].includes(status)),
    ];
    const expressions = [...conditions, ...relations].flatMap((one) => [
      one.name,
      one.namespace,
      one.if,
      one.where,
      one.unless,
    ]);
    const broken = expressions
      .filter((one) => one !== undefined && one !== '*')
      .flatMap((one) => checkExpression(one, ['self', 'says', 'other', 'otherSays', 'down', 'older']) ?? []);
    return [...strays, ...broken].map((fault) => `${name}: ${fault}`);
  });
  assert.equal(faults, []);
});

const available = condition('Available', 'True', 500);
const hosted = (...conditions) => hostedCluster('demo', [available, ...conditions]);
const check = (failures) =>
  object('PodNetworkConnectivityCheck', 'openshift-network-diagnostics/a-to-b', {
    conditions: [condition('Reachable', 'False', 240, 'failed to establish a TCP connection: i/o timeout')],
    failures,
  });
const extension = (reason, message) =>
  object('ClusterExtension', 'quay', { conditions: [condition('Progressing', 'True', 240, message, reason)] });
const custom = (id, message, minutes = 60) =>
  object(
    'Widget',
    id,
    { conditions: [condition('Ready', 'False', minutes, message)] },
    { apiVersion: 'example.com/v1' },
  );

const FAULTS = {
  'an operator that has been Unknown for days': [
    operator('dns', condition('Available', 'Unknown', 9000, 'No data.')),
    'No data.',
  ],
  "a platform's own condition of a hosted cluster": [
    hosted(condition('AzurePrivateLinkServiceAvailable', 'False', 90, 'the subnet is full')),
    'the subnet is full',
  ],
  'a failed etcd backup': [
    hosted(condition('EtcdBackupSucceeded', 'False', 90, 'the bucket is missing', 'BackupFailed')),
    'the bucket is missing',
  ],
  'a connectivity check that goes on failing': [
    check([{ time: ago(1) }]),
    'failed to establish a TCP connection: i/o timeout',
  ],
  'an extension that keeps retrying': [
    extension('Retrying', 'no bundles found for package "quay"'),
    'no bundles found for package "quay"',
  ],
  'a Machine that a hook keeps from being deleted': [
    object(
      'Machine',
      'clusters-demo/a',
      { conditions: [condition('Deleting', 'True', 90, 'Waiting for pre-terminate hooks')] },
      { metadata: { deletionTimestamp: ago(90) } },
    ),
    'Waiting for pre-terminate hooks',
  ],
  'a custom resource that says that it failed': [
    custom('shop/a', 'failed to issue: the zone is locked'),
    'failed to issue: the zone is locked',
  ],
};

for (const [name, [faulty, quote]] of Object.entries(FAULTS))
  test(`fault: ${name}`, () => assert.equal(causeQuotes(reportOf({ objects: [wellOperator, faulty] })), [quote]));

const NO_FAULT = {
  'an operator that has just started': operator('dns', condition('Available', 'Unknown', 2)),
  'an etcd backup under way': hosted(condition('EtcdBackupSucceeded', 'False', 90, 'Running.', 'BackupInProgress')),
  'a key service that is not configured': hosted(
    condition('ValidAWSKMSConfig', 'Unknown', 500, 'AWS KMS is not configured'),
  ),
  'a connectivity check whose target went long ago': check([{ time: ago(200) }]),
  'an extension in its steady state': extension('Succeeded', 'desired state reached'),
  'a stopped virtual machine': object('VirtualMachine', 'shop/vm', {
    printableStatus: 'Stopped',
    conditions: [condition('Ready', 'False', 500, 'VMI does not exist', 'VMINotExists')],
  }),
  'a custom resource that only lacks something': custom('shop/a', 'the instance does not exist'),
  'a custom resource that failed a moment ago': custom('shop/a', 'failed to issue: the zone is locked', 2),
  'a custom resource that a healthy operator answers for': custom('openshift-insights/a', 'the daemon issued an error'),
  'a run that failed for good yesterday': object('Backup', 'shop/a', {
    conditions: [condition('Failed', 'True', 900, 'failed to list')],
  }),
  'a pod behind a scheduling gate': object('Pod', 'batch/a', {
    phase: 'Pending',
    conditions: [condition('PodScheduled', 'False', 500, 'Scheduling is blocked', 'SchedulingGated')],
  }),
  'a release that still names operators which have just recovered': object('ClusterVersion', 'version', {
    conditions: [
      condition('Failing', 'True', 7, 'Cluster operator insights is not available', 'ClusterOperatorNotAvailable'),
    ],
  }),
};

for (const [name, harmless] of Object.entries(NO_FAULT))
  test(`no fault: ${name}`, () => assert.is(reportOf({ objects: [wellOperator, harmless] }).verdict, 'healthy'));

test('a custom kind is named with its group in a command, and its cause is only possible', () => {
  const [cause] = reportOf({ objects: [custom('shop/a', 'failed to issue: the zone is locked')] }).findings;
  assert.equal(
    [cause.confidence, cause.remedy],
    ['possible', 'Read its state and events: `oc describe widget.example.com a -n shop`'],
  );
});

test.run();
