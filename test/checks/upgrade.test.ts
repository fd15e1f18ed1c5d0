import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { check } from '../../src/ask.ts';
import { isExposed, riskRules } from '../../src/checks/topics/risks.ts';
import { readTable } from '../../src/defects/tables.ts';
import { checkExpression } from '../../src/signature/expression.ts';
import { condition, hostedCluster, object, operator } from '../diagnose/scene.ts';
import { dumpOf, ofGroup, rowOf, version } from './harness.ts';

const statusOf = async (id, objects, to) => (await rowOf(id, objects, {}, { to })).status;

test('an input that holds nothing passes nothing', async () => {
  const { checks } = await check(dumpOf([], { 'notes.txt': 'E0304 10:00:00.000000 1 main.go:5] it broke\n' }));
  assert.ok(checks.length > 25);
  assert.equal(
    checks.filter(({ status }) => status !== 'not-checked'),
    [],
  );
});

test('a pasted operator can fail the check of all operators, but not pass it', async () => {
  const pasted = (status) => ({ 'pasted.json': JSON.stringify(operator('olm', condition('Upgradeable', status, 50))) });
  assert.is((await rowOf('upgrade-upgradeable', [], pasted('False'))).status, 'failed');
  assert.is((await rowOf('upgrade-upgradeable', [], pasted('True'))).status, 'not-checked');
});

test('Upgradeable=False holds back a minor, and only overrides a patch too', async () => {
  const blocking = operator('olm', condition('Upgradeable', 'False', 50, 'odf is incompatible', 'Incompatible'));
  const row = await rowOf('upgrade-upgradeable', [version(), blocking]);
  assert.equal([row.status, row.evidence[0].text], ['failed', 'message: odf is incompatible']);
  assert.is(await statusOf('upgrade-upgradeable', [version(), blocking], '4.18.9'), 'passed');
  const overridden = version('4.18.5', {
    spec: { overrides: [{ unmanaged: true }] },
    status: { conditions: [condition('Upgradeable', 'False', 50, 'overrides are set')] },
  });
  assert.is(await statusOf('upgrade-upgradeable', [overridden], '4.18.9'), 'failed');
});

test('the path goes forward, one minor at a time', async () => {
  const paths = { '4.17': 'failed', '4.18.2': 'failed', '4.18.9': 'passed', '4.19': 'passed', '4.20.1': 'warning' };
  for (const [to, status] of Object.entries(paths))
    assert.is(await statusOf('upgrade-path', [version()], to), status, to);
});

test('only a gate of the running minor needs its acknowledgement', async () => {
  const maps = (acks) => [
    version(),
    object('ConfigMap', 'openshift-config-managed/admin-gates', undefined, {
      data: { 'ack-4.18-apis': 'Migrate.', 'ack-4.15-old': 'Old.' },
    }),
    object('ConfigMap', 'openshift-config/admin-acks', undefined, { data: acks }),
  ];
  const row = await rowOf('upgrade-acknowledgements', maps({}));
  assert.equal([row.status, row.detail.split('\n')[0]], ['failed', 'ack-4.18-apis: Migrate.']);
  assert.is(await statusOf('upgrade-acknowledgements', maps({ 'ack-4.18-apis': 'true' })), 'passed');
});

test('a removed API fails for a caller that must migrate, and only if the update removes it', async () => {
  const count = (removedInRelease, username) => {
    const byUser = [{ username, userAgent: 'tool/1', requestCount: 7, byVerb: [{ verb: 'list', requestCount: 7 }] }];
    const last24h = [{ requestCount: 7, byNode: [{ byUser }] }];
    return [
      version(),
      object('APIRequestCount', 'flows.v1beta3.example', { removedInRelease, requestCount: 7, last24h }),
    ];
  };
  const row = await rowOf('upgrade-removed-apis', count('1.32', 'ci-bot'));
  assert.equal(
    [row.status, row.detail],
    ['failed', 'flows.v1beta3.example, removed in 4.19: 7 requests by ci-bot (tool)'],
  );
  assert.is(await statusOf('upgrade-removed-apis', count('1.32', 'system:kube-controller-manager')), 'warning');
  assert.is(await statusOf('upgrade-removed-apis', count('1.26', 'ci-bot')), 'passed');
  assert.is(await statusOf('upgrade-removed-apis', count('1.33', 'ci-bot')), 'passed');
  assert.is(await statusOf('upgrade-removed-apis', count('1.33', 'ci-bot'), '4.20'), 'failed');
});

test("an operator's highest version is read from either annotation", async () => {
  const property = { type: 'olm.maxOpenShiftVersion', value: '4.18' };
  for (const annotations of [
    { 'olm.properties': JSON.stringify([property]) },
    { 'operatorframework.io/properties': JSON.stringify({ properties: [property] }) },
  ]) {
    const objects = [
      version(),
      object('ClusterServiceVersion', 'storage/odf.v4.17', {}, { metadata: { annotations } }),
    ];
    assert.is((await rowOf('upgrade-operator-limits', objects)).title, 'odf.v4.17 does not support 4.19');
    assert.is(await statusOf('upgrade-operator-limits', objects, '4.18.9'), 'passed');
  }
});

test('a budget fails when no number of healthy pods would open it', async () => {
  const budget = (status) => [
    version(),
    object('PodDisruptionBudget', 'shop/cart; id', { disruptionsAllowed: 0, ...status }),
  ];
  const row = await rowOf(
    'upgrade-disruption-budgets',
    budget({ expectedPods: 2, desiredHealthy: 2, currentHealthy: 2 }),
  );
  assert.is(row.status, 'failed');
  assert.match(row.remedy, 'poddisruptionbudget <name> -n shop');
  assert.is(
    await statusOf('upgrade-disruption-budgets', budget({ expectedPods: 3, desiredHealthy: 2, currentHealthy: 2 })),
    'passed',
  );
  assert.is(await statusOf('upgrade-disruption-budgets', budget({ expectedPods: 0, desiredHealthy: 0 })), 'passed');
});

