import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { analyze } from '../../src/analyze.ts';
import { compare } from '../../src/report/baseline.ts';
import { render } from '../../src/report/render/index.ts';
import { folderOf, refusal } from '../archive/harness.ts';
import { reportOf, samplePath } from '../samples/harness.ts';
import { finding, healthyReport } from './fixtures.ts';

const reportWith = (findings, inventory = {}) => ({
  ...healthyReport(),
  findings,
  inventory: { settings: [], templates: [], ...inventory },
});

test('a fault is new unless the baseline had it as a fault', () => {
  const before = reportWith([finding('same', {}), finding('gone', {}), finding('back', { role: 'past' })]);
  const now = compare(reportWith(['same', 'back', 'fresh'].map((id) => finding(id, {}))), before);
  assert.equal(
    now.findings.map(({ isNew }) => isNew),
    [false, true, true],
  );
  assert.equal(now.baseline.resolved, ['Finding gone']);
});

test('a fault that was narrowed away, or could not be checked, is not resolved', () => {
  const before = reportWith([finding('same', {})]);
  assert.equal(compare(reportWith([]), before, before).baseline.resolved, []);
  assert.equal(compare({ ...reportWith([]), verdict: 'inconclusive' }, before).baseline.resolved, []);
});

test('templates are compared as masked, whatever their count', () => {
  const seen = (template, count) => ({ component: 'app', template, count });
  const before = reportWith([], { templates: [seen('login password=[masked]', 1)] });
  const now = reportWith([], { templates: [seen('login password=made-up', 9), seen('disk full', 2)] });
  assert.equal(compare(now, before).baseline.newTemplates, [seen('disk full', 2)]);
});

test('the most telling differences come first', () => {
  const settingsOf = (...rows) =>
    reportWith([], { settings: rows.map(([kind, name, value]) => ({ kind, name, value })) });
  const before = settingsOf(
    ['image', 'gone', 'a'],
    ['image', 'digest', 'a@1'],
    ['image', 'moved', 'a@1'],
    ['version', 'v', '1'],
    ['flag', 'same', '1'],
  );
  const now = settingsOf(
    ['image', 'digest', 'a@2'],
    ['image', 'moved', 'b@1'],
    ['flag', 'added', ''],
    ['version', 'v', '2'],
    ['flag', 'same', '1'],
  );
  assert.equal(
    compare(now, before).baseline.differences.map(({ name, before, after }) => `${name} ${before} ${after}`),
    ['v 1 2', 'added null ', 'moved a@1 b@1', 'digest a@1 a@2', 'gone a null'],
  );
});

test('a dump and its saved reports are the same baseline', async () => {
  const good = await reportOf('founding/healthy');
  const json = await render(good, 'json');
  const saved = {
    'a.json': json,
    'a.ndjson': await render(good, 'ndjson'),
    'utf16.json': Buffer.from(`\ufeff${json}`, 'utf16le'),
  };
  const folder = folderOf(saved);
  const against = (baseline) => analyze(samplePath('founding/service-ca'), { baseline });
  const expected = await against(samplePath('founding/healthy'));
  assert.is(expected.findings[0].isNew, true);
  for (const baseline of [good, ...Object.keys(saved).map((name) => join(folder, name))])
    assert.equal(await against(baseline), expected);
});

test('a dump does not differ from itself', async () => {
  const { findings, baseline } = await analyze(samplePath('founding/service-ca'), {
    baseline: await reportOf('founding/service-ca'),
  });
  assert.equal(
    [findings.filter(({ isNew }) => isNew), baseline.resolved, baseline.newTemplates, baseline.differences],
    [[], [], [], []],
  );
});

test('a narrowed or damaged report is no baseline', async () => {
  const against = (baseline) => refusal(analyze(samplePath('founding/healthy'), { baseline }));
  assert.match(
    await against({ ...healthyReport(), scope: { namespace: 'a', cluster: null, since: null } }),
    /was narrowed/,
  );
  assert.match(
    await against(join(folderOf({ 'a.json': '{"schemaVersion": 1, "ver' }), 'a.json')),
    /^baseline: .*a.json: .*cut off/,
  );
});

test.run();
