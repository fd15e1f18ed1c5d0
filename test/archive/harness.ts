import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import * as assert from 'uvu/assert';
import { InputError } from '../../src/archive/entry.ts';
import { readInputs } from '../../src/archive/read.ts';
import { packTar, packTarGz, packZip } from './pack.ts';

export const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));

export const logLines = (count) => Array.from({ length: count }, (_, line) => `line ${line}\n`).join('');

/** Repeatable bytes that do not compress. */
export const noise = (size) => createHash('shake256', { outputLength: size }).digest();

/** What the dump.* and piped.* fixtures hold. */
export const FILES = [
  { path: 'dump/pod.yaml', content: 'kind: Pod\n' },
  { path: 'dump/empty.log', content: '' },
  { path: 'dump/current.log', content: logLines(400) },
  { path: 'dump/last.log', content: 'the end\n' },
];
export const CONTENTS = Object.fromEntries(FILES.map((file) => [file.path, file.content]));

export const CONTAINERS = {
  tar: packTar(FILES),
  gzip: packTarGz(FILES),
  xz: fixture('dump.tar.xz'),
  zstd: fixture('dump.tar.zst'),
  bzip2: fixture('dump.tar.bz2'),
  zip: packZip(FILES),
  'stored zip': packZip(FILES, { stored: true }),
  'piped zip': packZip(FILES, { piped: true }),
  'piped stored zip': packZip(FILES, { piped: true, stored: true }),
  'Info-ZIP zip64': fixture('dump.zip64.zip'),
  'Info-ZIP piped': fixture('dump.piped.zip'),
  'bzip2 zip': fixture('dump.bzip2.zip'),
};

export const under = (prefix, contents = CONTENTS) =>
  Object.fromEntries(Object.entries(contents).map(([path, content]) => [prefix + path, content]));

/** Reads the inputs, and checks the sink's contract on the way. Contents are latin1. */
export async function read(inputs, { wants = () => true, ...options } = {}) {
  const contents = {};
  const cut = [];
  let current;
  const sink = {
    wants,
    open({ path }) {
      assert.is(current, undefined, 'entries interleave');
      current = path;
      contents[path] = '';
      return {
        write: (chunk) => (contents[path] += chunk.toString('latin1')),
        end(whole) {
          assert.is(current, path, 'ended twice');
          current = undefined;
          if (!whole) cut.push(path);
        },
      };
    },
  };
  const summary = await readInputs(inputs, sink, options);
  assert.is(current, undefined, 'an entry was left open');
  return { ...summary, contents, cut, said: summary.problems.map(({ path, message }) => `${path}: ${message}`) };
}

export const readPiped = (bytes, options = {}) => read(['-'], { ...options, stdin: Readable.from([bytes].flat()) });

export async function refusal(reading) {
  const error = await reading.then(
    () => assert.unreachable('the input was accepted'),
    (thrown) => thrown,
  );
  assert.instance(error, InputError);
  return error.message;
}

const scratch = mkdtempSync(join(tmpdir(), 'archive-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A new folder that holds these files. */
export function folderOf(contents) {
  const folder = mkdtempSync(join(scratch, 'input-'));
  for (const [path, content] of Object.entries(contents)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

export const fileOf = (name, content) => join(folderOf({ [name]: content }), name);

export function flipped(bytes, offset) {
  const copy = Buffer.from(bytes);
  copy[(offset + copy.length) % copy.length] ^= 0x55;
  return copy;
}