test('kubelets and NodePools may trail only so far', async () => {
  const nodes = (...kubelets) => [
    version(),
    ...kubelets.map((kubeletVersion, index) => object('Node', `n${index}`, { nodeInfo: { kubeletVersion } })),
  ];
  assert.is(await statusOf('upgrade-kubelet-skew', nodes('v1.31.2', 'v1.31.1')), 'passed');
  assert.is(await statusOf('upgrade-kubelet-skew', nodes('v1.31.2', 'v1.30.1')), 'warning');
  assert.is(await statusOf('upgrade-kubelet-skew', nodes('v1.31.2', 'v1.29.1')), 'failed');
  const hosted = (of) => [
    hostedCluster('demo', []),
    object('NodePool', 'clusters/old', { version: of }, { spec: { clusterName: 'demo' } }),
  ];
  assert.is(await statusOf('upgrade-nodepool-skew', hosted('4.17.1')), 'passed');
  assert.is(await statusOf('upgrade-nodepool-skew', hosted('4.16.1')), 'warning');
  assert.is(await statusOf('upgrade-nodepool-skew', hosted('4.16.1'), '4.20'), 'failed');
  assert.is(await statusOf('upgrade-nodepool-skew', hosted('4.15.1')), 'failed');
});

test('support is judged as of the capture', async () => {
  assert.is((await rowOf('upgrade-support', [version('4.16.3')])).title, 'Maintenance of 4.16 ended on 2025-12-27');
  assert.is(await statusOf('upgrade-support', [version('4.17.3')]), 'warning');
  assert.is(await statusOf('upgrade-support', [version('4.19.3')]), 'passed');
});

const platform = (type) =>
  ofGroup('config.openshift.io', object('Infrastructure', 'cluster', { platformStatus: { type } }));

test('a published risk is named where it applies, and left open where the dump is silent', async () => {
  const detailOn = async (...objects) =>
    (await rowOf('upgrade-risks', [version(), ...objects], {}, { to: '4.19.3' })).detail;
  assert.match(
    await detailOn(platform('GCP')),
    /InvalidArchitecture\w+ \(4.19.3\): applies to this cluster; fixed in 4.19.9/,
  );
  assert.not.match(await detailOn(platform('Azure')), /InvalidArchitecture/);
  assert.match(await detailOn(), /InvalidArchitecture\w+ \(4.19.3\): the dump does not decide it/);
  assert.is(await statusOf('upgrade-risks', [version()], '4.19.999'), 'not-checked');
  assert.is(await statusOf('upgrade-risks', [version('4.18')], '4.19'), 'not-checked');
});

test("the cluster's own verdict on an update comes before the table", async () => {
  const offered = version('4.18.5', { status: { availableUpdates: [{ version: '4.19.3' }] } });
  assert.is(await statusOf('upgrade-risks', [offered, platform('GCP')], '4.19.3'), 'passed');
});

test('a rule holds only for the query that it was written for, and one false fact settles it', () => {
  const [query] = riskRules().AzureSystemDLooping;
  const risk = { name: 'AzureSystemDLooping', query };
  assert.is(isExposed(risk, { platform: 'Azure', bornMinor: 12, bornPatch: 53 }), true);
  assert.is(isExposed(risk, { platform: 'Azure', bornMinor: 12, bornPatch: 54 }), false);
  assert.is(isExposed(risk, { bornMinor: 15, bornPatch: 0 }), false);
  assert.is(isExposed(risk, { platform: 'Azure' }), undefined);
  assert.is(isExposed({ ...risk, query: 'changed' }, { platform: 'AWS' }), undefined);
});

test('every rule is for a risk in the table, and has a value when every fact is known', () => {
  const flags =
    'hosted aro ipsec proxy console performanceProfiles runtimeConfigs mirrors attachments egressIPs registry cloudConf undecided';
  const facts = {
    ...Object.fromEntries(flags.split(' ').map((name) => [name, true])),
    platform: 'Azure',
    bornMinor: 12,
    bornPatch: 1,
    network: 'OVNKubernetes',
    featureSet: '',
    credentialsMode: 'Mint',
    operators: ['ptp-operator.v4.18.0-202501'],
    nodes: [{ 'kubernetes.io/arch': 'amd64' }],
  };
  const risks = readTable('risks');
  for (const [name, [query, exposed]] of Object.entries(riskRules())) {
    assert.ok(
      risks.some((risk) => risk.name === name && risk.query === query),
      name,
    );
    assert.is(checkExpression(exposed, Object.keys(facts)), undefined, name);
    assert.type(isExposed({ name, query }, facts), 'boolean', name);
  }
  for (const { from } of risks) assert.not.throws(() => new RegExp(from));
});

test("a hosted cluster is not judged by its management cluster's objects", async () => {
  const unmanaged = ofGroup(
    'operator.openshift.io',
    object('Console', 'cluster', {}, { spec: { managementState: 'Unmanaged' } }),
  );
  const objects = [hostedCluster('demo', []), unmanaged];
  assert.is(await statusOf('configuration-unmanaged-operators', objects), 'not-checked');
  assert.is(
    (await rowOf('configuration-unmanaged-operators', objects, {}, { cluster: 'management' })).status,
    'warning',
  );
});

test.run();
