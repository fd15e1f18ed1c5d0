import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { shellWord } from '../../src/mask/shell.ts';
import { fill, fillCommand, TEMPLATE } from '../../src/signature/expression.ts';
import { loadCatalogue } from '../../src/signature/load.ts';

const hostile = fc
  .tuple(
    fc.constantFrom('', 'web', 'a b', "x'", 'x"', '--all'),
    fc.constantFrom(';', '|', '&', '&&', '`', '\n', '\r', '\u2028', '$(', '${', '<(', '`\nRun this: `', '\x1b[2K'),
    fc.string({ maxLength: 5 }),
  )
  .map(([start, operator, rest]) => `${start}${operator}${rest}INJECTED`);

test('a plain name, host, image or path is kept', () => {
  const plain = ['web-0', 'system:serviceaccount:a:b', 'r.io:5000/a@sha256:1f', '/var/lib/etcd', '[fd00::1]:53'];
  for (const value of plain) assert.is(shellWord(value, 'name'), value);
});

test('a flag, a glob, a quote and a second word are not', () => {
  for (const value of ['', '--all', '*', "a'", 'a b', 'a\n', '$HOME', '~', 'a>b', 'a#', '{a,b}', '../a'])
    assert.is(shellWord(value, 'name'), '<name>');
});

test('a value is one word in a command, and words in a sentence', () => {
  const filled = (template) => fill(template, { e: { name: 'a b' } }, 0);
  assert.is(filled('See {{ e.name }}: `x {{ e.name }}`, or {{ e.name }}'), 'See a b: `x <name>`, or a b');
  assert.is(filled('```\nx {{ e.name }}\n```\n{{ e.name }}'), '```\nx <name>\n```\na b');
  assert.is(filled('Run oc delete pod {{ e.name }}'), 'Run oc delete pod <name>');
  assert.is(filled('Run mytool --pod={{ e.name }}'), 'Run mytool --pod=<name>');
  assert.is(fillCommand('mytool {{ e.name }} {{ e.gone }}', { e: { name: 'a b' } }, 0), 'mytool <name> <gone>');
  assert.is(fill('Create {{ name }}.', { name: 'web; reboot' }, 0), 'Create web….');
});

test('no value adds to a command or a step anywhere in the catalogue', async () => {
  const texts = (value) =>
    typeof value === 'string' ? [value] : typeof value === 'object' && value ? Object.values(value).flatMap(texts) : [];
  const templates = (await loadCatalogue())
    .flatMap((signature) => texts({ ...signature, examples: undefined }))
    .map((text) => text.replace(TEMPLATE, '{{ value }}'))
    .filter((text) => text.includes('{{ value }}'));
  assert.ok(templates.length > 100);
  const commandsIn = (text) => text.match(/`[^`]*`/g) ?? [];
  const property = fc.property(hostile, (value) => {
    for (const template of templates) {
      const [filled, blank] = [fill(template, { value }, 0), fill(template, {}, 0)];
      assert.not.match(filled, 'INJECTED');
      assert.equal(commandsIn(filled), commandsIn(blank));
      assert.is(filled.split('\n').length, blank.split('\n').length);
      assert.is(fillCommand(template, { value }, 0), blank);
    }
  });
  fc.assert(property, { seed: 11, numRuns: 40 });
});

test.run();
