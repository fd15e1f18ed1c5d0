import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { folderOf, logLines } from '../archive/harness.ts';
import { BROKEN, CLI, cli, complaint, HEALTHY, QUIET_LOG, reportFrom, ROOT } from './harness.ts';

test('the exit status follows the verdict only with --exit-code', () => {
  assert.is(cli([BROKEN]).status, 0);
  const statuses = [HEALTHY, BROKEN, '-'].map((input) => cli([input, '--exit-code'], { input: QUIET_LOG }).status);
  assert.equal(statuses, [0, 1, 3]);
});

test('standard input gives the findings of the file', () => {
  const piped = reportFrom(['-'], { input: readFileSync(BROKEN) });
  assert.is(piped.input.name, 'stdin');
  assert.equal(piped.findings, reportFrom([BROKEN]).findings);
});

test('names that look like numbers or flags are files, and a repeatable flag takes one value', () => {
  const cwd = folderOf({ '1e3': QUIET_LOG, '007': QUIET_LOG, '--all': QUIET_LOG });
  assert.is(reportFrom(['-o', '-', '1e3', '007', '--', '--all'], { cwd }).input.name, '1e3, 007, --all');
});

test('one pass writes each output in the format of its extension', () => {
  const cwd = folderOf({});
  assert.equal(cli([BROKEN, '-o', 'a.html', '--output', 'a.md'], { cwd }), { status: 0, stdout: '', stderr: '' });
  assert.equal(readdirSync(cwd), ['a.html', 'a.md']);
  assert.match(readFileSync(join(cwd, 'a.html'), 'utf8'), /^<!doctype html>/i);
  assert.is(readFileSync(join(cwd, 'a.md'), 'utf8'), cli([BROKEN, '-f', 'markdown']).stdout);
});

test('an input that a glob names, or the baseline, is not overwritten', () => {
  const cwd = folderOf({ 'a.txt': QUIET_LOG });
  assert.is(complaint(['*.txt', '-o', 'a.txt'], { cwd }), 'will not write a.txt: it is an input');
  assert.is(complaint([BROKEN, '--baseline', 'a.txt', '-o', 'a.txt'], { cwd }), 'will not write a.txt: it is an input');
  assert.is(readFileSync(join(cwd, 'a.txt'), 'utf8'), QUIET_LOG);
});

test('signatures can be dropped, and added by flag or by the environment', () => {
  const first = (args, env = {}) => reportFrom([BROKEN, ...args], { env }).findings[0].signature;
  const id = first([]);
  assert.type(id, 'string');
  assert.is.not(first(['--ignore', id]), id);
  assert.match(complaint([BROKEN, '--ignore', id.slice(1)]), `did you mean ${id}?`);
  assert.is(first(['--no-builtin']), null);
  assert.is(first(['--no-builtin', '--signatures', `${ROOT}signatures`]), id);
  assert.is(first(['--no-builtin'], { ANALYZE_SIGNATURES: `${ROOT}signatures` }), id);
});

test('a limit flag reaches the reader', () => {
  assert.match(
    reportFrom([BROKEN, '--max-size', '8K'])
      .input.problems.map(({ message }) => message)
      .join(),
    /8 KiB/,
  );
});

for (const [args, message] of [
  [[], /^give a dump to read/],
  [['gone.tgz'], /^gone.tgz: no such file or directory$/],
  [[BROKEN, '--fromat', 'json'], /^unknown option --fromat; did you mean --format\?$/],
  [[BROKEN, '--json'], /did you mean --format json\?$/],
  [[BROKEN, '--format', 'xml'], /^wrong value: --format is "xml", but takes one of "text", /],
  [[BROKEN, '--output'], /^the option "output" needs a value/],
  [[BROKEN, '--exit-code', '--max-sise', '1G'], /^unknown option --max-sise; did you mean --max-size\?$/],
  [[BROKEN, '-n', 'shop', '-q'], /^unknown option -q; see analyze --help$/],
  [['signatures', 'show'], /^an argument is missing \(0 given, 1 needed\)/],
  [[BROKEN, '--no-output'], /^unknown option --no-output/],
  [[BROKEN, '--cluster', 'x'], /^the dump has no cluster "x"; it has /],
  [[BROKEN, '--baseline', 'gone'], /^baseline: gone: no such file/],
  [['sumary', 'x'], /did you mean "summary"\?$/],
  [['batch', 'x', '--job', '2'], /did you mean --jobs\?$/],
  [['x\x1b[2J password=made-up-1234'], /^x\?\[2J password=\[masked\]/],
] as const) {
  test(`a mistake gets one line: ${message.source}`, () => assert.match(complaint(args), message));
}

test('help, version and completion', () => {
  assert.match(cli(['--help']).stdout, /--max-size .*200G[^]*Examples:/);
  assert.is(cli(['--version']).stdout, `${JSON.parse(readFileSync(`${ROOT}package.json`, 'utf8')).version}\n`);
  const script = cli(['completion'], { env: { SHELL: '/bin/bash' } });
  assert.equal([script.status, script.stderr], [0, '']);
  assert.match(script.stdout, /^complete .* analyze$/m);
  const complete = (...words) =>
    cli(['--get-yargs-completions', 'analyze', ...words], { env: { SHELL: '/bin/bash' } }).stdout;
  assert.match(complete('dump.tgz', '--ba'), /^--baseline$/m);
  assert.match(complete('--format', ''), /^jira$/m);
  assert.match(complete('batch', '--j'), /^--jobs$/m);
  assert.not.match(complete(''), '$0');
});

const LONG = ['show', join(folderOf({ 'a.log': logLines(100_000) }), 'a.log'), 'a.log:1-100000'];

test('output far larger than a pipe arrives whole', () => {
  assert.ok(cli(LONG).stdout.endsWith('> 100000 | line 99999\n'));
});

test('a closed pipe ends the run quietly', async () => {
  const child = spawn(process.execPath, [CLI, ...LONG], { env: { ...process.env, FORCE_COLOR: undefined } });
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  child.stdout.once('data', () => child.stdout.destroy());
  const [status] = await once(child, 'close');
  assert.equal({ status, stderr }, { status: 0, stderr: '' });
});

const hasScript = /util-linux/.test(spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout ?? '');
function followsTerminal() {
  const onTerminal = (env) =>
    spawnSync('script', ['-qec', `stty cols 60; "${process.execPath}" "${CLI}" "${HEALTHY}"`, '/dev/null'], {
      encoding: 'utf8',
      env: { ...process.env, TERM: 'xterm', NO_COLOR: '', ...env },
    }).stdout;
  const COLOUR = /\x1b\[\d+m/;
  assert.match(onTerminal({}), COLOUR);
  const plain = onTerminal({ NO_COLOR: '1' });
  assert.not.match(plain, COLOUR);
  const piped = cli([HEALTHY], { env: { FORCE_COLOR: '1' } }).stdout;
  assert.not.match(piped, COLOUR);
  assert.ok(plain.split('\n').length > piped.split('\n').length);
}
if (hasScript) test('colour and width follow the terminal', followsTerminal);

test('npm start reads paths from where the user stands', () => {
  const { stdout } = spawnSync('npm start --silent -- hypershift-dump.tar.gz', {
    cwd: `${ROOT}samples`,
    encoding: 'utf8',
    shell: true,
  });
  assert.is(stdout, cli([BROKEN]).stdout);
});

test.run();
