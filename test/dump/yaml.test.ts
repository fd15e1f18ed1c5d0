import fc from 'fast-check';
import { dump } from 'js-yaml';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { lineOfField, parseYaml } from '../../src/dump/yaml.ts';
import { SEEDED } from './harness.ts';

test('times stay text, and the last of two equal keys counts', () => {
  assert.equal(parseYaml('at: 2026-03-04T10:15:00Z\nn: 1\nn: 2\n'), { at: '2026-03-04T10:15:00Z', n: 2 });
});

test('a control character or a redaction does not cost the document', () => {
  assert.equal(parseYaml('a: "x\x1by"\nb: ***HIDDEN***\n'), { a: 'x y', b: 'HIDDEN' });
});

test('a plain alias is read, while a bomb and a cycle are refused', () => {
  assert.equal(parseYaml('a: &x [1]\nb: *x\n'), { a: [1], b: [1] });
  const levels = Array.from({ length: 30 }, (_, n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}, *k${n}]\n`);
  assert.is(parseYaml(`k0: &k0 [x]\n${levels.join('')}`), undefined);
  assert.is(parseYaml('a: &x [*x]\n'), undefined);
});

test('a missing field is placed at its nearest parent', () => {
  assert.is(lineOfField('kind: Pod\nstatus:\n  phase: Failed\n', ['status', 'conditions', 0]), 1);
});

test('every keyed field is found on its line, in YAML and in JSON', () => {
  const { shape } = fc.letrec((tie) => ({
    shape: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('short', 'two\nlines', 'long words '.repeat(20), null),
      fc.tuple(fc.boolean(), fc.array(tie('shape'), { maxLength: 3 })),
    ),
  }));
  const styles = [dump, (value) => dump(value, { noArrayIndent: true }), (value) => JSON.stringify(value, null, 2)];
  const property = fc.property(fc.array(shape, { minLength: 1, maxLength: 3 }), (shapes) => {
    const paths = [];
    let keys = 0;
    const build = (part, path) => {
      if (!Array.isArray(part)) return part;
      const [isList, children] = part;
      if (isList) return children.map((child, index) => build(child, [...path, index]));
      const entries = children.map((child) => {
        const key = `key${(keys += 1)}x`;
        paths.push([...path, key]);
        return [key, build(child, [...path, key])];
      });
      return Object.fromEntries(entries);
    };
    const value = build([false, shapes], []);
    for (const text of styles.map((write) => write(value))) {
      const lines = text.split('\n');
      for (const path of paths)
        assert.is(
          lineOfField(text, path),
          lines.findIndex((line) => line.includes(path.at(-1))),
        );
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 200 });
});

test.run();
