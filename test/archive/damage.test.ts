import { gzipSync } from 'node:zlib';
import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { readInputs } from '../../src/archive/read.ts';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import {
  CONTAINERS,
  CONTENTS,
  FILES,
  fileOf,
  fixture,
  flipped,
  logLines,
  read,
  readPiped,
  refusal,
} from './harness.ts';
import { packTar, packTarGz, packZip } from './pack.ts';

const without = (path) => Object.fromEntries(Object.entries(CONTENTS).filter(([name]) => name !== path));

test('a tar cut inside an entry names the entry and the archive', async () => {
  const { contents, cut, said } = await readPiped(CONTAINERS.tar.subarray(0, 2048 + 14));
  assert.is(contents['dump/current.log'], 'line 0\nline 1\n');
  assert.equal(cut, ['dump/current.log']);
  assert.equal(said, [
    'dump/current.log: cut short after 14 of its 3490 bytes',
    'stdin: truncated: the tar data ends early, and whatever came after is missing',
  ]);
});

test('a tar cut between entries is truncated too', async () => {
  const { contents, cut, said } = await readPiped(CONTAINERS.tar.subarray(0, 1024));
  assert.equal({ contents, cut }, { contents: { 'dump/pod.yaml': 'kind: Pod\n' }, cut: [] });
  assert.match(said.join(), /^stdin: truncated/);
});

test('a zip without its index is read all the same', async () => {
  const { contents, said } = await readPiped(CONTAINERS.zip.subarray(0, -100));
  assert.equal(contents, CONTENTS);
  assert.match(said.join(), /^stdin: truncated: the zip/);
});

for (const [format, offset] of [
  ['gzip', -8],
  ['zstd', -1],
]) {
  test(`a bad ${format} checksum loses nothing and is reported`, async () => {
    const { contents, said } = await readPiped(flipped(CONTAINERS[format], offset));
    assert.equal(contents, CONTENTS);
    assert.equal(said, [
      `stdin: corrupt: the ${format} checksum does not match, so anything read from it may be wrong`,
    ]);
  });
}

test('a changed byte in a zip entry spoils that entry alone', async () => {
  const zip = CONTAINERS['stored zip'];
  const { contents, cut, said } = await readPiped(flipped(zip, zip.indexOf('line 7')));
  assert.is(contents['dump/last.log'], 'the end\n');
  assert.equal(cut, ['dump/current.log']);
  assert.match(said.join(), /^dump\/current.log: corrupt: the zip checksum/);
});

test('what precedes an undecodable part of a gzip is kept', async () => {
  const text = logLines(50_000);
  const good = gzipSync(text, { finishFlush: 2 });
  const { contents, cut, said } = await readPiped([good, Buffer.alloc(50, 0xff)]);
  assert.ok(text.startsWith(contents.stdin) && contents.stdin.length > 0.7 * text.length);
  assert.equal(cut, ['stdin']);
  assert.match(said.join(), /^stdin: corrupt gzip data \(invalid block type\)/);
});

test('large gzip members lose nothing to junk after them or to a bad checksum', async () => {
  const text = logLines(400_000);
  const member = gzipSync(text, { level: 1 });
  for (const [last, message] of [
    [[member, Buffer.from(logLines(200_000))], /^stdin: other bytes follow the end of the gzip data/],
    [[flipped(member, -8)], /^stdin: corrupt: the gzip checksum does not match/],
  ]) {
    const { contents, said } = await readPiped(Buffer.concat([member, Buffer.alloc(100), member, ...last]));
    assert.ok(contents.stdin === text.repeat(3));
    assert.match(said.join(), message);
  }
});

for (const format of ['tar', 'gzip', 'xz', 'zstd', 'bzip2']) {
  test(`junk after ${format} loses nothing and is reported`, async () => {
    const { contents, cut, said } = await readPiped(Buffer.concat([CONTAINERS[format], Buffer.from(logLines(200))]));
    assert.equal({ contents, cut }, { contents: CONTENTS, cut: [] });
    assert.equal(said, [`stdin: other bytes follow the end of the ${format} data and were ignored`]);
  });
}

test('reading resumes after a corrupt tar header', async () => {
  const { contents, said } = await readPiped(flipped(CONTAINERS.tar, 1536 + 3));
  assert.equal(contents, without('dump/current.log'));
  assert.equal(said, ['stdin: corrupt tar header after dump/empty.log; at least 1 of its files could not be read']);
  assert.equal((await readPiped(flipped(CONTAINERS.tar, 3))).contents, without('dump/pod.yaml'));
});

test('reading resumes after a corrupt zip header', async () => {
  const { contents, said } = await readPiped(flipped(CONTAINERS.zip, CONTAINERS.zip.indexOf('dump/current.log') - 30));
  assert.equal(contents, without('dump/current.log'));
  assert.match(said.join(), /^stdin: corrupt zip header/);
});

test('zstd made with --long is read to its end, and refers back further than 64 MiB', async () => {
  const hash = createHash('sha256');
  const sink = { wants: () => true, open: () => ({ write: (chunk) => hash.update(chunk), end() {} }) };
  const { problems } = await readInputs(['-'], sink, { stdin: Readable.from([fixture('long.zst')]) });
  const wanted = createHash('sha256')
    .update(logLines(500))
    .update(Buffer.alloc(100 << 20, '\n'))
    .update(logLines(500));
  assert.equal([problems, hash.digest('hex')], [[], wanted.digest('hex')]);
});

