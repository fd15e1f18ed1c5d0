import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { mapText } from '../../../src/report/map-text.ts';
import { render } from '../../../src/report/render/index.ts';
import { brokenReport, evidence } from '../fixtures.ts';

for (const format of ['markdown', 'jira']) {
  test(`${format} gives up the least important first, and counts it`, async () => {
    const report = brokenReport();
    assert.not.match(await render(report, format), 'Cut to fit');
    const item = { template: 'an old error', component: 'dns', count: 2, example: evidence('a/b.log', 1, 'x') };
    report.setAside[0].items = Array.from({ length: 2000 }, () => item);
    const text = await render(report, format);
    assert.ok(text.length <= 32_767);
    for (const part of ['1,990 more errors not shown', 'Cut to fit', 'The console is down']) assert.match(text, part);
  });

  test(`${format} fits a comment even when every text is huge`, async () => {
    const text = await render(
      mapText(brokenReport(), (original) => `${original} ${'*'.repeat(20_000)}`),
      format,
    );
    assert.ok(text.length <= 32_767);
    for (const part of [
      'The certificate signer cannot start',
      'browse/DEMO-1',
      'Move the cluster',
      'Long texts are cut short',
    ]) {
      assert.match(text, part);
    }
  });
}

test.run();
