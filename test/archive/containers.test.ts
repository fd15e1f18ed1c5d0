import { gzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { readInputs } from '../../src/archive/read.ts';
import { CONTAINERS, CONTENTS, FILES, fileOf, fixture, logLines, noise, read, readPiped, under } from './harness.ts';
import { packEveryWay, packTar, packTarGz, packZip } from './pack.ts';

for (const [kind, bytes] of Object.entries(CONTAINERS)) {
  test(`${kind} is recognised by content`, async () => {
    const { contents, cut, problems, name, files, bytes: size } = await read([fileOf('upload.bin', bytes)]);
    assert.equal(contents, CONTENTS);
    assert.equal(
      { cut, problems, name, files, size },
      { cut: [], problems: [], name: 'upload.bin', files: 4, size: 3508 },
    );
  });

  test(`${kind} is read inside a tar and a zip`, async () => {
    const inner = [{ path: 'a/inner', content: bytes }, FILES[0]];
    for (const outer of [packTarGz(inner), packZip(inner), packZip(inner, { piped: true, stored: true })]) {
      const { contents, problems } = await readPiped(outer);
      assert.equal(contents, { ...under('a/inner!/'), 'dump/pod.yaml': 'kind: Pod\n' });
      assert.equal(problems, []);
    }
  });
}

test('large entries survive every container that can be made here', async () => {
  const files = [
    { path: 'big.log', content: logLines(150_000) },
    { path: 'noise', content: noise(300_000).toString('hex') },
    { path: 'inner.gz', content: gzipSync(noise(400_000)) },
  ];
  const expected = {
    'big.log': files[0].content,
    noise: files[1].content,
    'inner.gz': noise(400_000).toString('latin1'),
  };
  for (const [name, bytes] of [...packEveryWay(files), ['piped.zip', packZip(files, { piped: true })]]) {
    const { contents, problems } = await read([fileOf(name, bytes)]);
    assert.equal(problems, [], name);
    assert.ok(JSON.stringify(contents) === JSON.stringify(expected), name);
  }
});

test('xz inside xz does not deadlock', async () => {
  assert.equal((await readPiped(fixture('dump.tar.xz.xz'))).contents, CONTENTS);
});

test('a tar from before ustar is recognised by its checksum', async () => {
  assert.equal((await readPiped(fixture('v7.tar.gz'))).contents, CONTENTS);
});

const cyclingLines = (length) => Array.from({ length }, (_, line) => `line ${line % 97}\n`).join('');
const BLOCKS = cyclingLines(30_000);
for (const name of ['blocks.log.gz', 'blocks.log.xz', 'blocks.log.zst', 'blocks.log.bz2']) {
  const bytes = name.endsWith('.gz') ? gzipSync(BLOCKS) : fixture(name);
  test(`${name} keeps its name, with streams concatenated and padded`, async () => {
    const joined = Buffer.concat([bytes, bytes, Buffer.alloc(8), bytes, Buffer.alloc(100)]);
    const { contents, problems } = await read([fileOf(name, joined)]);
    assert.equal(problems, []);
    assert.ok(contents[name] === BLOCKS.repeat(3));
  });
}

test('zstd refers back across blocks, long after its window has filled', async () => {
  const { contents, problems } = await readPiped(fixture('sliding.log.zst'));
  assert.equal(problems, []);
  assert.ok(contents.stdin === '\n'.repeat(300_000) + cyclingLines(700_000));
});

test('a zstd frame may begin with several tiny blocks', async () => {
  const frame = '28b52ffd0000' + '12000061' + '12000062' + '12000063' + '13000064';
  assert.equal((await readPiped(Buffer.from(frame, 'hex'))).contents, { stdin: 'aabbccdd' });
});

test('a skippable zstd frame is skipped', async () => {
  const skippable = Buffer.from('502a4d1803000000616263', 'hex');
  assert.equal((await readPiped([skippable, CONTAINERS.zstd])).contents, CONTENTS);
});

test('the optional fields of a gzip header are skipped', async () => {
  const plain = gzipSync(noise(200_000));
  const header = Buffer.from('\x1f\x8b\x08\x1e\0\0\0\0\0\x03\x02\0abname\0comment\0cc', 'latin1');
  const { contents, problems } = await readPiped([header, plain.subarray(10)]);
  assert.equal(problems, []);
  assert.ok(contents.stdin === noise(200_000).toString('latin1'));
});

test('concatenated tars are all read', async () => {
  const { contents, problems } = await readPiped([packTar(FILES.slice(0, 2)), packTar(FILES.slice(2))]);
  assert.equal({ contents, problems }, { contents: CONTENTS, problems: [] });
});

test('names lose ./ and backslashes, and keep their length and alphabet', async () => {
  const long = `${'namespaces/'.repeat(20)}größe.log`;
  const tar = packTar([
    { path: './', content: '', type: '5' },
    { path: `./${long}`, content: 'a' },
  ]);
  assert.equal((await readPiped(tar)).contents, { [long]: 'a' });
  const zip = packZip([
    { path: 'dump/', content: '' },
    { path: 'dump\\größe.log', content: 'b' },
  ]);
  assert.equal((await readPiped(zip)).contents, { 'dump/größe.log': 'b' });
});

test('macOS metadata is dropped', async () => {
  const metadata = ['._dump', 'dump/._pod.yaml', '__MACOSX/dump/pod.yaml'].map((path) => ({ path, content: 'x' }));
  const { contents, files, problems } = await readPiped(packZip([...metadata, ...FILES]));
  assert.equal({ contents, files, problems }, { contents: CONTENTS, files: 4, problems: [] });
});

test('a gzipped entry is inflated, even to nothing', async () => {
  const tar = packTar([
    { path: 'a.log.gz', content: gzipSync('one\n') },
    { path: 'b.log.gz', content: gzipSync('') },
    { path: 'c.log.gz', content: 'served inflated\n' },
  ]);
  const { contents, problems } = await readPiped(tar);
  assert.equal(contents, { 'a.log.gz': 'one\n', 'b.log.gz': '', 'c.log.gz': 'served inflated\n' });
  assert.equal(problems, []);
});

test('unwanted files and nested archives are counted but not opened', async () => {
  const files = [{ path: 'big', content: noise(3_000_000) }, { path: 'in.zip', content: 'PK\x03\x04 bad' }, FILES[0]];
  for (const pack of [packTarGz, packZip]) {
    const result = await readPiped(pack(files), { wants: (path) => path.endsWith('.yaml') });
    assert.equal(result.contents, { 'dump/pod.yaml': 'kind: Pod\n' });
    assert.equal([result.files, result.bytes, result.problems], [3, 3_000_018, []]);
  }
});

test('an exception from the sink propagates', async () => {
  const bug = new Error('a bug in the sink');
  const fail = () => {
    throw bug;
  };
  const quiet = { write() {}, end() {} };
  for (const open of [fail, () => ({ ...quiet, write: fail }), () => ({ ...quiet, end: fail })]) {
    for (const content of [...Object.values(CONTAINERS), fixture('blocks.log.xz')]) {
      const input = fileOf('nested', packTarGz([{ path: 'inner', content }]));
      assert.is(await readInputs([input], { wants: () => true, open }).catch((error) => error), bug);
    }
  }
});

test.run();
