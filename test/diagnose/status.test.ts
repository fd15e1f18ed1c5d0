import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { analyzeFiles } from '../samples/harness.ts';
import {
  ago,
  condition,
  crashingPod,
  event,
  hostedCluster,
  jsonLog,
  object,
  operator,
  readyNode,
  readyPod,
  reportOf,
  signature,
  waitingPod,
  wellOperator,
  withRole,
} from './scene.ts';

const known = signature({ match: { error: { contains: 'the registry answered 502' } } });
const recurring = { ...known, mode: 'recurring' };
const about = (name) => ({ controllerKind: 'HostedCluster', namespace: 'clusters', name });
const errors = (minutes, name = 'demo') => jsonLog(minutes, { ...about(name), error: 'the registry answered 502' });
const healthy = hostedCluster('demo', [condition('Available', 'True', 500)]);
const broken = hostedCluster('demo', [condition('Available', 'False', 500)]);

function roleOf(cluster, log, wanted = known) {
  const report = reportOf({ objects: [cluster], logs: { 'hypershift/operator-6b7f9c5d48-k2x8p/operator': log } }, [
    wanted,
  ]);
  return report.findings.find((finding) => finding.signature === 'known')?.role;
}

test('a recent error about an unhealthy subject is a cause', () => assert.is(roleOf(broken, errors([9, 2])), 'cause'));
test('the same error about a healthy subject is not', () => assert.is(roleOf(healthy, errors([9, 2])), 'past'));
test("yesterday's error does not explain today's fault", () => assert.is(roleOf(broken, errors([1500, 1440])), 'past'));
test('an error about a hosted cluster that is not in the dump is no finding', () =>
  assert.is(roleOf(broken, errors([9, 5, 2], 'other'), recurring), undefined));
test('a recurring error is a cause although its subject is healthy', () =>
  assert.is(roleOf(healthy, errors([50, 20, 2]), recurring), 'cause'));
test("yesterday's burst and one line today do not recur", () =>
  assert.not.equal(roleOf(healthy, errors([1500, 1490, 1480, 1470, 2]), recurring), 'cause'));

test('a success ends an error by its time, not by its place in the file', () => {
  const success = (minutes) => jsonLog([minutes], { ...about('demo'), level: 'info', msg: 'Successfully reconciled' });
  assert.is(roleOf(broken, success(1) + errors([9, 5])), 'past');
  assert.is(roleOf(broken, errors([9, 5]) + success(30)), 'cause');
});

test("a crashed container's last words are live although they have no time", () => {
  const panic = signature({ match: { error: { contains: 'assignment to entry in nil map' } } });
  const log = `panic: assignment to entry in nil map\n\ngoroutine 1 [running]:\n${'main.run()\n\t/src/main.go:28\n'.repeat(40)}`;
  const [first] = reportOf({ objects: [crashingPod('shop/cart-0')], logs: { 'shop/cart-0/app': log } }, [
    panic,
  ]).findings;
  assert.equal([first.signature, first.role], ['known', 'cause']);
});

test('an unknown error in a log raises no alarm on healthy objects', () => {
  const log = jsonLog([30, 20, 10, 5, 1], { error: 'secrets is forbidden' });
  const report = reportOf({ objects: [wellOperator, readyPod('shop/cart-0')], logs: { 'shop/cart-0/app': log } });
  assert.equal(
    [report.verdict, report.setAside.map(({ reason, count }) => [reason, count])],
    ['healthy', [['healthy-subject', 5]]],
  );
});

test('an old refusal on an operator is not blamed for its state now', () => {
  const old = event('ClusterOperator', 'dns', 'FailedCreate', 'pods "dns" is forbidden: the cluster has no nodes', {
    first: 42,
    last: 39,
  });
  const [first] = reportOf({ objects: [operator('dns', condition('Available', 'False', 42)), old] }).findings;
  assert.is(first.title, 'ClusterOperator dns is not available');
});

test('a change of status that quotes an old message matches no signature', () => {
  const change = event(
    'Pod',
    'shop/cart-0',
    'OperatorStatusChanged',
    'changed from "the registry answered 502" to "All is well"',
  );
  assert.equal(
    reportOf({ objects: [waitingPod('shop/cart-0', 40), change] }, [known]).findings.map(
      (finding) => finding.signature,
    ),
    [null],
  );
});

test('what is set aside is listed on request, with its reason', () => {
  const objects = [
    readyNode('a'),
    readyPod('shop/cart-0'),
    event('Pod', 'shop/cart-9', 'Failed', 'pull failed'),
    event('Pod', 'shop/cart-0', 'Failed', 'mount failed', { first: 400, last: 300 }),
  ];
  const listed = reportOf({ objects }, [], true).setAside.map(({ reason, items }) => [reason, items[0].template]);
  assert.equal(listed, [
    ['old', 'mount failed'],
    ['gone', 'pull failed'],
  ]);
});

