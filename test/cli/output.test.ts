import {
  chmodSync,
  closeSync,
  linkSync,
  lstatSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { planOutputs, writeWhole } from '../../src/cli/output.ts';
import { folderOf } from '../archive/harness.ts';
import { cli, QUIET_LOG } from './harness.ts';

test('--format outranks the extension, and standard output is the default', () => {
  const path = join(folderOf({}), 'a.HTML');
  assert.equal(planOutputs([], undefined, []), [{ path: '-', format: 'text' }]);
  assert.equal(planOutputs([path, path], undefined, []), [{ path, format: 'html' }]);
  assert.equal(planOutputs([path], 'jira', []), [{ path, format: 'jira' }]);
});

test('no name of an input, or of a place inside it, is accepted', () => {
  const folder = folderOf({ 'paste.txt': 'x', 'dump/sub/a.log': 'x' });
  symlinkSync('paste.txt', join(folder, 'soft.txt'));
  linkSync(join(folder, 'paste.txt'), join(folder, 'hard.txt'));
  symlinkSync('dump/sub', join(folder, 'door'));
  const plan = (name) => () =>
    planOutputs([`${folder}/${name}`], undefined, [`${folder}/paste.txt`, `${folder}/dump/`]);
  for (const name of ['paste.txt', 'dump/../paste.txt', 'soft.txt', 'hard.txt'])
    assert.throws(plan(name), /is an input/);
  for (const name of ['dump/new.txt', 'dump/a/b/new.txt', 'door/new.txt'])
    assert.throws(plan(name), /inside the input/);
  assert.not.throws(plan('dump.txt'));
});

test('a destination that cannot work is refused before the analysis', () => {
  const folder = folderOf({});
  assert.throws(() => planOutputs([folder], 'text', []), /it is a folder/);
  assert.throws(() => planOutputs([`${folder}/gone/a.txt`], undefined, []), /there is no folder/);
  assert.throws(() => planOutputs([`${folder}/a.pdf`], undefined, []), /cannot tell the format/);
  assert.throws(() => planOutputs(['json'], undefined, []), /did you mean --format json/);
});

test('a file is replaced through its link, and keeps its permissions', () => {
  const folder = folderOf({ 'a.txt': 'old' });
  chmodSync(join(folder, 'a.txt'), 0o600);
  symlinkSync('a.txt', join(folder, 'link.txt'));
  writeWhole(join(folder, 'link.txt'), 'new');
  assert.is(readFileSync(join(folder, 'a.txt'), 'utf8'), 'new');
  assert.is(statSync(join(folder, 'a.txt')).mode & 0o777, 0o600);
  assert.ok(lstatSync(join(folder, 'link.txt')).isSymbolicLink());
});

test('a failed write leaves nothing behind', () => {
  const folder = folderOf({ 'taken/a': 'x' });
  assert.throws(() => writeWhole(join(folder, 'taken'), 'text'), /cannot write/);
  assert.equal(readdirSync(folder), ['taken']);
});

test('a file that the shell opened is added to, under any name of its descriptor', () => {
  const cwd = folderOf({ 'a.log': QUIET_LOG, 'notes.txt': 'notes\n' });
  const notes = openSync(join(cwd, 'notes.txt'), 'a');
  cli(['a.log', '-o', '/dev/stdout'], { cwd, stdio: ['ignore', notes, 'ignore'] });
  cli(['a.log', '-o', '/dev/fd/3'], { cwd, stdio: ['ignore', 'ignore', 'ignore', notes] });
  closeSync(notes);
  const report = cli(['a.log', '-o', '/dev/stdout'], { cwd }).stdout;
  assert.match(report, 'a.log');
  assert.is(readFileSync(join(cwd, 'notes.txt'), 'utf8'), `notes\n${report}${report}`);
});

test.run();
