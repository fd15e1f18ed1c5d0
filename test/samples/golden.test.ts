import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { FORMATS, render } from '../../src/report/render/index.ts';
import { packTar, packTarGz } from '../archive/pack.ts';
import { FOUNDING } from './expectations.ts';
import { filesOf, reportOf, samplePath } from './harness.ts';

const UPDATE = process.env.UPDATE_GOLDEN === '1';
const HINT = 'differs; if that is intended, run UPDATE_GOLDEN=1 npm test';
const IN_EVERY_FORMAT = ['founding/ignition-first-mirror', 'founding/healthy'];
const EXTENSIONS = { text: 'txt', markdown: 'md' };

for (const sample of Object.keys(FOUNDING)) {
  for (const format of IN_EVERY_FORMAT.includes(sample) ? FORMATS : (['text'] as const)) {
    const name = `expected/${basename(sample)}.${EXTENSIONS[format] ?? format}`;
    test(`${sample} gives ${name}`, async () => {
      const rendered = await render(await reportOf(sample), format);
      if (UPDATE) {
        mkdirSync(samplePath('expected'), { recursive: true });
        writeFileSync(samplePath(name), rendered);
      }
      assert.fixture(rendered, readFileSync(samplePath(name), 'utf8'), `${name} ${HINT}`);
    });
  }
}

test('hypershift-dump.tar.gz is the ignition-first-mirror folder', () => {
  const archive = samplePath('hypershift-dump.tar.gz');
  const files = filesOf('founding/ignition-first-mirror');
  // Compared after inflation, since compressed bytes vary with the version of zlib.
  const isCurrent = () => gunzipSync(readFileSync(archive)).equals(packTar(files));
  if (UPDATE && !isCurrent()) writeFileSync(archive, packTarGz(files));
  assert.ok(isCurrent(), `the archive ${HINT}`);
});

test.run();
