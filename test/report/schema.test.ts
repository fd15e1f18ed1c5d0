import { readFileSync, writeFileSync } from 'node:fs';
import Ajv from 'ajv/dist/2020.js';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { render } from '../../src/report/render/index.ts';
import { reportJsonSchema } from '../../src/report/schema.ts';
import { brokenReport, healthyReport } from './fixtures.ts';

const FILE = 'docs/report.schema.json';
if (process.env.UPDATE_GOLDEN) writeFileSync(FILE, `${JSON.stringify(reportJsonSchema(), null, 2)}\n`);
const published = JSON.parse(readFileSync(FILE, 'utf8'));
const validate = new Ajv({ validateFormats: false }).compile(published);

test('the published schema is current; UPDATE_GOLDEN=1 rewrites it', () => {
  assert.equal(published, JSON.parse(JSON.stringify(reportJsonSchema())));
});

test('JSON reports fit the published schema, also with a field added', async () => {
  for (const report of [brokenReport(), healthyReport(), { ...healthyReport(), added: 1 }]) {
    assert.ok(validate(JSON.parse(await render(report, 'json'))), JSON.stringify(validate.errors));
  }
});

test('the published schema refuses a wrong verdict or time', () => {
  const report = healthyReport();
  assert.not.ok(validate({ ...report, verdict: 'fine' }));
  assert.not.ok(validate({ ...report, input: { ...report.input, capturedAt: 'yesterday' } }));
});

test.run();
