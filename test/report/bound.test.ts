import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { compare } from '../../src/report/baseline.ts';
import { bound } from '../../src/report/bound.ts';
import { parseReport } from '../../src/report/parse.ts';
import { omittedFrom } from '../../src/report/queries.ts';
import { render } from '../../src/report/render/index.ts';
import { outcomeOf } from '../../src/report/summary.ts';
import { brokenReport, finding } from './fixtures.ts';

const many = (count, name, fields) =>
  Array.from({ length: count }, (_, index) => finding(`${name}${index}`, fields(index)));

function largeReport(causes = 400, symptoms = 400, notes = 40) {
  const findings = [
    ...many(causes, 'c', () => ({ role: 'cause' })),
    ...many(symptoms, 's', (index) => ({ causedBy: [`c${index % causes}`, `c${causes - 1}`] })),
    ...many(notes, 'n', () => ({ role: 'note', noteKind: 'advisory' })),
  ];
  return { ...brokenReport(), findings };
}

test('a small report stays as it is', () => assert.equal(bound(brokenReport()), brokenReport()));

test('a large report keeps the likeliest causes with their symptoms, and counts the rest', async () => {
  const report = bound(largeReport());
  assert.equal(report.omitted, [
    { role: 'cause', noteKind: null, count: 350 },
    { role: 'symptom', noteKind: null, count: 350 },
    { role: 'note', noteKind: 'advisory', count: 10 },
  ]);
  const text = await render(report, 'text');
  for (const part of ['5 of 399 further causes shown', '6 of 400 effects shown', '5 of 40 notes shown'])
    assert.match(text, part);
  assert.match(await render(largeReport(), 'html'), '130 of 840 findings shown');
  assert.is(outcomeOf(report, 'a.json').upload.otherCauses, 399);
  for (const format of ['json', 'ndjson']) assert.equal(await parseReport(await render(report, format)), report);
});

test('every finding is kept or counted, and every symptom keeps a cause', () => {
  const size = fc.integer({ min: 1, max: 300 });
  const holds = fc.property(size, size, size, (...sizes) => {
    const report = bound(largeReport(...sizes));
    const ids = new Set(report.findings.map(({ id }) => id));
    assert.is(ids.size + omittedFrom(report), sizes[0] + sizes[1] + sizes[2]);
    for (const { role, causedBy } of report.findings)
      assert.ok(causedBy.every((id) => ids.has(id)) && causedBy.length > 0 === (role === 'symptom'));
    assert.equal(bound(report), report);
  });
  fc.assert(holds, { seed: 3, numRuns: 20 });
});

test('a list of objects that is cut gives its total', async () => {
  const report = brokenReport();
  report.findings[0].subjects = Array.from({ length: 1500 }, (_, index) => `Pod a/b-${index}`);
  const [cause] = bound(report).findings;
  assert.equal([cause.subjects.length, cause.totalSubjects], [1000, 1500]);
  assert.match(await render(report, 'html'), '1,000 of 1,500 shown');
});

test('a fault that a bounded baseline may have left out is not called new', () => {
  const { findings } = compare(largeReport(), bound(largeReport()));
  assert.equal([findings[0].isNew, findings[399].isNew], [false, undefined]);
});

test('a new error of nothing but wildcards is not listed', () => {
  const report = brokenReport();
  report.inventory.templates = ['Sep * * [*]', 'disk * is full'].map((template) => ({
    component: 'a',
    template,
    count: 1,
  }));
  assert.equal(compare(report, brokenReport()).baseline.newTemplates, report.inventory.templates.slice(1));
});

test.run();
