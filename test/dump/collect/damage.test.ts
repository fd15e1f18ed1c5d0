import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { analyze } from '../../../src/analyze.ts';
import { render } from '../../../src/report/render/index.ts';
import { folderOf } from '../../archive/harness.ts';
import { analyzeFiles, filesOf } from '../../samples/harness.ts';
import { collect, POD_LOG } from '../harness.ts';

const OPERATOR = 'cluster-scoped-resources/config.openshift.io/clusteroperators/dns.yaml';
const FATAL = '2025-03-04T09:00:00Z FATAL cannot start: open /data/db: permission denied\n';
const node = (name, rest) => `- apiVersion: v1\n  kind: Node\n  metadata: {name: ${name}}\n${rest}\n`;
const list = (...items) => `apiVersion: v1\nkind: List\nitems:\n${items.join('')}`;
const objectsOf = ({ objectFiles }) => objectFiles.flatMap(({ objects }) => objects);
const healthy = filesOf('founding/healthy');

test('what a full disk or a crash leaves of an object file is damage', () => {
  const start = 'apiVersion: v1\nkind: ClusterOperator\nmetadata:\n  name: dns\nspec:\n  note: ';
  for (const [content, said] of [
    ['', /^is empty/],
    ['\n', /^is empty/],
    [start.padEnd(4096, 'x'), /^ends in the middle of a line/],
    [start.padEnd(300, '\0'), /^has zeros/],
  ]) {
    for (const sizes of [[Infinity], [7]])
      assert.match(collect({ [OPERATOR]: content }, { sizes }).damage[0].message, said);
  }
  assert.equal(collect({ [OPERATOR]: `${start}x` }).damage, []);
  assert.is(collect({ 'artifacts/nodes.json': '', 'artifacts/machines.json': Buffer.alloc(99) }).damage.length, 2);
});

test('an empty log, and the empty files of gather scripts, are ordinary', () => {
  const empty = [POD_LOG, 'etcd_info/alarm_list.json', 'artifacts/machines.json', 'timestamp'];
  const { damage, blemishes } = collect(Object.fromEntries(empty.map((path) => [path, ''])));
  assert.equal([...damage, ...blemishes], []);
});

test('an emptied file bars a healthy verdict, and a few NUL bytes stay off the first screen', async () => {
  assert.is((await analyzeFiles([...healthy, { path: OPERATOR, content: '' }])).verdict, 'inconclusive');
  const report = await analyzeFiles([...healthy, { path: POD_LOG, content: 'the first line of the log\n\0\0next\n' }]);
  const text = await render(report, 'text');
  assert.is(report.verdict, 'healthy');
  assert.not.match(text, 'findings may be missing');
  assert.match(text, /^FILES[^]*NUL\s+bytes/m);
});

test("a file is read whatever it is called, but a collector's own log is not", async () => {
  for (const name of ['dump.log', 'gather.log', 'must-gather.logs', 'timestamp']) {
    const folder = folderOf({ [name]: FATAL });
    for (const input of [folder, `${folder}/${name}`]) assert.is((await analyze(input)).verdict, 'problems', name);
  }
  const { verdict, findings } = await analyzeFiles([{ path: 'dump.log', content: FATAL }, ...healthy]);
  assert.is(verdict, 'healthy');
  assert.not.match(JSON.stringify(findings), '/data/db');
});

test("an editor's copies are not evidence", () => {
  const copies = ['.app.log.swp', 'app.log~', '#app.log#', '.git/ORIG_HEAD'];
  const { logs, skipped } = collect(Object.fromEntries(copies.map((path) => [path, FATAL])));
  assert.equal([logs, [...skipped.values()]], [[], [4]]);
});

test('an alias or a merge key can point into an earlier item, also of a kind that is not kept', () => {
  const collected = collect({
    'nodes.yaml': list(
      '- kind: ConfigMap\n  metadata:\n    name: a\n  data: &ready\n    phase: Running\n',
      node('b', '  status: *ready'),
      node('c', '  status:\n    <<: *ready\n    own: 1'),
    ),
  });
  assert.equal(collected.damage, []);
  assert.equal(
    objectsOf(collected).map(({ value, cite }) => [value.status, cite(['status']).line]),
    [
      [{ phase: 'Running' }, 12],
      [{ phase: 'Running', own: 1 }, 16],
    ],
  );
});

test('aliases that multiply from item to item are refused', () => {
  const items = Array.from({ length: 30 }, (_, at) => node(`n${at}`, `  spec: &a${at + 1} [${`*a${at}, `.repeat(9)}]`));
  const collected = collect({
    'cluster-scoped-resources/core/nodes.yaml': list(node('n', '  spec: &a0 [x]'), ...items),
  });
  assert.ok(objectsOf(collected).length < 10);
  assert.match(collected.damage[0].message, 'is not valid YAML');
});

test("a NodePool's external infrastructure is no cluster of its own", async () => {
  const pod =
    'apiVersion: v1\nkind: Pod\nmetadata: {name: virt-launcher, namespace: vms}\nstatus: {phase: Succeeded}\n';
  const path = 'external-infra-clusters/nodepool-1/namespaces/vms/core/pods.yaml';
  const [plain, extended] = [await analyzeFiles(healthy), await analyzeFiles([...healthy, { path, content: pod }])];
  assert.is(extended.verdict, 'healthy');
  assert.equal(
    extended.clusters.map(({ name }) => name),
    plain.clusters.map(({ name }) => name),
  );
});

test.run();
