import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { mapText } from '../../../src/report/map-text.ts';
import { render } from '../../../src/report/render/index.ts';
import { brokenReport, checkedReport, evidence } from '../fixtures.ts';

for (const format of ['markdown', 'jira']) {
  test(`${format} gives up the least important first, and counts it`, async () => {
    const report = brokenReport();
    assert.not.match(await render(report, format), 'Cut to fit');
    const item = { template: 'an old error', component: 'dns', count: 2, example: evidence('a/b.log', 1, 'x') };
    report.setAside[0].items = Array.from({ length: 2000 }, () => item);
    const text = await render(report, format);
    assert.ok(text.length <= 32_767);
    for (const part of ['10 of 2,000 errors shown', 'Cut to fit', 'The console is down']) assert.match(text, part);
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

for (const format of ['text', 'markdown', 'jira', 'html']) {
  test(`${format} has the checks, the incidents and the cluster's id`, async () => {
    const text = (await render(checkedReport(), format, { width: 300 })).replaceAll('\\', '');
    for (const part of [
      'MachineConfigPool workers is paused',
      'It holds back 3 nodes',
      'oc get mcp workers',
      'pools/workers.yaml:9',
      '08:40Z to 08:44Z: Node a ran out of memory and rebooted',
      '08:44Z It booted',
      'nodes/a.log:70',
      'ID 0000aaaa-1111',
      'where 1 item needs attention',
    ]) {
      assert.match(text, part);
    }
    assert.not.match(text, 'Nothing needs fixing');
  });
}

for (const format of ['markdown', 'jira', 'html']) {
  test(`${format} names no flag, since its reader has no command line`, async () => {
    const report = brokenReport();
    report.unchecked = [{ what: 'Left out by narrowing: 1 cause', how: 'Run again without `--namespace`.' }];
    report.baseline.resolved = Array.from({ length: 300 }, String);
    assert.not.match((await render(report, format)).replaceAll('\\', ''), /--(?:all|format|namespace)/);
  });
}

test.run();
