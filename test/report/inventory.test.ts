import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readExample } from '../../src/match/example-dump.ts';
import { Prefilter } from '../../src/match/prefilter.ts';
import { settingsOf } from '../../src/report/inventory.ts';
import { learnNames } from '../../src/report/learn-names.ts';

const dumpOf = (...objects) => readExample({ objects: objects.flat() }, new Prefilter([]));
const object = (kind, namespace, name, fields) => ({
  apiVersion: 'v1',
  kind,
  metadata: { namespace, name },
  ...fields,
});
const deployment = (namespace, name, args = []) =>
  object('Deployment', namespace, name, {
    spec: { template: { spec: { containers: [{ name: 'main', image: 'app:1', args }] } } },
  });
const hosted = (name) => [
  object('HostedCluster', 'clusters', name, {
    spec: { dns: { baseDomain: 'acme.example' }, infraID: `${name}-x7k2p` },
    status: { version: { history: [{ state: 'Completed', version: '4.19.3' }] } },
  }),
  object('NodePool', 'clusters', `${name}-workers`, { spec: { clusterName: name }, status: { version: '4.18.9' } }),
  deployment(`clusters-${name}`, 'etcd', ['--not-an-operator']),
];
const linesOf = (dump) => settingsOf(dump).map(({ kind, name, value }) => `${kind}: ${name} = ${value}`);

test("settings do not depend on a cluster's name", () => {
  assert.equal(linesOf(dumpOf(hosted('shop'))), [
    'configuration: HostedCluster of the hosted cluster = present',
    'configuration: HostedCluster of the hosted cluster, spec.dns.baseDomain = acme.example',
    'configuration: NodePool *-workers of the hosted cluster = present',
    'image: Deployment etcd in the control plane of the hosted cluster, container main = app:1',
    'version: NodePool *-workers of the hosted cluster = 4.18.9',
    'version: Release of the hosted cluster = 4.19.3',
  ]);
  assert.equal(linesOf(dumpOf(hosted('bank'))), linesOf(dumpOf(hosted('shop'))));
});

test('several hosted clusters are kept apart', () => {
  assert.equal(linesOf(dumpOf(hosted('shop'), hosted('bank'))).slice(-2), [
    'version: Release of the hosted cluster bank = 4.19.3',
    'version: Release of the hosted cluster shop = 4.19.3',
  ]);
});

test("an operator's flags are read in each spelling, and masked", () => {
  const args = ['run', '--a=1', '--b', '2', '--c', '--a=0', '--password', 'made-up', '-c', 'echo hello'];
  const flags = linesOf(dumpOf(deployment('x', 'operator', args))).filter((line) => line.startsWith('flag'));
  assert.equal(
    flags.map((line) => line.replace(/.*main, /, '')),
    ['--a = 0, 1', '--b = 2', '--c = true', '--password = [masked]'],
  );
});

test("an add-on's version is no part of its name, and its copies do not count", () => {
  const csv = (namespace, reason) =>
    object('ClusterServiceVersion', namespace, 'logs.v5.8.1', { spec: { version: '5.8.1' }, status: { reason } });
  assert.equal(linesOf(dumpOf(csv('a', 'InstallSucceeded'), csv('b', 'Copied'))), [
    'version: ClusterServiceVersion a/logs = 5.8.1',
  ]);
});

test('the names to anonymize are learned from the objects, and from a baseline', () => {
  const dump = dumpOf(
    hosted('shop'),
    object('Infrastructure', undefined, 'cluster', {
      status: { infrastructureName: 'hub-b2c4d', apiServerURL: 'https://api.east.initech.example:6443' },
    }),
    object('Node', undefined, 'rack1.dc.acme.lan', {}),
    object('Pod', 'a', 'b', { spec: { nodeName: 'ip-10-0-0-1.eu-west-1.compute.internal' } }),
  );
  assert.equal(learnNames(dump, { clusters: ['old'], hosts: [], domains: [] }), {
    clusters: ['old', 'hub-b2c4d', 'shop', 'shop-x7k2p', 'hub', 'east'],
    hosts: ['rack1.dc.acme.lan', 'ip-10-0-0-1.eu-west-1.compute.internal'],
    domains: ['acme.example', 'initech.example', 'dc.acme.lan'],
  });
});

test.run();
