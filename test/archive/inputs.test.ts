import { spawnSync } from 'node:child_process';
import { chmodSync, symlinkSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { expandInputs } from '../../src/archive/inputs.ts';
import { CONTAINERS, CONTENTS, fileOf, folderOf, logLines, read, readPiped, refusal, under } from './harness.ts';

test('a lone file has its base name, and a pipe is "stdin"', async () => {
  assert.equal((await read([fileOf('paste.txt', 'text')])).contents, { 'paste.txt': 'text' });
  assert.equal((await readPiped(['te', 'xt'])).contents, { stdin: 'text' });
});

test('a folder is read whole, with odd names and nested archives', async () => {
  const plain = { ...CONTENTS, '.hidden': 'a', 'new\nline/mg (1)/größe': 'b', 'big.log': logLines(120_000) };
  const folder = folderOf({ ...plain, 'in/x.zip': CONTAINERS.zip, 'dump/._pod.yaml': 'x' });
  const { contents, problems, name } = await read([`${folder}/`]);
  assert.equal(contents, { ...plain, ...under('in/x.zip!/') });
  assert.equal({ problems, name }, { problems: [], name: basename(folder) });
});

if (process.platform === 'linux') {
  test('a file name that is not UTF-8 hides nothing', async () => {
    const folder = folderOf({ other: 'a' });
    writeFileSync(Buffer.concat([Buffer.from(`${folder}/caf`), Buffer.of(0xe9)]), 'b');
    assert.equal((await read([folder])).contents, { other: 'a', 'caf\ufffd': 'b' });
  });
}

test('links in a folder are not followed, so loops are harmless', async () => {
  const folder = folderOf(CONTENTS);
  const outside = fileOf('private', 'not part of the input');
  symlinkSync('..', join(folder, 'dump/loop'));
  symlinkSync('self', join(folder, 'self'));
  symlinkSync(outside, join(folder, 'out'));
  const { contents, said } = await read([folder]);
  assert.equal(contents, CONTENTS);
  assert.equal(said, [`out: a link out of the input, to ${outside}, was not followed`]);
});

const withPipe = folderOf({ 'a.log': 'a' });
const pipe = join(withPipe, 'pipe');
if (spawnSync('mkfifo', [pipe]).status === 0) {
  test('a FIFO is not opened in a folder, but is read when named', async () => {
    assert.equal((await read([withPipe])).said, ['pipe: not opened: a pipe, socket or device']);
    const [{ contents }] = await Promise.all([read([pipe]), writeFile(pipe, CONTAINERS.gzip)]);
    assert.equal(contents, CONTENTS);
  });
}

test('unreadable files and folders are problems', async () => {
  const folder = folderOf({ 'open.log': 'a', 'locked.log': 'b', 'locked/c.log': 'c' });
  for (const path of [dirname(folder), folder]) chmodSync(path, 0o755);
  for (const path of ['locked', 'locked.log']) chmodSync(join(folder, path), 0);
  // Permissions do not bind root.
  const isRoot = process.geteuid?.() === 0;
  if (isRoot) process.seteuid(65534);
  try {
    const { contents, said } = await read([folder]);
    assert.equal(contents, { 'open.log': 'a' });
    assert.equal(said, ['locked: permission denied', 'locked.log: permission denied']);
    assert.match(await refusal(read([join(folder, 'locked')])), /locked: permission denied$/);
  } finally {
    if (isRoot) process.seteuid(0);
    chmodSync(join(folder, 'locked'), 0o755);
  }
});

test('missing and empty inputs are refused', async () => {
  const folder = folderOf({});
  assert.is(await refusal(read([folder])), `${folder}: empty: it holds no files`);
  assert.is(await refusal(read([`${folder}/*.gz`])), `${folder}/*.gz: no such file or directory`);
  assert.is(await refusal(read([`${folder}/a`, `${folder}/b`])), `${folder}/a: no such file or directory (and 1 more)`);
  assert.is(await refusal(readPiped([])), 'stdin: empty');
  assert.is(await refusal(read([])), 'no input was given');
});

test('several inputs are prefixed, and equal names lengthened', async () => {
  const folder = folderOf({ 'a/d.tgz': CONTAINERS.gzip, 'b/d.tgz': CONTAINERS.xz, 'mg/x.log': 'x', 'p.txt': 'p' });
  const inputs = ['*/d.tgz', 'mg', 'p.txt', 'mg/../p.txt', 'gone'].map((path) => `${folder}/${path}`);
  const { contents, name, said } = await read(inputs);
  assert.equal(contents, { ...under('a/d.tgz!/'), ...under('b/d.tgz!/'), 'mg/x.log': 'x', 'p.txt': 'p' });
  assert.is(name, 'a/d.tgz, b/d.tgz, mg, p.txt, gone');
  assert.equal(said, ['gone: no such file or directory']);
});

test('globs expand in order, and an existing path is no glob', async () => {
  const folder = folderOf({ 'b.log': '', 'a.log': '', '[ab].log': '', 'sub/c': '' });
  const names = async (pattern) => (await expandInputs([`${folder}/${pattern}`])).map((path) => basename(path));
  assert.equal(await names('*'), ['[ab].log', 'a.log', 'b.log', 'sub']);
  assert.equal(await names('[ab].log'), ['[ab].log']);
  assert.equal(await expandInputs(['-']), ['-']);
});

test('progress rises to the stored size, which a pipe does not have', async () => {
  const steps = [];
  const onProgress = (...step) => steps.push(step);
  await read([folderOf({ a: '123', b: '45' })], { onProgress });
  assert.equal(steps.splice(0).join(' '), '3,5 5,5 5,5');
  await readPiped(['123', '45'], { onProgress });
  assert.equal(steps.at(-1), [5, undefined]);
});

function splitInto(bytes, names) {
  const size = Math.ceil(bytes.length / names.length);
  return Object.fromEntries(names.map((name, index) => [name, bytes.subarray(index * size, (index + 1) * size)]));
}

for (const [stem, pattern, counters] of [
  ['d.tar.gz', 'd.tar.gz.#', ['aa', 'ab', 'ac']],
  ['d.tar.gz', 'd.tar.gz#', ['aa', 'ab']],
  ['d.tar.gz', 'd.tar.gz.#', ['001', '002', '003']],
  ['d.tar.gz', 'd.tar.gz.part#', [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]],
  ['d.tgz', 'd.part#.tgz', [1, 2]],
  ['d', 'd_part_#', ['00', '01']],
  ['x', 'x#', ['aa', 'ab']],
  ['d.tgz', 'd.tgz.#', ['aaaa', 'aaab', 'aaac']],
  ['d.tgz', 'd.tgz.#', ['00000', '00001']],
  ['d.tgz', 'd.tgz.#', [...Array.from({ length: 90 }, (_, index) => String(index).padStart(2, '0')), 9000, 9001]],
] as const) {
  const names = counters.map((counter) => pattern.replace('#', counter));
  test(`${names[0]} is joined with its later parts`, async () => {
    const folder = folderOf(splitInto(CONTAINERS.gzip, names));
    const { contents, name, problems } = await read(names.toReversed().map((part) => join(folder, part)));
    assert.equal({ contents, name, problems }, { contents: CONTENTS, name: stem, problems: [] });
    assert.equal((await read([folder])).contents, under(`${stem}!/`));
  });
}

test('a tar split exactly on a header is joined', async () => {
  const folder = folderOf({ 'd.tar.0': CONTAINERS.tar.subarray(0, 1536), 'd.tar.1': CONTAINERS.tar.subarray(1536) });
  const { contents, problems } = await read([folder]);
  assert.equal({ contents, problems }, { contents: under('d.tar!/'), problems: [] });
});

test('a missing part is named', async () => {
  const folder = folderOf(splitInto(CONTAINERS.gzip, ['d.tgz.aa', 'd.tgz.ab', 'd.tgz.ac']));
  const { said } = await read([`${folder}/d.tgz.a[ac]`]);
  assert.match(said.join('\n'), /^d.tgz: the part after d.tgz.aa is missing/m);
  assert.match(await refusal(read([`${folder}/d.tgz.ab`])), /a later part of a split archive/);
});

test('rotated logs, repeated downloads and signatures are not parts', async () => {
  const text = { 'a.log.1': 'one', 'a.log.2': 'two', 'b.log.2': 'two', 'd.tgz.asc': 'signature' };
  const folder = folderOf({
    ...text,
    'b.log.1': gzipSync('one'),
    'd.tgz.1': CONTAINERS.gzip,
    'd.tgz.2': CONTAINERS.gzip,
  });
  const { contents, problems } = await read([folder]);
  assert.equal(contents, { ...text, 'b.log.1': 'one', ...under('d.tgz.1!/'), ...under('d.tgz.2!/') });
  assert.equal(problems, []);
});

test('the parts of `zip -s` are joined, and a missing one is named', async () => {
  const spanned = Buffer.concat([Buffer.from('PK\x07\x08'), CONTAINERS['stored zip']]);
  const folder = folderOf(splitInto(spanned, ['d.z01', 'd.z02', 'd.z03', 'd.zip']));
  const { contents, problems } = await read([`${folder}/*`]);
  assert.equal({ contents, problems }, { contents: CONTENTS, problems: [] });
  assert.match((await read([`${folder}/d.z{01,03,ip}`])).said.join(), 'the part after d.z01 is missing');
});

test('letters count on for as long as the parts do, but an extension is no part', async () => {
  const letters = Array.from({ length: 26 }, (_, index) => String.fromCharCode(0x61 + index));
  const counters = [...letters.slice(0, 25).flatMap((first) => letters.map((second) => first + second)), 'zaaa'];
  const bytes = CONTAINERS.tar;
  const parts = counters.map((counter, index) => {
    const start = index === 0 ? 0 : 600 + index;
    return [`d.tar.${counter}`, bytes.subarray(start, counter === 'zaaa' ? undefined : 601 + index)];
  });
  const { contents, problems } = await read([folderOf({ ...Object.fromEntries(parts), 'd.tar.sig': 'signed' })]);
  assert.equal({ contents, problems }, { contents: { ...under('d.tar!/'), 'd.tar.sig': 'signed' }, problems: [] });
});

test.run();
