import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { InputError } from '../../src/archive/entry.ts';
import { parseReport } from '../../src/report/parse.ts';
import { render } from '../../src/report/render/index.ts';
import { brokenReport, healthyReport } from './fixtures.ts';

async function refusal(text) {
  const error = await parseReport(text).catch((thrown) => thrown);
  assert.instance(error, InputError);
  return error.message;
}

for (const format of ['json', 'ndjson']) {
  test(`reads a ${format} report back whole, also as Windows saves it`, async () => {
    for (const report of [brokenReport(), healthyReport()]) {
      const saved = await render(report, format);
      assert.equal(await parseReport(saved), report);
      assert.equal(await parseReport(`\ufeff${saved.replaceAll('\n', '\r\n')}`), report);
    }
  });

  test(`passes over unknown fields in ${format}`, async () => {
    assert.equal(await parseReport(await render({ ...brokenReport(), added: true }, format)), brokenReport());
  });

  test(`notices ${format} cut off within or between lines`, async () => {
    const saved = await render(brokenReport(), format);
    for (const end of [900, saved.indexOf('\n', 900)]) assert.match(await refusal(saved.slice(0, end)), 'cut off');
  });

  test(`asks for an upgrade for ${format} of a newer schema`, async () => {
    assert.match(await refusal(await render({ ...healthyReport(), schemaVersion: 2 }, format)), /version 2.*upgrade/);
  });
}

test('every NDJSON line is a record with a type', async () => {
  const lines = (await render(healthyReport(), 'ndjson')).trimEnd().split('\n');
  assert.is(
    lines.map((line) => JSON.parse(line).type).join(' '),
    'report cluster finding finding unchecked set-aside change setting template end',
  );
});

test('says what is wrong with anything else', async () => {
  for (const text of [
    '',
    'null',
    '[]',
    '{"kind":"Pod"}',
    '{"schemaVersion":2,"layers":[]}',
    await render(healthyReport(), 'text'),
  ]) {
    assert.match(await refusal(text), 'not a saved report');
  }
  assert.match(await refusal(JSON.stringify({ ...healthyReport(), findings: [{}] })), 'not valid at findings.0.id');
  assert.match(await refusal((await render(healthyReport(), 'ndjson')).repeat(2)), 'several reports');
});

test.run();
