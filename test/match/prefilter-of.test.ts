import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { prefilterOf } from '../../src/match/prefilter.ts';
import { loadCatalogue } from '../../src/signature/load.ts';

test('the built-in catalogue and its prefilter are made once per process', async () => {
  const [first, second] = [await loadCatalogue(), await loadCatalogue()];
  assert.ok(first.length > 0 && first.every((signature, index) => signature === second[index]));
  assert.ok(prefilterOf(first) === prefilterOf(second));
});

test('another catalogue gets its own prefilter', async () => {
  const all = await loadCatalogue();
  const whole = prefilterOf(all);
  assert.ok(prefilterOf(await loadCatalogue({ ignore: [all[0].id] })) !== whole);
  assert.is((await loadCatalogue()).length, all.length);
});

test.run();
