import { gzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { samplePath } from '../samples/harness.ts';
import { askLogs, dumpOf, object, SECRET } from './harness.ts';

const at = (clock) => `2026-03-04T${clock}:00.000000000Z`;
const pod = (name, namespace, containers, fields) =>
  object('v1', 'Pod', name, { namespace, spec: { containers: containers.map((one) => ({ name: one })) }, ...fields });
const WEB = 'namespaces/shop/pods/web-0';
const DUMP = dumpOf({
  [`${WEB}/web-0.yaml`]: pod('web-0', 'shop', ['web', 'proxy'], {
    status: { containerStatuses: [{ name: 'web', restartCount: 1 }] },
  }),
  [`${WEB}/web/web/logs/current.log`]: `${at('11:50')} four\n${at('11:58')} five`,
  [`${WEB}/web/web/logs/previous.log`]: `${at('09:00')} last words\n`,
  [`${WEB}/web/web/logs/rotated/0.log.20260304-080000`]: `${at('07:00')} stdout F first run\n`,
  [`${WEB}/web/web/logs/rotated/1.log.20260304-110000`]: `${at('10:30')} stdout F three\n`,
  [`${WEB}/web/web/logs/rotated/1.log.20260304-100000.gz`]: gzipSync(`${at('09:30')} stdout F two\n`),
  [`${WEB}/proxy/proxy/logs/current.log`]: 'listening\n',
  'namespaces/cp/core/pods/etcd-0.yaml': pod('etcd-0', 'cp', ['etcd', 'etcd-metrics']),
  'namespaces/cp/core/pods/logs/etcd-0-etcd.log':
    '{"ts":"2026-03-04T10:00:00Z","msg":"old"}\n{"ts":"2026-03-04T11:59:00Z","msg":"new"}\n',
  'namespaces/cp/core/pods/logs/etcd-0-etcd-metrics.log': 'metrics\n',
  'namespaces/cp/core/pods/logs/etcd-0-etcd-metrics-previous.log': 'crashed\n',
  'namespaces/a/pods/twin/c/c/logs/current.log': 'a\n',
  'namespaces/b/pods/twin/c/c/logs/current.log': 'b\n',
  'host_service_logs/masters/crio_service.log':
    'Mar 04 11:00:02.000000 m0 crio[1]: pull\n    goes on\nMar 04 11:00:02.000000 m1 crio[1]: other\n',
  'host_service_logs/masters/kubelet_service.log': 'Mar 04 11:00:03.000000 m0 kubenswrapper[2]: ready\n',
  'nodes/m0.lab/m0.lab_logs_kubelet.gz': gzipSync(
    'Mar 04 11:00:01.000000 m0 systemd[1]: Starting\nMar 04 11:00:03.000000 m0 kubenswrapper[2]: ready\n',
  ),
  'nodes/m0.lab/dmesg': '[    1.000000] Linux\n',
});
const linesOf = async (subject, flags) => {
  const { lines, error } = await askLogs(DUMP, subject, { timestamps: false, ...flags });
  return error ?? lines.map((line) => line.replace(/^Mar .*?\]: /, ''));
};

test('a run has its rotated files before it, the oldest first', async () => {
  assert.equal(await linesOf('web-0'), ['two', 'three', 'four', 'five']);
  assert.equal(await linesOf('pod/web-0', { previous: true }), ['first run', 'last words']);
  const { lines, notes } = await askLogs(DUMP, 'sts/web');
  assert.equal([lines[0], notes[0]], [`${at('09:30')} two`, 'Defaulted container "web" out of: web, proxy']);
});

test('--tail and --since cut across files', async () => {
  assert.equal(await linesOf('web-0', { tail: 3 }), ['three', 'four', 'five']);
  assert.equal(await linesOf('web-0', { tail: 0 }), []);
  assert.equal(await linesOf('web-0', { since: '15m' }), ['four', 'five']);
  assert.equal(await linesOf('web-0', { since: '2026-03-04T10:00Z', tail: 9 }), ['three', 'four', 'five']);
  assert.match((await linesOf('etcd-0', { since: '5m' })).join(), /^[^}]*"new"\}$/);
  assert.match(await linesOf('web-0', { container: 'proxy', since: '5m' }), /^--since cannot be used/);
});

