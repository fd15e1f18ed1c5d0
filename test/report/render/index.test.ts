import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { FORMATS, formatOfFile, render } from '../../../src/report/render/index.ts';
import { brokenReport, healthyReport } from '../fixtures.ts';

test('knows a format by its extension', () => {
  const files = ['a.txt', 'a.json', 'a.ndjson', 'out/a.MD', 'a.jira', 'a.b.html'];
  assert.equal(files.map(formatOfFile), [...FORMATS]);
  assert.equal(['a.pdf', 'json'].map(formatOfFile), [undefined, undefined]);
});

for (const format of FORMATS) {
  test(`${format} names the cause, its quote, its place and its defect, and leaves the report as it was`, async () => {
    const report = brokenReport();
    const output = await render(report, format);
    const { title, evidence, defects } = report.findings[0];
    for (const fact of [title, evidence[0].gist, 'signer/events.yaml', defects[0].url, '4.19.7'])
      assert.match(output, fact);
    assert.ok(output.endsWith('\n'));
    assert.equal(report, brokenReport());
    assert.is(await render(report, format), output);
  });

  test(`${format} renders a report with nothing in it`, async () => {
    const empty = {
      ...healthyReport(),
      verdict: 'inconclusive',
      clusters: [],
      findings: [],
      unchecked: [],
      setAside: [],
    };
    empty.input.capturedAt = null;
    empty.timeline = { changes: [], errorRate: null };
    const output = await render(empty, format);
    assert.match(output, /inconclusive/i);
    assert.not.match(output, /undefined|NaN|Infinity/);
  });
}

test.run();
