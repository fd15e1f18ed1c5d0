import { load } from 'js-yaml';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { samplePath } from '../samples/harness.ts';
import { ago, askEvents, askGet, dumpOf, list, object, SECRET } from './harness.ts';

const pod = (name, namespace, fields = {}) =>
  object('v1', 'Pod', name, {
    namespace,
    spec: { containers: [{ name: 'app' }], nodeName: 'n1' },
    status: { phase: 'Running', containerStatuses: [{ name: 'app', ready: true, state: { running: {} } }] },
    ...fields,
  });
const event = (name, subject, minutes, fields = {}) =>
  object('v1', 'Event', name, {
    namespace: 'shop',
    involvedObject: { kind: 'Pod', name: subject },
    type: 'Normal',
    reason: 'Pulled',
    message: name,
    firstTimestamp: ago(30),
    lastTimestamp: ago(minutes),
    ...fields,
  });
const CART = pod('cart-0', 'shop', {
  metadata: { labels: { app: 'cart' }, resourceVersion: '9', managedFields: [{ manager: 'kubelet' }] },
});
const WIDGETS = object('apiextensions.k8s.io/v1', 'CustomResourceDefinition', 'widgetry.acme.example', {
  spec: {
    group: 'acme.example',
    names: { kind: 'Widget', plural: 'widgetry', shortNames: ['wg'] },
    versions: [
      {
        name: 'v1',
        additionalPrinterColumns: [
          { name: 'Ready', jsonPath: '.status.conditions[?(@.type=="Ready")].status' },
          { name: 'Since', type: 'date', jsonPath: '.status.conditions[0].lastTransitionTime' },
          { name: 'Login', priority: 1, jsonPath: '.spec.password' },
        ],
        schema: { openAPIV3Schema: { type: 'object' } },
      },
    ],
  },
});
const DUMP = dumpOf({
  'namespaces/shop/core/pods.yaml': list(
    pod('cart-0', 'shop', { metadata: { resourceVersion: '8' }, status: { phase: 'Pending' } }),
    pod('web-0', 'shop', { status: { phase: 'Pending' } }),
  ),
  'namespaces/shop/pods/cart-0/cart-0.yaml': CART,
  'namespaces/mail/core/pods.yaml': list(pod('relay', 'mail')),
  'namespaces/mail/batch/jobs.yaml': list(),
  'namespaces/mail/other.example/gadgets/one.yaml': object('other.example/v1', 'Gadget', 'one', { namespace: 'mail' }),
  'namespaces/shop/acme.example/widgetry/w.yaml': object('acme.example/v1', 'Widget', 'w', {
    namespace: 'shop',
    spec: { password: 'redhat123' },
    status: { conditions: [{ type: 'Ready', status: 'False', lastTransitionTime: ago(5) }] },
  }),
  'cluster-scoped-resources/apiextensions.k8s.io/customresourcedefinitions/widgetry.acme.example.yaml': WIDGETS,
  'cluster-scoped-resources/config.openshift.io/nodes.yaml': list(object('config.openshift.io/v1', 'Node', 'cluster')),
  'cluster-scoped-resources/core/nodes/n1.yaml': object('v1', 'Node', 'n1'),
  'namespaces/shop/core/events.yaml': list(
    event('a', 'cart-0', 2, { type: 'Warning', count: 4, message: `\x1b[2Jlogin failed, password=${SECRET}\nmore` }),
    event('b', 'web-0', 20),
  ),
});
const names = async (words, flags) => (await askGet(DUMP, words, { output: 'name', ...flags })).lines;

test('a table is aligned as by kubectl, shows the newest copy, and counts ages from the capture', async () => {
  assert.equal((await askGet(DUMP, 'po', { namespace: 'shop' })).lines, [
    'NAME     READY   STATUS    RESTARTS   AGE',
    'cart-0   1/1     Running   0          90m',
    'web-0    0/1     Pending   0          90m',
  ]);
  assert.equal(
    (await askGet(DUMP, 'pods', { headers: false })).rows.map(([namespace]) => namespace),
    ['mail', 'shop', 'shop'],
  );
});

test('objects are chosen by name, label and field', async () => {
  assert.equal(await names('Pod relay'), ['pod/relay']);
  assert.equal(await names('pod/relay node/n1'), ['pod/relay', 'node/n1']);
  assert.equal(await names('nodes,pods', { selector: '!app' }), ['node/n1', 'pod/relay', 'pod/web-0']);
  assert.equal(await names('all', { fieldSelector: 'status.phase!=Running' }), ['pod/web-0']);
  assert.equal(await names('pods', { sortBy: '.status.phase' }), ['pod/web-0', 'pod/relay', 'pod/cart-0']);
  assert.equal(await names('nodes.config'), ['node.config.openshift.io/cluster']);
});