test('zeros in place of entries are named, and the padding of any usual record size is not', async () => {
  const entries = CONTAINERS.tar.subarray(0, -1024);
  const paddedTo = (size) => Buffer.concat([entries, Buffer.alloc(size - entries.length)]);
  for (const size of [10240, 126 * 512, 1 << 20]) {
    assert.equal((await readPiped([paddedTo(size), paddedTo(size)])).said, []);
  }
  const unfinished = paddedTo(10240 * 7);
  for (const pieces of [[unfinished], [unfinished.subarray(0, 20000), unfinished.subarray(20000), CONTAINERS.tar]]) {
    const { contents, said } = await readPiped(pieces);
    assert.equal(contents, CONTENTS);
    assert.match(
      said.join(),
      /^stdin: \d+ bytes of zeros stand where files should follow dump.last.log, as after a download/,
    );
  }
});

test('a sparse entry is a stated skip', async () => {
  const { contents, said } = await readPiped(fixture('sparse.tar.gz'));
  assert.equal(contents, { 'dump/last.log': 'the end\n' });
  assert.match(said.join('\n'), /^holes.log: skipped: a sparse/m);
});

test('a bad nested archive does not end the outer one', async () => {
  const spoilt = Object.values(CONTAINERS).flatMap((bytes) => [bytes.subarray(0, 300), flipped(bytes, 60)]);
  for (const content of [...spoilt, fixture('encrypted.zip'), '<html>Sign in', '']) {
    const { contents, problems } = await readPiped(packTarGz([{ path: 'bad.tgz', content }, ...FILES]));
    for (const [path, text] of Object.entries(CONTENTS)) assert.is(contents[path], text);
    assert.ok(problems.every((problem) => problem.path.startsWith('bad.tgz')));
    if (content.length <= 300) assert.ok(problems.length > 0);
  }
});

for (const [what, content, message] of [
  ['an empty file', '', /: empty$/],
  ['a login page', '\ufeff\n<!-- sso -->\n<!DOCTYPE html><title>Log in</title>', /an HTML page \(probably a login/],
  ['a gzipped login page', gzipSync('<html lang="en">'), /an HTML page/],
  ['an expired link', '<?xml version="1.0"?>\n<Error><Code>AccessDenied</Code>', /XML error page/],
  ['an encrypted zip', fixture('encrypted.zip'), /: an encrypted zip; unzip it with its password[^(]*$/],
  ['7z', Buffer.from('377abcaf271c0004', 'hex'), /7z data, which cannot be read/],
  ['RAR', 'Rar!\x1a\x07\x01\0', /RAR data/],
  ['xz with SHA-256', fixture('sha256.tar.xz'), /SHA-256 check/],
  ['zstd with a 1 GiB window', fixture('wide-window.zst'), /window over 128 MiB/],
  ['Deflate64', Buffer.from(packZip([FILES[0]])).fill(9, 8, 9), /compressed with Deflate64/],
  ['an empty tar', packTarGz([]), /begins with zeros/],
  ['an empty zip', packZip([]), /holds no files/],
  ['a tar of folders', packTar([{ path: 'dump/', content: '', type: '5' }]), /holds no files/],
  ['a gzip header alone', CONTAINERS.gzip.subarray(0, 12), /truncated: the gzip/],
  ['a damaged magic number', flipped(CONTAINERS.gzip, 0), /not a tar, zip, gzip/],
] as const) {
  test(`${what} is refused in one line`, async () => {
    const path = fileOf('dump.tar.gz', content);
    const line = await refusal(read([path]));
    assert.ok(line.startsWith(`${path}: `) && !line.includes('\n'), line);
    assert.match(line, message);
  });
}

test('text is read whatever its name, and so is a page inside a dump', async () => {
  assert.equal((await read([fileOf('dump.tar.gz', 'E0101 failed\n')])).contents, { 'dump.tar.gz': 'E0101 failed\n' });
  const { contents } = await readPiped(packTar([{ path: 'event-filter.html', content: '<html>' }]));
  assert.equal(contents, { 'event-filter.html': '<html>' });
});

test('links out of a tar are one problem, and links within it none', async () => {
  const link = (path, type, linkTo) => ({ path, content: '', type, linkTo });
  const inside = [
    link('dump/a', '2', 'pod.yaml'),
    link('dump/b', '1', 'dump/pod.yaml'),
    link('dump/c', '2', '../dump'),
  ];
  const outside = [link('dump/d', '2', '../../other'), link('dump/e', '2', '/other'), link('dump/f', '1', '../other')];
  assert.equal((await readPiped(packTar([...FILES, ...inside]))).problems, []);
  const { contents, said } = await readPiped(packTar([...FILES, ...outside]));
  assert.equal(contents, CONTENTS);
  assert.equal(said, ['dump/d: a link out of the input, to ../../other, was not followed, nor were 2 more such links']);
});

test.run();
