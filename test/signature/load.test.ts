import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { loadCatalogue } from '../../src/signature/load.ts';
import { SignatureError } from '../../src/signature/signature.ts';
import { builtIn, ERROR, folderOf, yamlOf } from './harness.ts';

async function refusalOf(options) {
  const error = await loadCatalogue({ builtIn: false, ...options }).catch((thrown) => thrown);
  assert.instance(error, SignatureError);
  return error.message;
}

const clause = (keys) => yamlOf({ match: { error: { contains: ERROR, ...keys } } });
const only = (error) => yamlOf({ match: { error } });

// The fault, the file, the text on the line that must be cited, and the message.
const BAD_FILES = [
  ['an unknown key', clause({ regexp: 'x' }), 'regexp:', 'match.error.regexp: unknown key'],
  ['a repeated key', `${yamlOf()}severity: info\n`, 'severity: info', 'duplicated mapping key'],
  ['broken YAML', yamlOf().replace('severity: error', 'severity: a: b'), 'severity', 'bad indentation'],
  ['another format', yamlOf({ format: 2 }), 'format', 'must be 1'],
  ['a missing key', yamlOf({ title: undefined }), 'format', 'title: is missing'],
  ['another id', yamlOf({ id: 'gadget' }), 'id:', "must equal the file's name"],
  ['a cause without a remedy', yamlOf({ remedy: '' }), 'remedy', 'a cause needs a remedy'],
  ['a broken regex', clause({ regex: '(' }), 'regex:', 'Invalid regular expression'],
  ['a broken expression', clause({ where: 'error.count >' }), 'where:', 'match.error.where: '],
  ['an unknown name', yamlOf({ title: '{{ eror.name }}' }), 'title', 'eror'],
  ['a log clause without a literal', only({ regex: 'sealed' }), '  error:', 'needs `contains` or `oneOf`'],
  ['a clause of two sorts', clause({ object: { kind: 'Pod' } }), '  error:', 'must be one of'],
  ['a Secret', only({ object: { kind: 'Secret' } }), 'kind: Secret', 'never read'],
  ['an unknown subject', yamlOf({ subject: 'pod' }), 'subject', 'no clause is named pod'],
];

for (const [fault, text, cited, message] of BAD_FILES) {
  test(`${fault} stops the load with its file and line`, async () => {
    const folder = folderOf({ 'widget.yaml': text });
    const line = text.split('\n').findIndex((row) => row.includes(cited)) + 1;
    const refusal = await refusalOf({ signatures: [folder] });
    assert.ok(refusal.startsWith(`${join(folder, 'widget.yaml')}:${line}: `), refusal);
    assert.match(refusal, message);
  });
}

test('every bad file is named, and so is a repeated id', async () => {
  const folder = folderOf({ 'a/widget.yaml': yamlOf(), 'b/widget.yml': yamlOf(), 'empty.yaml': '' });
  const lines = (await refusalOf({ signatures: [folder] })).split('\n');
  assert.is(lines.length, 2);
  assert.match(lines[0], /widget\.yml:1: .*widget\.yaml has the same id/);
  assert.match(lines[1], 'empty.yaml:1: ');
});

test('a missing folder and an unknown id to ignore are refused', async () => {
  assert.match(await refusalOf({ signatures: [join(folderOf(), 'none')] }), 'no such folder');
  assert.match(await refusalOf({ ignore: ['widget'] }), 'there is no signature widget');
});

test('a later folder overrides, and ignore drops', async () => {
  const [first, second, ...rest] = await builtIn();
  const override = (title) => folderOf({ [`${first.id}.yaml`]: yamlOf({ id: first.id, title }) });
  const catalogue = await loadCatalogue({ signatures: [override('Early'), override('Late')], ignore: [second.id] });
  assert.equal(
    catalogue.map(({ id }) => id),
    [first, ...rest].map(({ id }) => id),
  );
  assert.is(catalogue[0].title, 'Late');
});

test('the letter case of the extension does not matter', async () => {
  const catalogue = await loadCatalogue({ builtIn: false, signatures: [folderOf({ 'widget.YAML': yamlOf() })] });
  assert.equal(
    catalogue.map(({ id }) => id),
    ['widget'],
  );
});

test.run();
