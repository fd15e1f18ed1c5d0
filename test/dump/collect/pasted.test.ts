import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { PIECE_BYTES } from '../../../src/dump/collect/pieces.ts';
import { collect } from '../harness.ts';

const CALM = 'I0304 09:00:00.000000       1 main.go:10] served a request for the catalogue page in good time\n';
const ERROR = 'E0304 09:30:00.000000       1 main.go:20] failed to start: no space left on device\n';
const HEADER = 'NAME                 READY   STATUS             RESTARTS   AGE\n';
const row = (index) => `${`web-${index}`.padEnd(21)}0/1     CrashLoopBackOff   14         9d\n`;
const rows = (count) => Array.from({ length: count }, (_, index) => row(index)).join('');
const objectsOf = ({ objectFiles }) => objectFiles.flatMap(({ objects }) => objects);
const lineOf = (text, part) => text.slice(0, text.lastIndexOf(part)).split('\n').length;

const errorsOf = ({ logs }) =>
  logs.flatMap(({ writer, tallies, origins }) =>
    [...tallies.values()]
      .filter(({ latest }) => latest.trouble)
      .map(({ count, latest }) => [writer.pod, count, origins.of(latest.line).line]),
  );

test('commands, tables and logs are read alike wherever in a long text they stand', () => {
  const lengths = fc.array(fc.nat(((4 * PIECE_BYTES) / CALM.length) | 0), { minLength: 4, maxLength: 4 });
  const property = fc.property(lengths, fc.constantFrom('', '> '), ([a, b, c, d], quoting) => {
    const text = [
      `$ oc logs web-1 -n shop\n${ERROR}${CALM.repeat(a)}\n${ERROR}${CALM.repeat(b)}`,
      `$ oc get pods -n shop\n${HEADER}${rows(c + 1)}`,
      `$ oc logs db-0 -n shop\n${CALM.repeat(d)}${ERROR.replace('start', 'open')}`,
    ]
      .join('')
      .replace(/^(?=.)/gm, quoting);
    const collected = collect({ 'paste.txt': text }, { sizes: [50_000] });
    assert.equal(errorsOf(collected), [
      ['web-1', 2, lineOf(text, 'to start')],
      ['db-0', 1, lineOf(text, 'to open')],
    ]);
    const pods = objectsOf(collected);
    assert.equal(
      [pods.length, pods.at(-1).namespace, pods.at(-1).cite([]).line],
      [c + 1, 'shop', lineOf(text, row(c))],
    );
  });
  fc.assert(property, { seed: 11, numRuns: 8 });
});

test('a table of megabytes is read whole', () => {
  assert.is(objectsOf(collect({ 'pods.txt': HEADER + rows(40_000) })).length, 40_000);
});

test('what follows megabytes of objects is read as pasted text', () => {
  const pod = `---\napiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n${'  # note\n'.repeat(300_000)}`;
  const text = `${pod}$ oc logs a\n${ERROR}`;
  const collected = collect({ 'terminal.txt': text });
  assert.equal([objectsOf(collected).length, collected.damage], [1, []]);
  assert.equal(errorsOf(collected), [['a', 1, lineOf(text, 'to start')]]);
});

test.run();
