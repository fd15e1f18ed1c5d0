import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DEFAULT_LIMITS } from '../../src/archive/limits.ts';
import { check } from '../../src/ask.ts';
import { EtcdLogs, parseDuration } from '../../src/checks/read/etcd-log.ts';
import { folderOf } from '../signature/harness.ts';
import { etcdLog, fsync, raft, rowOf, version } from './harness.ts';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test("Go's durations are read in every unit", () => {
  assert.equal(['1m2.5s', '530.5ms', '2s', '250µs', ''].map(parseDuration), [62_500, 530.5, 2000, 0.25, 0]);
});

test('each member has its count, median, maximum and worst minute, and the slowest line is cited', async () => {
  const lines = [fsync(30, '2s'), fsync(10, '6.5s'), fsync(10, '1s'), fsync(5, '3s')];
  const row = await rowOf('etcd-slow-fsyncs', [version()], {
    ...etcdLog('a', lines),
    ...etcdLog('b', [raft(5, 'ready')]),
  });
  assert.equal([row.status, row.evidence[0].line], ['warning', 2]);
  assert.is(row.detail, 'etcd-a: 4, median 2.5 s, maximum 6.5 s, worst minute 11:50Z with 2\netcd-b: none');
});

test('slow fsyncs fail when they are many and recent', async () => {
  const statusOf = async (lines) => (await rowOf('etcd-slow-fsyncs', [version()], etcdLog('a', lines))).status;
  assert.is(await statusOf([fsync(5, '1.2s')]), 'passed');
  assert.is(await statusOf(times(12, (index) => fsync(60 - index, '2s'))), 'failed');
  assert.is(await statusOf(times(12, (index) => fsync(3000 - index, '2s'))), 'warning');
});

test('a lone log in the older format is checked too, and a slow read index is no apply', async () => {
  const text = [
    '2020-05-01 10:00:01.000000 W | etcdserver: read-only range request "key:a" with result "size:5" took too long (1.5s) to execute',
    '2020-05-01 10:00:02.000000 W | etcdserver: waiting for ReadIndex response took too long, retrying',
    '',
  ].join('\n');
  const { checks } = await check(`${folderOf({ 'etcd.log': text })}/etcd.log`, { topics: ['etcd'] });
  assert.match(checks.find(({ id }) => id === 'etcd-slow-applies').detail, /^etcd.log: 1, median 1.5 s/);
});

test('handovers and a member that merely starts are no sign of trouble', async () => {
  const won = (minutes, term) => raft(minutes, `a1 became leader at term ${term}`);
  const asked = (minutes, term) =>
    raft(minutes, `a1 [term ${term - 1}] received MsgTimeoutNow from b2 and starts an election`);
  const rowFor = (lines) => rowOf('etcd-leader-changes', [version()], etcdLog('a', lines));
  assert.is((await rowFor([won(50, 3), won(40, 4), won(30, 5)])).status, 'warning');
  assert.is((await rowFor([won(500, 3), won(300, 4), won(30, 5)])).status, 'passed');
  assert.is(
    (await rowFor([3, 4, 5].flatMap((term) => [asked(50 - term, term), won(50 - term, term)]))).status,
    'passed',
  );
  assert.match((await rowFor([raft(9, 'raft.node: a1 elected leader b2 at term 8')])).title, /^No leader change/);
});

test('the database is judged against its quota, and ids keep all their digits', async () => {
  const files = (dbSize, inUse) => ({
    'etcd_info/endpoint_status.json': `[{"Endpoint":"e","Status":{"header":{"member_id":15496572367184033116},"dbSize":${dbSize},"leader":15496572367184033117,"dbSizeInUse":${inUse}}}]`,
    'etcd_info/member_list.json':
      '{"members":[{"ID":15496572367184033117,"name":"other"},{"ID":15496572367184033116,"name":"own"}]}',
  });
  const rowFor = (...sizes) => rowOf('etcd-database-size', [version()], files(...sizes));
  const full = await rowFor(8.1e9, 2.1e9);
  assert.equal(
    [full.status, full.detail.split('\n')[0]],
    ['failed', 'own: 8.1 GB of 8.6 GB, 2.1 GB in use (74% unused)'],
  );
  assert.is((await rowFor(2e9, 0.5e9)).status, 'warning');
  assert.is((await rowFor(120e6, 50e6)).status, 'passed');
});

test('without etcdctl, size and quota come from the log', async () => {
  const lines = [
    [50, { msg: 'enabled backend quota', 'quota-size-bytes': 2e9 }],
    [
      5,
      { msg: 'finished scheduled compaction', 'current-db-size-bytes': 1.6e9, 'current-db-size-in-use-bytes': 1.5e9 },
    ],
  ];
  const row = await rowOf('etcd-database-size', [version()], etcdLog('a', lines));
  assert.equal(
    [row.status, row.title],
    ['warning', 'The etcd database is 1.6 GB, 80% of its quota, with 1.5 GB in use'],
  );
});

test('every slow line is counted and placed, however the bytes arrive', () => {
  const line = fc.oneof(fc.integer({ min: 1, max: 9999 }), fc.constantFrom('', 'é noise', '{"msg":"ready"}'));
  fc.assert(
    fc.property(fc.array(line, { maxLength: 40 }), fc.integer({ min: 1, max: 200 }), (lines, step) => {
      const text = lines.map((one) => (typeof one === 'number' ? `{"msg":"slow fdatasync","took":"${one}ms"}` : one));
      const [bytes, logs] = [Buffer.from(text.join('\n')), new EtcdLogs()];
      const reader = logs.open('etcd.log', DEFAULT_LIMITS);
      for (let at = 0; at < bytes.length; at += step) reader.write(bytes.subarray(at, at + step));
      reader.end(true);
      const { durations, slowest } = logs.byPath.get('etcd.log').slow.fsync;
      assert.equal(
        durations,
        lines.filter((one) => typeof one === 'number'),
      );
      assert.is(slowest?.line ?? 0, lines.indexOf(Math.max(...durations)) + 1);
    }),
    { seed: 13, numRuns: 60 },
  );
});

test.run();
