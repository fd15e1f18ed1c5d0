import { readdirSync, readFileSync } from 'node:fs';
import { posix, sep } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';

const files = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => file.replaceAll(sep, '/'));

// Imports of types and dynamic imports count too.
const importsOf = new Map(
  files.map((file) => [
    file,
    [...readFileSync(`src/${file}`, 'utf8').matchAll(/\b(?:from |import[ (])'(\.[^']+\.ts)'/g)].map(([, path]) =>
      posix.join(posix.dirname(file), path),
    ),
  ]),
);

const rows = readFileSync('docs/architecture.md', 'utf8').match(/^\| `src\/[^|]+/gm);
const order = rows.flatMap((row) => [...row.matchAll(/`src\/([^`]+)`/g)].map(([, name]) => name));
const partOf = (file) => file.split('/')[0];

test('the table in docs/architecture.md lists every part of src', () => {
  assert.equal(new Set(order), new Set(files.map(partOf)));
});

test('a part imports only from those above it in that table', () => {
  const rankOf = (file) => order.indexOf(partOf(file));
  const wrong = [...importsOf].flatMap(([file, imports]) =>
    imports.filter((other) => rankOf(other) > rankOf(file)).map((other) => `${file} imports ${other}`),
  );
  assert.equal(wrong, []);
});

test('no files import each other in a circle', () => {
  const cleared = new Set();
  const visit = (file, route) => {
    assert.not(route.includes(file), [...route.slice(route.indexOf(file)), file].join(' imports '));
    if (cleared.has(file)) return;
    for (const other of importsOf.get(file)) visit(other, [...route, file]);
    cleared.add(file);
  };
  for (const file of files) visit(file, []);
  assert.is(cleared.size, files.length);
});

test.run();