test('JSON and YAML give a List, or the one object named, without managedFields', async () => {
  const { managedFields: _, ...metadata } = CART.metadata;
  for (const output of ['json', 'yaml']) {
    const { kind, items } = load((await askGet(DUMP, 'pods', { output, namespace: 'shop' })).text);
    assert.equal([kind, items.length, items[0]], ['List', 2, { ...CART, metadata }]);
    assert.equal(load((await askGet(DUMP, 'pod cart-0', { output })).text), items[0]);
    assert.equal(load((await askGet(DUMP, 'jobs', { output })).text).items, []);
  }
});

test("a custom kind has its CRD's names and columns", async () => {
  for (const word of ['wg', 'widget', 'widgetry.acme.example']) {
    assert.equal((await askGet(DUMP, word, { namespace: 'shop', output: 'wide' })).rows, [
      ['NAME', 'READY', 'SINCE', 'LOGIN'],
      ['w', 'False', '5m', '[masked]'],
    ]);
  }
  assert.equal((await askGet(DUMP, 'wg', { namespace: 'shop' })).rows[0], ['NAME', 'READY', 'SINCE']);
  assert.equal((await askGet(DUMP, 'gadgets')).rows[1], ['mail', 'one', '90m']);
});

test('what is missing is told apart from what was not collected, and what exists is named', async () => {
  const errorOf = async (words, flags) => (await askGet(DUMP, words, flags)).error;
  assert.equal((await askGet(DUMP, 'jobs', { namespace: 'mail' })).notes, ['No resources found in mail namespace.']);
  assert.match(
    await errorOf('jobs', { namespace: 'shop' }),
    /^the dump has no file of jobs for namespace shop, so it cannot say/,
  );
  assert.is(await errorOf('pod web'), 'the dump has no Pod "web"; it has web-0, cart-0, relay');
  assert.is(await errorOf('gadget two'), 'the dump has no Gadget "two"; it has one');
  assert.is(await errorOf('pods', { namespace: 'sh' }), 'the dump has no namespace "sh"; it has shop, mail');
  assert.match(await errorOf('podz'), /^the dump has no kind "podz"; it has pods, /);
  assert.match(await errorOf('pods', { selector: 'a b' }), /^cannot read the selector/);
  assert.match(await errorOf('pods', { output: 'jsonpath={.a}' }), /pipe -o json to jq/);
});

test('without a timestamp file, ages count from the newest heartbeat', async () => {
  const status = { conditions: [{ type: 'Ready', status: 'True', lastHeartbeatTime: ago(10) }] };
  const input = dumpOf({
    timestamp: '',
    'namespaces/a/core/pods.yaml': list(pod('one', 'a')),
    'cluster-scoped-resources/core/nodes/n1.yaml': object('v1', 'Node', 'n1', { status }),
  });
  assert.is((await askGet(input, 'pods')).rows[1].at(-1), '80m');
});

test('only the files that can hold the answer are read, and damage to one of those is said', async () => {
  const damaged = dumpOf({
    'namespaces/a/core/pods.yaml': list(pod('one', 'a')),
    'namespaces/b/core/pods.yaml': '{"items": [{"kind": "Pod", ',
  });
  assert.equal((await askGet(damaged, 'pods', { namespace: 'a' })).notes, []);
  const { rows, notes } = await askGet(damaged, 'pods');
  assert.equal([rows.length, notes], [2, ['not all was read: namespaces/b/core/pods.yaml: the JSON is cut off']]);
});

test('no form of output holds key material or a credential', async () => {
  const encoded = btoa(SECRET);
  const namespace = 'shop';
  const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': `{"x":"${SECRET}"}`, note: SECRET };
  const containers = [
    {
      name: 'app',
      args: ['--password', 'redhat123', `--token=${SECRET}`],
      command: ['sh', '-c', `set -e\noc login -u admin -p ${SECRET}\n`],
      env: [
        { name: 'DB_PASSWORD', value: 'redhat123 and more' },
        { name: 'MODE', value: 'fast' },
      ],
    },
  ];
  const objects = [
    object('v1', 'Secret', 's', {
      namespace,
      metadata: { annotations },
      type: 'Opaque',
      data: { a: encoded },
      stringData: { b: SECRET },
    }),
    object('machineconfiguration.openshift.io/v1', 'MachineConfig', 'm', { spec: { config: { x: SECRET } } }),
    object('machineconfiguration.openshift.io/v1', 'ControllerConfig', 'c', { spec: { x: SECRET } }),
    object('oauth.openshift.io/v1', 'OAuthClient', 'o', { secret: SECRET, additionalSecrets: [SECRET] }),
    object('oauth.openshift.io/v1', 'OAuthAccessToken', SECRET),
    object('v1', 'ConfigMap', 'conf', {
      namespace,
      data: { password: 'redhat123\nredhat123', 'a.yaml': 'a: 1\npassword: redhat123\n' },
    }),
    pod('p', namespace, { spec: { containers } }),
  ];
  const columns =
    'custom-columns=A:.data.*,B:.spec,C:.secret,D:.metadata.annotations,E:.spec.containers[*].env[*].value';
  for (const content of [list(...objects), JSON.stringify(list(...objects))]) {
    const input = dumpOf({ 'all.txt': content });
    for (const output of ['', 'wide', 'name', 'yaml', 'json', columns]) {
      const { text } = await askGet(input, 'secret,mc,controllerconfig,oauthclient,cm,pods', { output });
      assert.not.match(text, new RegExp(`${SECRET}|${encoded}|redhat123`), output);
    }
    assert.match((await askGet(input, 'oauthaccesstokens')).error, /never printed/);
    assert.equal((await askGet(input, 'secrets')).rows[1], ['shop', 's', 'Opaque', '1', '90m']);
    assert.equal(load((await askGet(input, 'secret s', { output: 'yaml' })).text).data, { a: '[masked]' });
    assert.is(load((await askGet(input, 'pod p', { output: 'json' })).text).spec.containers[0].env[1].value, 'fast');
  }
});

