import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { analyze } from '../../../src/analyze.ts';
import { readExports } from '../../../src/leads/tracker/read.ts';
import { renderJson } from '../../../src/report/render/json.ts';
import { isSavedReport, readSavedReport } from '../../../src/report/saved.ts';
import { loadFolder } from '../../../src/signature/load.ts';
import { fileOf } from '../../archive/harness.ts';

// A signature's file is named after its id.
const NAME = 'etcd-cluster-id-mismatch.yaml';
const wide = (text) => Buffer.from(text, 'utf16le');
const report = () => analyze(fileOf('app.log', 'panic: no last page\n'));

const SAVED = {
  'a signature': {
    write: () => readFileSync(`signatures/etcd/${NAME}`, 'utf8'),
    read: async (path) => (await loadFolder(path)).map(({ id, title }) => [id, title]),
  },
  'a tracker export': {
    write: () => 'Issue key,Summary\nSHOP-1,The café is shut\n',
    read: (path) => readExports([path]),
  },
  'a report': {
    write: async () => renderJson(await report()),
    read: async (path) => (await isSavedReport(path)) && readSavedReport(path),
  },
};

for (const [what, { write, read }] of Object.entries(SAVED)) {
  test(`${what} reads alike with any byte order mark`, async () => {
    const text = await write();
    const plain = await read(fileOf(NAME, text));
    for (const bytes of [`\ufeff${text}`, wide(`\ufeff${text}`), wide(`\ufeff${text}`).swap16()]) {
      assert.equal(await read(fileOf(NAME, bytes)), plain);
    }
  });

  test(`${what} in UTF-16 without a mark is refused with the cause`, async () => {
    for (const bytes of [wide(await write()), wide(await write()).swap16()]) {
      const { message } = await read(fileOf(NAME, bytes)).catch((error) => error);
      assert.match(message, /\.yaml: .*UTF-16 without a byte order mark, save it as UTF-8$/);
    }
  });
}

test.run();
