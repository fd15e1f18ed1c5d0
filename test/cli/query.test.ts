import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { samplePath } from '../samples/harness.ts';
import { BROKEN, cli, complaint, reportFrom } from './harness.ts';

const QUESTIONS = { get: ['hc', '-o', 'yaml'], logs: ['deploy/ignition-server'], events: [], grep: ['orchard'] };

test('each command has help and completion, and says what it needs', () => {
  const complete = (...words) =>
    cli(['--get-yargs-completions', 'analyze', ...words], { env: { SHELL: '/bin/bash' } }).stdout;
  const commands = complete('');
  for (const command of Object.keys(QUESTIONS)) {
    assert.match(commands, new RegExp(`^${command}$`, 'm'));
    assert.match(complete(command, '--clu'), '--cluster');
    assert.match(cli([command, '--help']).stdout, `analyze ${command} DUMP...`);
    assert.match(complaint([command]), /^give a dump/);
  }
});

test("--anonymize gives the report's stand-ins, also from a pipe", () => {
  const { name } = reportFrom([BROKEN, '--anonymize']).clusters.find(({ role }) => role === 'hosted');
  assert.is(
    cli(['get', '-', 'hc', '-o', 'name', '--anonymize'], { input: readFileSync(BROKEN) }).stdout,
    `hostedcluster.hypershift.openshift.io/${name}\n`,
  );
  for (const [command, words] of Object.entries(QUESTIONS)) {
    const { stdout, stderr } = cli([command, BROKEN, ...words, '--anonymize']);
    assert.not.match(stdout + stderr, /orchard|example\.com/);
    if (command !== 'events') assert.match(stdout, name);
  }
});

test("oc's flags are taken, and several inputs are one case", () => {
  const inputs = ['nodes.out', 'pods.json'].map((file) => samplePath(`layouts/oc-get/${file}`));
  const { status, stdout } = cli(['get', ...inputs, 'no,po', '-A', '-oname']);
  assert.is(status, 0);
  assert.match(stdout, /^node\/.*\npod\/relay-/);
  assert.match(cli(['get', inputs[1], 'pods', '--no-headers', '-nmail']).stdout, /^relay-\S+ +0\/1 /);
  assert.is(
    cli(['logs', BROKEN, 'deploy/ignition-server', 'ignition-server', '--tail=2']).stdout.split('\n').length,
    3,
  );
});

test('grep exits with 1 when nothing matches', () => {
  assert.equal(cli(['grep', '-', '-F', '--', '--x'], { input: 'a\nrun --x\n' }), {
    status: 0,
    stdout: 'stdin:2:run --x\n',
    stderr: '',
  });
  assert.is(cli(['grep', '-', '-i', 'true'], { input: 'True\n' }).stdout, 'stdin:1:True\n');
  assert.equal(cli(['grep', '-', 'b'], { input: 'a\n' }), { status: 1, stdout: '', stderr: '' });
});

test("show opens a citation by the report's number", () => {
  const [, path, line] = /^\[2\] (.+):(\d+)$/m.exec(cli([BROKEN]).stdout);
  const { stdout } = cli(['show', '-', '2'], { input: readFileSync(BROKEN) });
  assert.is(stdout, cli(['show', BROKEN, `${path}:${line}`]).stdout);
  assert.match(stdout, new RegExp(`^> +${line} \\|`, 'm'));
  assert.match(complaint(['show', BROKEN, '[99]']), /^the report has no citation \[99\]; it has \[1\] to \[\d+\]$/);
});

test('show cuts a long line unless told not to', () => {
  const input = `${'word '.repeat(60_000)}end\n`;
  const { stdout } = cli(['show', '-', 'stdin:1'], { input });
  assert.ok(stdout.length < 2100);
  assert.match(stdout, '… [cut from 300,003 characters]\n');
  assert.match(cli(['show', '-', 'stdin:1', '--max-columns', '0'], { input }).stdout, /word end\n$/);
});

test.run();
