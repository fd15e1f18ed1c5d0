import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readPaste } from '../../../src/dump/paste/read.ts';
import { POOL_YAML, texts, values } from './texts.ts';

const [POOL] = values(POOL_YAML);
const MESSAGE = ['status', 'conditions', 0, 'message'];

test('YAML between sentences is a whole object that knows its lines', () => {
  const text = `Here is our pool:\n\n${POOL_YAML}\n\nWe tried twice.`;
  const [pool] = readPaste(text).objects;
  assert.equal([pool.partial, pool.line, pool.locate(MESSAGE)], [false, 3, { line: 17 }]);
  assert.is(
    pool.value.status.conditions[0].message,
    'launch failed: the subnet has no free address, and the cloud said status: 409',
  );
  assert.equal(texts(text), ['Here is our pool:', 'We tried twice.']);
});

test('several documents, Lists and JSON give one object each', () => {
  const list = { apiVersion: 'v1', items: [POOL, POOL], kind: 'List' };
  for (const text of [
    `${POOL_YAML}\n---\n${POOL_YAML}`,
    `${POOL_YAML}\n${POOL_YAML}`,
    JSON.stringify(list, null, 4),
    JSON.stringify(list),
  ]) {
    assert.equal(values(text), [POOL, POOL]);
  }
  const text = JSON.stringify(list, null, 4);
  assert.match(text.split('\n')[readPaste(text).objects[1].locate(MESSAGE).line - 1], 'launch failed');
});

test('an unparsable tail leaves a partial object and a line', () => {
  const text = `${POOL_YAML}\n  - message: 'the quota is exceeded and`;
  assert.equal(
    readPaste(text).objects.map(({ partial, value }) => [partial, value]),
    [[true, POOL]],
  );
  assert.equal(texts(text), ["- message: 'the quota is exceeded and"]);
});

test('conditions survive lost indentation and cut JSON', () => {
  const cutJson = JSON.stringify(POOL, null, 2).split('\n').slice(0, -3).join('\n');
  for (const text of [POOL_YAML.replace(/^ +/gm, ''), cutJson]) {
    const [{ kind, metadata, status }] = values(text);
    assert.equal([kind, metadata, status], ['NodePool', { name: 'blue', namespace: 'clusters' }, POOL.status]);
  }
});

test('a scrap is put in its place, under the name that the command gave', () => {
  for (const opener of ['status:\n', '  conditions:', '  - lastTransitionTime']) {
    const scrap = POOL_YAML.slice(POOL_YAML.lastIndexOf(opener, POOL_YAML.indexOf('message')));
    const [object] = readPaste(scrap).objects;
    assert.equal([object.partial, object.value.kind, object.value.status], [true, '', POOL.status]);
    assert.match(scrap.split('\n')[object.locate(MESSAGE).line - 1], 'launch failed');
    assert.is(values(`$ oc get np blue -o yaml | tail\n${scrap}`)[0].metadata.name, 'blue');
  }
});

test('an error that no message holds is a line too, and so is an API Status', () => {
  assert.equal(texts(`${POOL_YAML}\n  lastSync: 'sync failed: disk full'`), ['sync failed: disk full']);
  const status = '{"kind":"Status","apiVersion":"v1","metadata":{},"status":"Failure","message":"forbidden"}';
  assert.equal(texts(status), [status]);
});

const HIDDEN = 'bWFkZXVwbWFkZXVwbWFkZXVw';
const SECRET = `apiVersion: v1\ndata:\n  password: ${HIDDEN}\nkind: Secret\nmetadata:\n  name: made-up`;
const HOLDERS = {
  secret: SECRET,
  'cut secret': `apiVersion: v1\ndata:\n  password: ${HIDDEN}`,
  'wrapped secret': SECRET.replace(HIDDEN, `${HIDDEN}\n${HIDDEN}`),
  'unindented secret': SECRET.replace(/^ +/gm, ''),
  'flattened secret': SECRET.replaceAll('\n', ' '),
  'collapsed secret': SECRET.replace(/\s+/g, ' '),
  'secret in JSON': JSON.stringify({ apiVersion: 'v1', data: { password: HIDDEN }, kind: 'Secret' }, null, 2),
  'secret in a List': `apiVersion: v1\nitems:\n- ${SECRET.replaceAll('\n', '\n  ')}\nkind: List`,
  'decoded secret': `$ oc get secret made-up -o jsonpath={.data.password} | base64 -d\n${HIDDEN}`,
  'described secret': `Name:  made-up\nNamespace:  shop\nType:  Opaque\n\nData\n====\ntoken:  ${HIDDEN}`,
  'machine config': `apiVersion: machineconfiguration.openshift.io/v1\nkind: MachineConfig\nmetadata:\n  name: m\nspec:\n  config:\n    source: ${HIDDEN}`,
  'private key': ['-----BEGIN', `PRIVATE KEY-----\n${HIDDEN}`].join(' '),
  kubeconfig: `apiVersion: v1\nclusters: []\nkind: Config\nusers:\n- name: admin\n  user:\n    token: ${HIDDEN}`,
};
for (const [name, text] of Object.entries(HOLDERS)) {
  test(`nothing comes out of a ${name}`, () => {
    const paste = readPaste(`${text}\n$ oc logs cart-0\nerror: login refused`);
    assert.not.match(JSON.stringify(paste), HIDDEN);
    assert.is(paste.sections.at(-1).lines[0].text, 'error: login refused');
  });
}

test.run();
