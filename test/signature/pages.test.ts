import { readFileSync, writeFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { CORE_SCHEMA, load } from 'js-yaml';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { renderCataloguePage } from '../../src/signature/catalogue-page.ts';
import { renderJsonSchema } from '../../src/signature/json-schema.ts';
import { builtIn, signatureOf, yamlOf } from './harness.ts';

function assertCurrent(name, text) {
  const file = new URL(`../../docs/${name}`, import.meta.url);
  if (process.env.UPDATE_GOLDEN === '1') writeFileSync(file, text);
  assert.ok(readFileSync(file, 'utf8') === text, `docs/${name} is stale; run UPDATE_GOLDEN=1 npm test`);
}

test('docs/signature.schema.json is current', () => assertCurrent('signature.schema.json', renderJsonSchema()));

test('docs/catalogue.md is current', async () => assertCurrent('catalogue.md', renderCataloguePage(await builtIn())));

test('the JSON Schema takes every built-in file, and refuses mistakes', async () => {
  const validate = new Ajv({ strict: false }).compile(JSON.parse(renderJsonSchema()));
  const isValid = (text) => validate(load(text, { schema: CORE_SCHEMA }));
  for (const { file } of await builtIn()) assert.ok(isValid(readFileSync(file, 'utf8')), file);
  assert.ok(isValid(yamlOf()));
  for (const keys of [{ severity: 'bad' }, { title: undefined }, { match: { error: { contain: 'x' } } }])
    assert.not.ok(isValid(yamlOf(keys)), JSON.stringify(keys));
});

test('a title stays text in the page', () => {
  const page = renderCataloguePage([signatureOf({ title: 'a | *b* in {{ error.namespace }}' })]);
  assert.match(page, '| `widget` | a \\| \\*b\\* in \\<namespace\\> | cause |');
});

test.run();
