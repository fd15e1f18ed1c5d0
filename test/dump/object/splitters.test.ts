import fc from 'fast-check';
import { dump } from 'js-yaml';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { chunkSizes, collect, SEEDED } from '../harness.ts';

const PATH = 'namespaces/shop/core/services.yaml';
const service = (name, note = '') => ({ apiVersion: 'v1', kind: 'Service', metadata: { name }, spec: { note } });
const listOf = (items) => ({ apiVersion: 'v1', items, kind: 'List' });

function read(text, options) {
  const { objectFiles, damage } = collect({ [PATH]: text }, options);
  const objects = objectFiles.flatMap((file) => file.objects);
  return {
    values: objects.map(({ value }) => value),
    names: objects.map(({ name }) => name),
    lines: objects.map((object) => object.cite(['metadata', 'name']).line),
    damage: damage.map(({ message }) => message),
  };
}

const STYLES = {
  'a List as oc prints it': (items) => dump(listOf(items), { noArrayIndent: true }),
  'an indented List': (items) => dump(listOf(items)),
  'a List with lone dashes': (items) => dump(listOf(items), { indent: 4 }),
  'a List with CRLF and lone dashes': (items) => dump(listOf(items), { indent: 4 }).replaceAll('\n', '\r\n'),
  'a bare list': (items) => dump(items),
  'a bare list with lone dashes': (items) => dump(items, { indent: 4 }),
  'YAML documents': (items) => items.map((item) => `---\n${dump(item)}`).join(''),
  'a JSON List': (items) => JSON.stringify(listOf(items), null, 2),
  'a JSON array': (items) => JSON.stringify(items, null, 1),
  'JSON lines': (items) => items.map((item) => JSON.stringify(item)).join('\n'),
};
const notes = fc
  .array(fc.constantFrom('- ', '-', '---', 'items:', '\n', '"', '\\', '{', ']', 'é', '🎉', 'word ', '# '), {
    maxLength: 12,
  })
  .map((parts) => parts.join(''));

for (const [style, write] of Object.entries(STYLES)) {
  test(`${style} gives every object and its line, however it is chunked`, () => {
    const property = fc.property(fc.array(notes, { minLength: 1, maxLength: 4 }), chunkSizes(40), (texts, sizes) => {
      const items = texts.map((note, index) => service(`svc-${index}`, note));
      const text = write(items);
      const { values, lines, damage } = read(text, { sizes });
      assert.equal(damage, []);
      assert.equal(values, items);
      const lineOf = (index) => text.split('\n').findIndex((line) => line.includes(`svc-${index}`)) + 1;
      assert.equal(lines, [...items.keys()].map(lineOf));
    });
    fc.assert(property, { ...SEEDED, numRuns: 30 });
  });
}

test('an item may start with a lone dash, and `items:` may carry a comment', () => {
  const text = 'kind: ServiceList\nitems: # two\n-\n  metadata:\n    name: a\n- metadata:\n    name: b\n';
  const { names, lines } = read(text);
  assert.equal(
    [names, lines],
    [
      ['a', 'b'],
      [5, 7],
    ],
  );
});

test('what stands under `items:` without a dash is reported', () => {
  const { damage } = read('kind: List\nitems:\n  first: 1\n  second: 2\nmetadata: {}\n');
  assert.equal(damage, ['the document at line 3 is no Kubernetes object and was skipped']);
});

test('a broken or oversized item costs only itself', () => {
  const items = [service('a'), service('b', 'x'.repeat(500)), service('c', 'BROKEN'), service('d')];
  const text = dump(listOf(items), { noArrayIndent: true }).replace('BROKEN', '"open');
  const { names, damage } = read(text, { limits: { documentBytes: 300 } });
  assert.equal(names, ['a', 'd']);
  assert.equal(damage, [
    'the document at line 16 is not valid YAML and was skipped',
    'the document at line 9 is over the size limit (raise it with --max-document) and was skipped',
  ]);
});

test('JSON that is cut off keeps the whole items', () => {
  const { names, damage } = read(JSON.stringify(listOf([service('a'), service('b')])).slice(0, -30));
  assert.equal([names, damage], [['a'], ['the JSON is cut off']]);
});

test.run();
