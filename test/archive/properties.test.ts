import { constants, gunzipSync, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { InputError } from '../../src/archive/entry.ts';
import { CONTAINERS, CONTENTS, flipped, logLines, noise, readPiped, under } from './harness.ts';
import { packTar, packTarGz, packZip } from './pack.ts';

const RUNS = { seed: 7, numRuns: 25 };

function inChunks(bytes, sizes) {
  const chunks = [];
  for (let at = 0; at < bytes.length; at += chunks.at(-1).length) {
    chunks.push(bytes.subarray(at, at + sizes[chunks.length % sizes.length]));
  }
  return chunks;
}

const chunkSizes = fc.array(fc.integer({ min: 1, max: 700 }), { minLength: 1, maxLength: 6 });
const offsetIn = (bytes, min = 0) => fc.noBias(fc.integer({ min, max: bytes.length - 1 }));

function unlessRefused(error) {
  if (!(error instanceof InputError)) throw error;
}

const nested = packZip([{ path: 'a', content: packTarGz([{ path: 'b', content: CONTAINERS.xz }]) }], { piped: true });

for (const [kind, bytes] of Object.entries({ ...CONTAINERS, nested })) {
  const expected = kind === 'nested' ? under('a!/b!/') : CONTENTS;

  test(`${kind}: chunk boundaries change nothing`, async () => {
    const property = fc.asyncProperty(chunkSizes, async (sizes) => {
      const { contents, cut, problems } = await readPiped(inChunks(bytes, sizes));
      assert.equal({ contents, cut, problems }, { contents: expected, cut: [], problems: [] });
    });
    await fc.assert(property, { ...RUNS, examples: [[[1]]] });
  });

  test(`${kind}: a cut at any byte is reported and alters nothing before it`, async () => {
    // Before its magic an archive is a plain file, and one closing block of a tar is enough.
    const cuts = kind === 'tar' ? offsetIn(bytes.subarray(0, -512), 265) : offsetIn(bytes, 10);
    const property = fc.asyncProperty(cuts, chunkSizes, async (length, sizes) => {
      const result = await readPiped(inChunks(bytes.subarray(0, length), sizes)).catch(unlessRefused);
      if (!result) return;
      assert.match(result.said.join('\n'), /^stdin: truncated/m);
      for (const [path, content] of Object.entries(result.contents)) {
        if (!result.cut.includes(path)) assert.is(content, expected[path]);
        else if (path in expected) assert.ok(expected[path].startsWith(content));
      }
    });
    await fc.assert(property, RUNS);
  });

  test(`${kind}: a changed byte never crashes, and never passes a checksum`, async () => {
    const property = fc.asyncProperty(offsetIn(bytes, 10), chunkSizes, async (offset, sizes) => {
      const result = await readPiped(inChunks(flipped(bytes, offset), sizes)).catch(unlessRefused);
      // A tar has no checksum of its content, and a zip none of its names.
      if (result?.problems.length === 0 && kind !== 'tar') {
        assert.equal(Object.values(result.contents), Object.values(expected));
      }
    });
    await fc.assert(property, RUNS);
  });
}

test('a large gzip, cut anywhere, gives every byte that can be inflated', async () => {
  const packed = gzipSync(logLines(300_000), { level: 1 });
  const property = fc.asyncProperty(offsetIn(packed, 1000), async (length) => {
    const bytes = packed.subarray(0, length);
    const result = await readPiped(bytes);
    assert.is(result.bytes, gunzipSync(bytes, { finishFlush: constants.Z_SYNC_FLUSH }).length);
    assert.match(result.said.join(), /^stdin: truncated: the gzip/);
  });
  await fc.assert(property, { ...RUNS, numRuns: 10, endOnFailure: true });
});

test('files of any size and order come out as they went in', async () => {
  const sizes = fc.array(fc.oneof(fc.nat(1100), fc.constantFrom(0, 512, 150_000)), { minLength: 1, maxLength: 8 });
  const packs = fc.constantFrom(packTar, packTarGz, packZip, (files) => packZip(files, { piped: true, stored: true }));
  const property = fc.asyncProperty(sizes, packs, fc.integer({ min: 300, max: 70_000 }), async (list, pack, chunk) => {
    const files = list.map((size, index) => ({ path: `file-${index}`, content: noise(size) }));
    const { contents, problems } = await readPiped(inChunks(pack(files), [chunk]));
    assert.equal(problems, []);
    assert.equal(Object.keys(contents).length, files.length);
    for (const { path, content } of files) assert.ok(contents[path] === content.toString('latin1'));
  });
  await fc.assert(property, RUNS);
});

test.run();
