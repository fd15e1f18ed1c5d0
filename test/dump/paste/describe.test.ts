import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readPaste } from '../../../src/dump/paste/read.ts';
import { POD_DESCRIPTION, POOL_DESCRIPTION, texts, values } from './texts.ts';

test("a Service's port is read although it has no name", () => {
  const [service] = readPaste(
    'Name:  web\nPort:  <unset>  80/TCP\nTargetPort:  8080/TCP\nSession Affinity:  None\n',
  ).objects;
  assert.equal(service.value.spec.ports, [{ port: 80, protocol: 'TCP', targetPort: 8080 }]);
});

test('a pod description gives container states, conditions and events about the pod', () => {
  const [pod, event] = readPaste(POD_DESCRIPTION).objects;
  assert.equal(pod.value.status, {
    phase: 'Running',
    conditions: [{ type: 'Ready', status: 'False' }],
    containerStatuses: [
      {
        name: 'cart',
        image: 'registry.example.test/cart:2',
        state: { waiting: { reason: 'CrashLoopBackOff' } },
        lastState: {
          terminated: {
            reason: 'Error',
            message: 'open /data/ledger: permission denied',
            exitCode: 3,
            finishedAt: '2026-03-03T10:15:00Z',
          },
        },
        ready: false,
        restartCount: 7,
      },
    ],
  });
  assert.is(pod.value.spec.nodeName, 'worker-b');
  assert.equal(pod.locate(['status', 'containerStatuses', 0, 'lastState', 'terminated', 'message']), { line: 12 });
  assert.equal(event.value.involvedObject, { kind: 'Pod', name: 'cart-0', namespace: 'shop' });
  assert.equal(texts(POD_DESCRIPTION), []);
});

test("a volume's type makes no condition", () => {
  const text = POD_DESCRIPTION.replace(/Conditions:\n.*\n.*\n/, '');
  assert.is(values(text)[0].status.conditions, undefined);
});

test("a container's script and an annotation's JSON neither end the description nor become lines", () => {
  const script = '    Command:\n      set -e\n\n      echo "error: no ledger found"\n    State:';
  const text = POD_DESCRIPTION.replace('    State:', script).replace(
    'Status:',
    'Annotations:  [{\n    "a": 1\n}]\nStatus:',
  );
  assert.equal(values(text), values(POD_DESCRIPTION));
  assert.equal(texts(text), []);
});

test('a termination message keeps its unindented lines', () => {
  const text = POD_DESCRIPTION.replace('denied', 'denied\nE0304 10:15:00.000001 1 a.go:1] giving up\n');
  const [{ lastState, restartCount }] = values(text)[0].status.containerStatuses;
  assert.is(
    lastState.terminated.message,
    'open /data/ledger: permission denied\nE0304 10:15:00.000001 1 a.go:1] giving up',
  );
  assert.is(restartCount, 7);
});

test("an event's message takes its later lines but not the sender's next words", () => {
  const text = `${POD_DESCRIPTION.replace('container\n', 'container\nsecond line\n')}\nOutput: mount refused\nAny idea?`;
  assert.equal(
    values(text)
      .slice(1)
      .map(({ message }) => message),
    ['Back-off restarting failed container\nsecond line', 'Image is present\nOutput: mount refused'],
  );
  assert.equal(texts(text), ['Any idea?']);
});

test('a custom resource is rebuilt in camel case', () => {
  const [pool] = values(POOL_DESCRIPTION);
  assert.equal(
    [pool.kind, pool.spec, pool.status.version],
    ['NodePool', { clusterName: 'demo', replicas: 2 }, '4.17.3'],
  );
  assert.equal(pool.status.conditions, [
    {
      lastTransitionTime: '2026-03-04T10:00:00Z',
      message: 'Launch: the subnet has no free address',
      reason: 'LaunchFailed',
      status: 'False',
      type: 'AllMachinesReady',
    },
    { lastTransitionTime: '2026-03-04T09:00:00Z', status: 'True', type: 'ValidReleaseImage' },
  ]);
});

test("a node's conditions table and annotations are read", () => {
  const [node] = values(`Name:               n1
Roles:              worker
Annotations:        machineconfiguration.openshift.io/state: Degraded
                    machineconfiguration.openshift.io/reason: unexpected on-disk state
Unschedulable:      true
Conditions:
  Type    Status  LastHeartbeatTime                 LastTransitionTime                Reason           Message
  ----    ------  -----------------                 ------------------                ------           -------
  Ready   False   Wed, 04 Mar 2026 10:15:00 +0000   Wed, 04 Mar 2026 09:00:00 +0000   KubeletNotReady  PLEG is not healthy`);
  assert.equal([node.kind, node.spec.unschedulable], ['Node', true]);
  assert.is(node.metadata.annotations['machineconfiguration.openshift.io/reason'], 'unexpected on-disk state');
  assert.equal(node.status.conditions, [
    {
      type: 'Ready',
      status: 'False',
      lastHeartbeatTime: '2026-03-04T10:15:00Z',
      lastTransitionTime: '2026-03-04T09:00:00Z',
      reason: 'KubeletNotReady',
      message: 'PLEG is not healthy',
    },
  ]);
});

test('scraps take their kind from the command, or have none', () => {
  const scrap = 'Status:   Failed\nReason:   Stopped\nMessage:  the disk is gone';
  const status = { phase: 'Failed', reason: 'Stopped', message: 'the disk is gone' };
  assert.equal(values(`${scrap}\n--\n${scrap}`), Array(2).fill({ kind: '', metadata: { name: '' }, status }));
  assert.equal(values(`$ oc describe pod/p | grep -A2 Status\n${scrap}`)[0].metadata, { name: 'p' });
  assert.equal(values('Warning  Failed  3m  kubelet  no such image')[0].involvedObject, {});
});

test('a lone message, and an error in a field without meaning, stay lines', () => {
  assert.equal(texts('Message: the disk is gone'), ['Message: the disk is gone']);
  assert.equal(texts(`${POOL_DESCRIPTION}\n  Note:  sync failed twice`), ['Note:  sync failed twice']);
});

test('two descriptions in a row are two objects', () => {
  assert.equal(
    values(`${POOL_DESCRIPTION}\n\n\n${POOL_DESCRIPTION.replace('blue', 'red')}`).map(({ metadata }) => metadata.name),
    ['blue', 'red'],
  );
});

test.run();
