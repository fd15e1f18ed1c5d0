import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  condition,
  crashingPod,
  event,
  hostedCluster,
  jsonLog,
  operator,
  readyNode,
  readyPod,
  reportOf,
  signature,
  waitingPod,
  wellOperator,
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

test.run();