test('the management cluster answers unless the guest is asked for, or alone has the kind', async () => {
  const hosted = dumpOf({
    'namespaces/clusters/hypershift.openshift.io/hostedclusters/elm.yaml': object(
      'hypershift.openshift.io/v1beta1',
      'HostedCluster',
      'elm',
      { namespace: 'clusters' },
    ),
    'namespaces/clusters-elm/core/pods/etcd-0.yaml': pod('etcd-0', 'clusters-elm'),
    'hostedcluster-elm/namespaces/dns/core/pods.yaml': list(pod('dns-0', 'dns')),
    'hostedcluster-elm/cluster-scoped-resources/core/nodes/w.yaml': object('v1', 'Node', 'w'),
  });
  const ask = async (words, cluster) => {
    const { lines, notes, error } = await askGet(hosted, words, { output: 'name', cluster });
    return error ?? [...lines, ...notes];
  };
  assert.equal(await ask('pods'), ['pod/etcd-0', 'from cluster management; there is more with --cluster elm']);
  assert.equal(await ask('pods', 'elm'), ['pod/dns-0']);
  assert.equal(await ask('pods', 'guest'), ['pod/dns-0']);
  assert.equal(await ask('nodes'), ['node/w', 'from cluster elm']);
  assert.equal(await ask('pod etcd-0', 'elm'), ['pod/etcd-0', 'from cluster management, which runs the control plane']);
  assert.match(await ask('nodes', 'management'), /^the dump has no file of nodes in cluster management/);
  assert.is(await ask('pods', 'oak'), 'the dump has no cluster "oak"; it has elm, management');
});

test('other layouts are read, and a pasted row is quoted rather than rebuilt', async () => {
  for (const layout of ['cluster-info', 'cluster-info.txt']) {
    const { rows } = await askGet(samplePath(`layouts/${layout}`), 'pods');
    assert.equal(rows[1].slice(1, 4), ['coredns-sj9x824fv2-2q67v', '0/1', 'CrashLoopBackOff']);
  }
  const pasted = dumpOf({
    'note.txt': '$ oc get pods\nNAME  READY  STATUS   RESTARTS  AGE\nweb   2/3    Running  0         5m\n',
  });
  assert.match((await askGet(pasted, 'pods')).lines[1], /^web +note.txt:3 +web +2\/3 +Running/);
});

test('events are sorted by time, masked, and kept to one harmless line', async () => {
  assert.equal((await askEvents(DUMP, { namespace: 'shop' })).rows, [
    ['LAST SEEN', 'TYPE', 'REASON', 'OBJECT', 'MESSAGE'],
    ['20m', 'Normal', 'Pulled', 'Pod/web-0', 'b'],
    ['2m (x4 over 30m)', 'Warning', 'Pulled', 'Pod/cart-0', '\\u001b[2Jlogin failed, password=[masked]...'],
  ]);
  assert.equal((await askGet(DUMP, 'ev', { namespace: 'shop' })).rows[2], [
    '20m',
    'Normal',
    'Pulled',
    'pod/web-0',
    'b',
  ]);
});

test('events are chosen by object, type and time', async () => {
  const subjects = async (flags) => (await askEvents(DUMP, { headers: false, ...flags })).rows.map((row) => row[4]);
  assert.equal(await subjects({ subject: 'po/web-0' }), ['Pod/web-0']);
  assert.equal(await subjects({ types: ['warning'] }), ['Pod/cart-0']);
  assert.equal(await subjects({ since: '10m' }), ['Pod/cart-0']);
  assert.equal((await askEvents(DUMP, { subject: 'pod/web' })).notes, [
    'the dump has no event for pod/web; it has pod/web-0, pod/cart-0',
  ]);
});

test.run();
