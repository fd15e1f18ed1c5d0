import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { findSignatures } from '../../src/cli/signatures/search.ts';
import { builtIn, ERROR, folderOf, yamlOf } from '../signature/harness.ts';
import { cli } from './harness.ts';

const signatures = (args, { team = '', input = '' } = {}) =>
  cli(['signatures', ...args], { env: { ANALYZE_SIGNATURES: team }, input });

const defect = { id: 'BUG-7', aliases: ['BUG-8'], url: 'https://example.com/7', component: 'store', axis: 'other' };
const team = folderOf({
  'shop/widget.yaml': yamlOf({ title: 'The store of {{ error.pod }} is sealed', defects: [defect] }),
  'shop/gadget.yaml': yamlOf({ id: 'gadget', role: 'symptom', explainedBy: ['widget'] }),
});
const firstFor = async (query) => {
  const [{ signature, foundBy }] = findSignatures(query, await builtIn());
  return `${signature.id} ${foundBy}`;
};

test('list groups by area, and honours the environment and --ignore', () => {
  assert.is(
    signatures(['list', '--no-builtin'], { team }).stdout,
    'shop\n  gadget  The store is sealed [symptom]\n  widget  The store of <pod> is sealed [BUG-7]\n\n2 signatures in 1 area\n',
  );
  const entries = JSON.parse(signatures(['list', 'shop', '--json', '--signatures', team, '--ignore', 'gadget']).stdout);
  assert.equal(
    entries.map(({ id, defects }) => [id, defects]),
    [['widget', ['BUG-7']]],
  );
});

test('show takes a defect, and --yaml prints a built-in file', async () => {
  const { stdout } = signatures(['show', 'bug-8'], { team });
  for (const part of ['widget (cause, error', '1. Unseal it.', defect.url, `contains: ${ERROR}`])
    assert.match(stdout, part);
  const [{ id, file }] = await builtIn();
  assert.is(signatures(['show', id, '--yaml']).stdout, readFileSync(file, 'utf8'));
});

test('an unknown id gets a suggestion', () => {
  for (const args of [
    ['show', 'wigdet'],
    ['list', '--ignore', 'wigdet'],
  ]) {
    const { status, stderr } = signatures(args, { team });
    assert.equal([status, stderr], [2, 'analyze: there is no signature wigdet; did you mean widget?\n']);
  }
});

test('search finds by id, by match and by words, in that order', async () => {
  assert.is(await firstFor('see ocpbugs-57141'), 'ignition-server-tries-only-first-mirror id');
  assert.is(await firstFor('storageclass.storage.k8s.io "fast" not found'), 'volume-storage-class-missing match');
  assert.is(await firstFor('capi provider ignoring override'), 'capi-images-ignore-registry-overrides words');
  for (const query of ['OCPBUGS-1', 'banana smoothie', '']) assert.equal(findSignatures(query, await builtIn()), []);
});

test('search reads standard input, and takes a flag as a word', () => {
  const first = (args, input = '') => JSON.parse(signatures(['search', '--json', ...args], { input }).stdout)[0];
  assert.is(first(['--signatures', team, '-'], `error: ${ERROR}`).id, 'widget');
  assert.is(first(['--registry-overrides', 'capi-provider']).id, 'capi-images-ignore-registry-overrides');
});

test('test passes a sound folder, whose links may name what is ignored or built in', async () => {
  const linked = folderOf({ 'gizmo.yaml': yamlOf({ id: 'gizmo', explains: [(await builtIn())[0].id, 'gadget'] }) });
  const { status, stdout } = signatures(['test', linked, team, '--ignore', 'gadget']);
  assert.equal([status, stdout], [0, '2 passed, 0 failed\n']);
});

test('test lists every fault with its line, and fails on an empty folder', () => {
  const bad = folderOf({
    'widget.yaml': yamlOf({ colour: 'red' }),
    'gadget.yaml': yamlOf({ id: 'gadget', examples: [] }),
  });
  const empty = folderOf();
  const { status, stdout } = signatures(['test', '--no-builtin', '--signatures', empty], { team: bad });
  assert.is(status, 1);
  assert.equal(stdout.split('\n'), [
    `${join(bad, 'gadget.yaml')}:9: examples: needs an example that matches`,
    `${join(bad, 'gadget.yaml')}:9: examples: needs a near miss, with \`expect: no-match\``,
    `${join(bad, 'widget.yaml')}:16: colour: unknown key`,
    `${empty}: holds no .yaml file`,
    '0 passed, 3 failed',
    '',
  ]);
});

test('schema and catalogue print their pages', () => {
  assert.is(JSON.parse(signatures(['schema']).stdout).properties.format.const, 1);
  assert.match(signatures(['catalogue', '--no-builtin'], { team }).stdout, '| All | 2 | 1 |');
});

test.run();
