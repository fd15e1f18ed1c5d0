import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CLUSTER_ID, dumpOf, etcdLog, fsync, version } from '../checks/harness.ts';
import { condition, event, object, operator, wellOperator } from '../diagnose/scene.ts';
import { folderOf } from '../signature/harness.ts';
import { cli, complaint, QUIET_LOG, reportFrom } from './harness.ts';

const MESSAGE = 'see `rm -rf /` <script>x</script> at 10.1.2.3 password=hunter2222';
const blocked = () =>
  dumpOf(
    [
      version('4.19.5', { spec: { channel: '' } }),
      wellOperator,
      operator('olm', condition('Available', 'True', 500), condition('Upgradeable', 'False', 50, MESSAGE)),
      event('Node', 'worker-xyz', 'Rebooted', MESSAGE, { first: 90, last: 90, count: 1 }),
    ],
    etcdLog('a', [fsync(300, '9s')]),
  );

test('the report lists what failed or warns, and the cluster id, under the same verdict', () => {
  const { verdict, checks, clusters } = reportFrom([blocked()]);
  assert.equal([verdict, clusters[0].id], ['healthy', CLUSTER_ID]);
  assert.equal(
    checks.map(({ id, status }) => `${status} ${id}`),
    ['failed upgrade-upgradeable', 'warning etcd-slow-fsyncs', 'warning configuration-update-channel'],
  );
  const ignoring = ['--ignore', 'etcd-slow-fsyncs', '--ignore', 'configuration-update-channel'];
  assert.is(reportFrom([blocked(), ...ignoring]).checks.length, 1);
});

test('--exit-code tells a failure from a warning, and from having seen nothing', () => {
  const statusOf = (...args) => cli(['check', ...args, '--exit-code']).status;
  assert.equal(
    [statusOf(blocked()), statusOf(blocked(), 'etcd'), statusOf(folderOf({ 'a.log': QUIET_LOG }))],
    [1, 0, 3],
  );
  assert.is(cli(['check', blocked()]).status, 0);
  assert.is(statusOf(dumpOf([version()], { 'cluster-scoped-resources/core/nodes/a.yaml': 'kind: [' })), 3);
});

test('every format is masked, and keeps text from the dump as text', () => {
  const dump = blocked();
  for (const format of ['text', 'json', 'ndjson', 'markdown', 'jira', 'html']) {
    const [checked, dated] = ['check', 'timeline'].map((command) => cli([command, dump, '-f', format]).stdout);
    assert.match(checked, 'Upgradeable=False');
    assert.match(checked, /FAILED|"failed"/);
    assert.match(dated, '10:30:00');
    assert.match(dated, 'rebooted');
    assert.not.match(checked + dated, 'hunter2222');
    if (format === 'html') assert.not.match(checked + dated, /<script|<code>rm/);
  }
});

test('--anonymize hides the cluster id, nodes and addresses', () => {
  for (const command of [['check'], ['timeline'], []]) {
    const { stdout } = cli([...command, blocked(), '--anonymize', '-f', 'json']);
    assert.match(stdout, 'schemaVersion');
    for (const secret of [CLUSTER_ID, '10.1.2.3', 'worker-xyz']) assert.not.match(stdout, secret);
  }
});

test("a team's own check gets a row, and is never a finding", () => {
  const own = folderOf({
    'team-quota.yaml': `format: 1
id: team-quota
role: check
check: { topic: configuration, name: Quotas, passed: No quota is zero }
title: '{{ quota.metadata.name }} allows no pod'
severity: error
match:
  quota: { object: { kind: ResourceQuota }, where: quota.spec.hard.pods == '0', quote: quota.spec.hard.pods }
`,
  });
  const dump = (pods) =>
    dumpOf([version(), wellOperator, object('ResourceQuota', 'shop/q', {}, { spec: { hard: { pods } } })]);
  const rowIn = ({ checks }) =>
    checks.filter(({ id }) => id === 'team-quota').map(({ status, title }) => `${status}: ${title}`);
  const checked = (input) => rowIn(JSON.parse(cli(['check', input, '--signatures', own, '-f', 'json']).stdout));
  assert.equal([dump('0'), dump('5'), blocked()].flatMap(checked), [
    'failed: q allows no pod',
    'passed: No quota is zero',
    'not-checked: Quotas',
  ]);
  const report = reportFrom([dump('0'), '--signatures', own]);
  assert.equal([report.verdict, report.findings, rowIn(report)], ['healthy', [], ['failed: q allows no pod']]);
});

test('a mistake is named, with what would do', () => {
  const dump = blocked();
  assert.match(complaint(['check', dump, 'upgarde']), 'did you mean "upgrade"');
  assert.match(complaint(['check', dump, '--to', 'next']), '--to takes an OpenShift version');
  assert.match(complaint(['check', dump, '--cluster', 'x']), 'it has cluster');
  assert.match(complaint(['timeline', dump, '--node', 'worker']), 'it has worker-xyz');
  assert.match(complaint(['timeline', dump, '--around', 'noon']), '--around takes a time');
});

test('both commands have help and completion', () => {
  assert.match(cli(['check', '--help']).stdout, '--to');
  assert.match(
    cli(['--get-yargs-completions', 'analyze', 'timeline', '--aro'], { env: { SHELL: '/bin/bash' } }).stdout,
    '--around',
  );
  assert.match(
    cli(['--get-yargs-completions', 'analyze', ''], { env: { SHELL: '/bin/bash' } }).stdout,
    /^check[\s\S]*^timeline/m,
  );
});

test.run();