const POD = 'namespaces/shop/pods/cart-0';
const crashing = { path: `${POD}/cart-0.yaml`, content: JSON.stringify(crashingPod('shop/cart-0')) };
const logged = (minutes, line) => `${ago(minutes)} ${line}\n`;

test('the end of a rotated log is no last word', async () => {
  const { findings } = await analyzeFiles(
    [
      crashing,
      {
        path: `${POD}/app/app/logs/rotated/0.log.20260225-101500`,
        content: logged(9000, 'Error: the certificate has expired'),
      },
      { path: `${POD}/app/app/logs/previous.log`, content: logged(2, 'Error: the cache file does not exist') },
    ],
    { builtIn: false },
  );
  assert.is(findings[0].evidence[0].text, 'Error: the cache file does not exist');
});

test("a failing container's log outlasts the budget, and the report says what did not", async () => {
  const word = (number) => number.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit]);
  const lines = (count, minutes) =>
    Array.from({ length: count }, (_, index) => logged(minutes, `Error: lost ${word(index + 99)} now`)).join('');
  const crowd = Array.from({ length: 250 }, (_, index) => ({
    path: `namespaces/old/pods/web-${index}/app/app/logs/current.log`,
    content: lines(250, 9000),
  }));
  const own = {
    path: `${POD}/app/app/logs/previous.log`,
    content: logged(3, 'Error: open /data: permission denied') + lines(200, 2) + lines(200, 2),
  };
  const { considered, unchecked } = await analyzeFiles([crashing, own, ...crowd], { builtIn: false, explain: true });
  assert.match(JSON.stringify(considered), 'permission denied');
  assert.match(unchecked.map(({ what }) => what).join(), /in 250 of 251 logs, were counted but not kept/);
});

test('a ready container that last ended with its node is not crashing', () => {
  const lastState = { terminated: { exitCode: 255, reason: 'Error', finishedAt: ago(6) } };
  const containerStatuses = [{ name: 'app', ready: true, restartCount: 5, lastState }];
  const pod = object('Pod', 'shop/web-0', { conditions: [condition('Ready', 'True', 4)], containerStatuses });
  const rebooted = event('Pod', 'shop/web-0', 'SandboxChanged', 'Pod sandbox changed', {
    first: 5,
    last: 5,
    count: 1,
    type: 'Normal',
  });
  assert.is(reportOf({ objects: [wellOperator, pod] }).verdict, 'problems');
  assert.is(reportOf({ objects: [wellOperator, pod, rebooted] }).verdict, 'healthy');
});

test('a KubeletConfig is judged by its last condition, however young', () => {
  const verdictOf = (...types) => {
    const conditions = types.map((type) => condition(type, 'True', 2, type === 'Failure' ? 'Error: no pool' : ''));
    return reportOf({ objects: [wellOperator, object('KubeletConfig', 'large', { conditions })] }).verdict;
  };
  assert.is(verdictOf('Success', 'Failure'), 'problems');
  assert.is(verdictOf('Failure', 'Success'), 'healthy');
});

test('a young operator install that has failed once says so', () => {
  const status = { phase: 'Installing', conditions: [{ phase: 'Failed' }, { phase: 'Installing' }] };
  const version = object('ClusterServiceVersion', 'shop/cart.v1', status, { metadata: { creationTimestamp: ago(7) } });
  assert.match(
    reportOf({ objects: [wellOperator, version] }).findings[0].title,
    'has failed before, and is trying again',
  );
});

test('a refusal that a later event has ended does not explain what fails now', () => {
  const set = (reason, message, minutes, type) =>
    event('ReplicaSet', 'shop/cart-7c9d', reason, message, { first: minutes, last: minutes, type });
  const objects = [
    object('Deployment', 'shop/cart', { conditions: [condition('Available', 'False', 15)] }),
    set('FailedCreate', 'pods is forbidden: serviceaccount "cart" not found', 15),
    set('SuccessfulCreate', 'Created pod: cart-7c9d-x7k2p', 14, 'Normal'),
  ];
  assert.equal(
    withRole(reportOf({ objects }), 'cause').map(({ title }) => title),
    ['Deployment shop/cart has no ready pod'],
  );
});

test('a log saved under the name of its workload is that of its pod', async () => {
  const table =
    'NAME                    READY   STATUS             RESTARTS   AGE\ncart-5d8f7c9b6d-x7k2p   0/1     CrashLoopBackOff   9          24m\n';
  const files = [
    { path: 'pods.txt', content: table },
    { path: 'logs/cart.previous.log', content: 'Error: unknown flag: --fast\n' },
  ];
  const [cause] = (await analyzeFiles(files, { builtIn: false })).findings;
  assert.equal([cause.subject, cause.confidence], ['Pod cart-5d8f7c9b6d-x7k2p', 'likely']);
});

test('healthy pods alone do not make a cluster healthy', () => {
  assert.is(reportOf({ objects: [readyNode('a'), readyPod('shop/cart-0')] }).verdict, 'inconclusive');
});

test.run();
