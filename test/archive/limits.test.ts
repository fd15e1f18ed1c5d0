import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CONTAINERS, CONTENTS, FILES, read, readPiped, refusal } from './harness.ts';
import { packTar, packTarGz } from './pack.ts';

function nest(layers) {
  return layers === 0 ? CONTAINERS.gzip : packTarGz([{ path: 'in', content: nest(layers - 1) }]);
}

function* endlessly(first, repeated) {
  yield first;
  for (;;) yield repeated;
}

test('the size limit cuts the entry that passes it and keeps the rest', async () => {
  for (const bytes of Object.values(CONTAINERS)) {
    const { contents, cut, said, bytes: size } = await readPiped(bytes, { limits: { inflatedBytes: 2048 } });
    assert.is(contents['dump/current.log'], CONTENTS['dump/current.log'].slice(0, 2038));
    assert.equal({ cut, size }, { cut: ['dump/current.log'], size: 2048 });
    assert.equal(said, [
      'dump/current.log: reading stopped here: the input inflates to more than 2 KiB; raise --max-size to read the rest',
    ]);
  }
});

test('an input exactly at the limits is whole', async () => {
  const { contents, problems } = await readPiped(CONTAINERS.tar, {
    limits: { inflatedBytes: 3508, entries: 4, depth: 1 },
  });
  assert.equal({ contents, problems }, { contents: CONTENTS, problems: [] });
});

test('endless padding ends at the size limit', async () => {
  const stdin = Readable.from(endlessly(CONTAINERS.gzip, gzipSync(Buffer.alloc(1 << 20))));
  const { contents, said } = await read(['-'], { stdin, limits: { inflatedBytes: 8 << 20 } });
  assert.equal(contents, CONTENTS);
  assert.match(said.join(), /^stdin: reading stopped here.*8 MiB/);
});

test('endless entries end at the entry limit', async () => {
  const entry = CONTAINERS.tar.subarray(0, 1024);
  const { files, said } = await read(['-'], { stdin: Readable.from(endlessly(entry, entry)), limits: { entries: 50 } });
  assert.is(files, 50);
  assert.equal(said, [
    'dump/pod.yaml: reading stopped here: the input has more than 50 entries; raise --max-entries to read the rest',
  ]);
});

test('an archive nested too deep is skipped, and its neighbours are read', async () => {
  const { contents, said } = await readPiped(packTarGz([{ path: 'in', content: nest(40) }, ...FILES]));
  assert.equal(contents, CONTENTS);
  assert.equal(said, [
    'in!/in!/in!/in!/in!/in: skipped: packed more than 12 layers deep; raise --max-depth to read it',
  ]);
});

test('with nothing else to read the refusal names the flag, and raising it works', async () => {
  assert.match(await refusal(readPiped(nest(40), { limits: { depth: undefined } })), /--max-depth/);
  assert.is((await readPiped(nest(40), { limits: { depth: 82 } })).files, 4);
});

test('a flood of problems is counted rather than listed', async () => {
  const bad = Array.from({ length: 1005 }, (_, index) => ({ path: `${index}.zip`, content: '' }));
  const { said } = await readPiped(packTar([...FILES, ...bad]));
  assert.equal([said.length, said.at(-1)], [1001, 'stdin: 5 more problems are not listed']);
});

test.run();
