import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { locate } from '../../src/dump/layout.ts';

const CART = { namespace: 'shop', pod: 'cart-0', container: 'app' };
const log = (writer, others = {}) => ({ is: 'log', writer, previous: false, ...others });
const skipped = (holds) => ({ is: 'skipped', holds });

const PATHS = {
  'namespaces/shop/pods/cart-0/app/app/logs/current.log': log(CART),
  'namespaces/shop/pods/cart-0/app/app/logs/previous.insecure.log': log(CART, { previous: true }),
  'namespaces/shop/pods/cart-0/app/app/logs/rotated/0.log.20260304-101500.gz': log(CART),
  'namespaces/shop/core/pods/logs/cart-0-app-previous.log': log(
    { namespace: 'shop' },
    { previous: true, podAndContainer: 'cart-0-app' },
  ),
  'namespaces/shop/pods/cart-0/cart-0.yaml': { is: 'objects', kind: 'Pod', namespace: 'shop', strict: true },
  'namespaces/shop/core/events.yaml': { is: 'objects', kind: 'Event', namespace: 'shop', strict: true },
  'cluster-scoped-resources/core/nodes/a.yaml': { is: 'objects', kind: 'Node', strict: true },
  timestamp: { is: 'timestamp' },
  'host_service_logs/masters/crio_service.log': log({ unit: 'crio' }),
  'nodes/a/a_logs_kubelet.gz': log({ node: 'a', unit: 'kubelet' }),
  'machine-console-logs/a.log': log({ node: 'a' }),
  'monitoring/prometheus/rules.json': { is: 'alerts' },
  'etcd_info/alarm_list.json': { is: 'etcd' },
  'etcd_info/member_list.json': skipped('no state or logs'),
  'audit_logs/kube-apiserver/a-audit.log.gz': skipped('audit logs'),
  'namespaces/shop/core/pods/logs/kube-apiserver-0-audit-logs.log': skipped('audit logs'),
  'machine_config_ondisk/a/mcs-machine-config-content.json': skipped('key material'),
  'bootstrap/journals/bootkube.log': log({ node: 'bootstrap', unit: 'bootkube' }),
  'control-plane/10.0.0.1/containers/etcd-0123456789ab.log': log({ container: 'etcd' }),
  'pods/shop_cart-0_app_previous.log': log(CART, { previous: true }),
  'var/log/pods/shop_cart-0_0123/app/0.log': log(CART),
  'sos_commands/logs/journalctl_--no-pager': log({}),
  'config/pod/shop/logs/cart-0/app_current.log': log(CART),
  'config/clusteroperator/dns.json': { is: 'objects', kind: 'ClusterOperator', strict: false },
  'cluster-resources/pods/logs/shop/cart-0/app-previous.log': log(CART, { previous: true }),
  'cluster-resources/pvcs/shop.json': { is: 'objects', kind: 'PersistentVolumeClaim', strict: false },
  'shop/cart-0/logs.txt': log({ namespace: 'shop', pod: 'cart-0' }),
  'notes.txt': { is: 'unknown' },
};

for (const [path, expected] of Object.entries(PATHS)) {
  test(`${path} is known under any folder or archive`, () => {
    for (const root of ['', 'case 1/must-gather.local/image-sha256/', 'outer.tar.gz!/']) {
      const found = locate(root + path);
      assert.equal(JSON.parse(JSON.stringify(found.content)), expected);
      assert.is(found.root, root);
    }
  });
}

test('copies of one log have one identity, and its previous run another', () => {
  const identity = (name) => locate(`x/namespaces/shop/pods/cart-0/app/app/logs/${name}`).identity;
  assert.is(identity('current.insecure.log'), identity('current.log.gz'));
  assert.is.not(identity('current.log'), identity('previous.log'));
});

test.run();
