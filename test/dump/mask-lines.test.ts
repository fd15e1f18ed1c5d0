import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { linesAround } from '../../src/dump/excerpt.ts';
import { maskLines } from '../../src/dump/mask/lines.ts';

test('a credential is masked wherever YAML folds its text', () => {
  for (const said of ['Authorization: Bearer madeUp4Test9', '--password madeUp4Test9', 'password="made up4Test9"']) {
    const words = `cannot log in with ${said} to the registry`.split(' ');
    for (let fold = 2; fold < words.length; fold++) {
      const lines = [`  message: ${words[0]}`, words.slice(1, fold), words.slice(fold)].map((part, index) =>
        index === 0 ? part : `    ${[part].flat().join(' ')}`,
      );
      const masked = maskLines([...lines, '  reason: Refused']);
      assert.not.match(masked.join('\n'), /made|Test9/);
      assert.equal([masked[0], masked[3]], [lines[0], '  reason: Refused']);
    }
  }
});

test('a value on the line after its name is masked, and a nested field is not', () => {
  assert.equal(maskLines(['password:', '  madeUp4Test9']), ['password:', '  [masked]']);
  const reference = ['password:', '  name: db-login', '  key: current'];
  assert.equal(maskLines(reference), reference);
});

test('context that starts with the value of a variable named just above it is masked', () => {
  const lines = ['env:', '- name: DB_PASSWORD', '  value: madeUp4Test9', 'image: shop:1', 'name: shop'];
  assert.equal(linesAround(lines, 1, 5)[0], { line: 3, text: '  value: [masked]' });
});

test.run();
