import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { open } from 'node:fs/promises';
import { setTimeout } from 'node:timers/promises';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { reportNames } from '../../src/cli/batch/queue.ts';
import { folderOf } from '../archive/harness.ts';
import { packTarGz } from '../archive/pack.ts';
import { filesOf } from '../samples/harness.ts';
import { BROKEN, CLI, cli, complaint, QUIET_LOG } from './harness.ts';

const cwd = folderOf({
  'up/1/dump.tgz': readFileSync(BROKEN),
  'up/2/dump.tgz': readFileSync(BROKEN),
  'up/3/good.tgz': packTarGz(filesOf('founding/healthy')),
  'up/4/quiet.log': QUIET_LOG,
  'up/0/login.tgz': '<!DOCTYPE html><html><body>Sign in</body></html>',
});

test('a queue is grouped by root cause, past a bad upload, and its reports give the same table', () => {
  const { status, stdout, stderr } = cli(['batch', 'up/*/*', '--jobs', '2', '--json'], { cwd });
  assert.equal({ status, stderr }, { status: 0, stderr: '' });
  const { groups } = JSON.parse(stdout);
  assert.equal(
    groups.map(({ verdict, defects, uploads }) => [verdict, defects.map(({ id }) => id).join(), uploads.length]),
    [
      ['problems', 'OCPBUGS-54720', 2],
      ['inconclusive', '', 1],
      ['healthy', '', 1],
      ['failed', '', 1],
    ],
  );
  assert.match(groups[3].uploads[0].error, /HTML page/);
  const stems = ['1_dump.tgz', '2_dump.tgz', 'good.tgz', 'quiet.log'];
  assert.equal(
    readdirSync(join(cwd, 'reports')),
    ['.uploads', 'login.tgz.failed', ...stems.flatMap((stem) => [`${stem}.html`, `${stem}.json`])].sort(),
  );
  assert.is(
    readFileSync(join(cwd, 'reports/good.tgz.json'), 'utf8'),
    cli(['up/3/good.tgz', '-f', 'json'], { cwd }).stdout,
  );
  groups[3].uploads[0].name = 'login.tgz';
  assert.equal(JSON.parse(cli(['summary', 'reports', '--json'], { cwd }).stdout).groups, groups);

  const statusOf = (...reports) => cli(['summary', '--exit-code', ...reports], { cwd }).status;
  assert.equal(
    [
      statusOf('reports/good*.json'),
      statusOf('reports/*.json'),
      statusOf('reports/good*.json', 'gone'),
      statusOf('gone'),
    ],
    [0, 1, 3, 2],
  );
});

test('options reach every upload', () => {
  cli(['batch', 'up/1/*', '-o', 'own/folder', '-f', 'ndjson', '--no-builtin', '--anonymize'], { cwd });
  const saved = readFileSync(join(cwd, 'own/folder/dump.tgz.ndjson'), 'utf8');
  assert.match(saved, 'cluster-1');
  assert.not.match(saved, '"signature":"');
});

test('a mistake that concerns every upload stops the queue', () => {
  assert.match(complaint(['batch', 'up', '-o', 'up/reports'], { cwd }), /inside the input up$/);
  assert.match(complaint(['batch', 'up/*', '--ignore', 'x'], { cwd }), /no signature x/);
  assert.match(complaint(['batch', 'up/*', '--baseline', 'gone'], { cwd }), /^baseline: gone: no such file/);
  assert.match(complaint(['batch', 'up/*', '-j', '0'], { cwd }), /--jobs takes a whole number/);
  assert.match(complaint(['batch', '-'], { cwd }), /standard input/);
});

test('report names never clash', () => {
  assert.equal(reportNames(['a/x/d.tgz', 'b/x/d.tgz', 'E', 'e', 'e-2', '.hidden', 'new\nline', 'folder/']), [
    'a_x_d.tgz',
    'b_x_d.tgz',
    'E',
    'e-2',
    'e-2-2',
    '_hidden',
    'new_line',
    'folder',
  ]);
});

const verdictsIn = (folder) =>
  JSON.parse(cli(['summary', 'reports', '--json'], { cwd: folder }).stdout).groups.map(({ verdict }) => verdict);

test('an upload that changed or failed no longer has its old report, which is kept aside', () => {
  const folder = folderOf({ 'case.tgz': packTarGz(filesOf('founding/healthy')) });
  const run = () => cli(['batch', 'case.tgz', '-f', 'json'], { cwd: folder }).stderr;
  assert.equal([run(), run(), verdictsIn(folder)], ['', '', ['healthy']]);
  writeFileSync(join(folder, 'case.tgz'), '');
  const [, aside] = /^analyze: the earlier reports of case.tgz were moved to (.*)\n$/.exec(run());
  assert.is(JSON.parse(readFileSync(join(folder, aside, 'case.tgz.json'), 'utf8')).verdict, 'healthy');
  assert.equal(verdictsIn(folder), ['failed']);
  writeFileSync(join(folder, 'case.tgz'), readFileSync(BROKEN));
  assert.equal([run(), verdictsIn(folder)], ['', ['problems']]);
});

test('a later batch leaves the report of another upload with the same name alone', () => {
  const folder = folderOf({ 'a/dump': readFileSync(BROKEN), 'b/dump': QUIET_LOG });
  for (const upload of ['a/dump', 'b/dump', 'b/dump']) cli(['batch', upload, '-f', 'json'], { cwd: folder });
  assert.equal(readdirSync(join(folder, 'reports')), ['.uploads', 'dump-2.json', 'dump.json']);
  assert.equal(verdictsIn(folder), ['problems', 'inconclusive']);
});

test('SIGTERM ends the workers too', async () => {
  const folder = folderOf({});
  execFileSync('mkfifo', [join(folder, 'upload')]);
  const batch = spawn(process.execPath, [CLI, 'batch', 'upload'], { cwd: folder, stdio: 'ignore' });
  // A pipe opens once the worker reads it, and breaks once the worker is gone.
  const pipe = await open(join(folder, 'upload'), 'w');
  batch.kill();
  assert.equal(await once(batch, 'close'), [null, 'SIGTERM']);
  let error;
  for (let tries = 0; !error && tries < 200; tries++)
    error = await pipe.write('x').then(
      () => setTimeout(50),
      (thrown) => thrown,
    );
  await pipe.close();
  assert.is(error?.code, 'EPIPE');
});

test.run();