test('containers are chosen by name, also where a dash joins it to the pod', async () => {
  assert.equal(await linesOf('etcd-0', { container: 'etcd-metrics' }), ['metrics']);
  assert.equal(await linesOf('etcd-0', { previous: true }), ['crashed']);
  assert.equal(await linesOf('web-0', { allContainers: true, tail: 1 }), [
    '[pod/web-0/web] five',
    '[pod/web-0/proxy] listening',
  ]);
});

test('what exists is named', async () => {
  assert.is(await linesOf('web'), 'the dump has no log of pod "web"; it has web-0, etcd-0, twin');
  assert.is(
    await linesOf('web-0', { container: 'x' }),
    'the dump has no log of container "x" in pod web-0; it has proxy, web',
  );
  assert.is(
    await linesOf('web-0', { container: 'proxy', previous: true }),
    'the dump has no previous log of container proxy in pod web-0',
  );
  assert.is(await linesOf('twin'), '"twin" is in several namespaces; add -n and one of a, b');
  assert.equal(await linesOf('twin', { namespace: 'b' }), ['b']);
  const job = dumpOf({ 'namespaces/a/pods/backup-28829645-x7k2p/c/c/logs/current.log': 'done\n' });
  assert.equal((await askLogs(job, 'job/backup-28829645')).lines, ['done']);
  assert.is(await linesOf('node/m2'), 'the dump has no log of node "m2"; it has m0, m0.lab, m1');
  assert.match(await linesOf('node/m0', { units: ['sshd'] }), /unit "sshd" on node m0; it has crio, dmesg, kubelet$/);
});

test("a node's journal is merged by time, without other nodes' lines and without copies", async () => {
  assert.equal(await linesOf('node/m0.lab'), ['Starting', 'pull', '    goes on', 'ready']);
  assert.equal(await linesOf('node/m0', { units: ['kubelet.service'] }), ['Starting', 'ready']);
  assert.equal(await linesOf('node/m0', { units: ['dmesg'] }), ['[    1.000000] Linux']);
});

test('credentials are masked before the tail is taken, and nothing acts on the terminal', async () => {
  const log = [
    `${at('11:00')} stdout P pass`,
    `${at('11:00')} stdout F word=\x1b[1m${SECRET}\x07`,
    ...[
      'apiVersion: v1',
      'data:',
      '  a: plainword',
      'kind: Secret',
      'metadata: {}',
      '---',
      '- name: DB_PASSWORD',
      '  value: redhat123',
    ].map((line) => `${at('11:01')} stdout F ${line}`),
  ];
  const input = dumpOf({ 'var/log/pods/shop_db_1234/db/0.log': log.join('\n') });
  const { text } = await askLogs(input, 'db');
  assert.not.match(text, new RegExp(`${SECRET}|plainword|redhat123|[\x07\x1b]`));
  assert.match(text, '[Secret withheld]');
  assert.equal((await askLogs(input, 'db', { tail: 1, timestamps: false })).lines, ['  value: [masked]']);
});

test('the logs of other collectors are found', async () => {
  const pods = { 'cluster-info.txt': 'coredns-sj9x824fv2-2q67v', 'cluster-info': 'coredns-sj9x824fv2-2q67v' };
  const [pasted, filed] = await Promise.all(
    Object.entries(pods).map(([name, pod]) => askLogs(samplePath(`layouts/${name}`), pod)),
  );
  assert.ok(filed.lines.length > 0);
  assert.equal(pasted.lines, filed.lines.slice(1, -1));
  const saved = dumpOf({ 'pod.yaml': pod('web-0', 'shop', ['web']), 'web-0.previous.log': 'last words\n' });
  assert.equal((await askLogs(saved, 'web-0', { previous: true })).lines, ['last words']);
  assert.ok(
    (await askLogs(samplePath('layouts/installer'), 'node/bootstrap', { units: ['bootkube'] })).lines.length > 0,
  );
});

test.run();
