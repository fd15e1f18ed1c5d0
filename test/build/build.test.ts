import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { loadCatalogue } from '../../src/signature/load.ts';
import { BROKEN, cli, ROOT } from '../cli/harness.ts';

const built = (name) => readFileSync(`${ROOT}dist/${name}`, 'utf8');

test('the compiled catalogue is the signatures without their examples', async () => {
  const expected = (await loadCatalogue()).map((signature) => ({
    ...signature,
    file: signature.file.slice(ROOT.length),
    examples: [],
  }));
  assert.equal(
    JSON.parse(built('catalogue.json')).sort((a, b) => (a.id < b.id ? -1 : 1)),
    JSON.parse(JSON.stringify(expected)),
  );
});

test('the build holds no path of the machine that made it', () => {
  for (const name of readdirSync(`${ROOT}dist`).filter((file) => file.includes('.')))
    assert.not.ok(built(name).includes(`${ROOT}src`), name);
});

test('bundled packages keep their licences', () => {
  for (const name of ['yargs', 'js-yaml', 'tar-stream']) {
    assert.ok(
      built('THIRD-PARTY-LICENSES.txt').includes(readFileSync(`${ROOT}node_modules/${name}/LICENSE`, 'utf8').trim()),
      name,
    );
  }
});

test('the library gives what the command does', async () => {
  const { analyze, InputError, parseReport, render, renderText } = await import(`${ROOT}dist/index.js`);
  const report = await analyze(BROKEN);
  assert.is(renderText(report), cli([BROKEN]).stdout);
  assert.equal(await parseReport(await render(report, 'ndjson')), report);
  assert.instance(await analyze('gone').catch((error) => error), InputError);
});

test.run();
