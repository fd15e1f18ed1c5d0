import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { folderOf } from '../archive/harness.ts';
import { BROKEN, cli, complaint, reportFrom } from './harness.ts';

test('the cited lines are marked, and nothing acts on the terminal', () => {
  const input = 'one\n\x1b[31mtwo\x1b[0m\x07\u202e\nkind: Secret\ndata:\n  a: b\n';
  const { stdout } = cli(['show', '-', 'stdin:2', '-C', '3'], { input });
  assert.is(stdout, 'stdin\n  1 | one\n> 2 | two\\u0007\\u202e\n  3 | [Secret withheld]\n');
});

test("--anonymize uses the report's own stand-ins", () => {
  const evidenceOf = (...args) => reportFrom([BROKEN, ...args]).findings[0].evidence[0];
  const { path, line } = evidenceOf();
  const { stdout } = cli(['show', BROKEN, `${path}:${line}`, '--anonymize']);
  assert.is(stdout.split('\n')[0], evidenceOf('--anonymize').path);
  assert.not.match(stdout, /orchard|example\.com/);
});

test('a bad citation is explained', () => {
  for (const citation of ['a.log', 'a.log:0', 'a.log:5-2'])
    assert.match(complaint(['show', BROKEN, citation]), /is no citation/);
  assert.match(complaint(['show', BROKEN]), /^give a dump and a citation/);
});

test('with a saved report, a number means what it meant in that report', () => {
  const report = reportFrom([BROKEN]);
  const [first, second] = report.findings[0].evidence;
  report.findings[0].evidence = [second, first];
  const saved = join(folderOf({ 'report.json': JSON.stringify(report) }), 'report.json');
  const { stdout } = cli(['show', BROKEN, '1', '--report', saved]);
  assert.is(stdout, cli(['show', BROKEN, `${second.path}:${second.line}`]).stdout);
  assert.match(complaint(['show', BROKEN, '1', '--report', `${saved}.gone`]), /report\.json\.gone: no such file/);
});

test.run();
