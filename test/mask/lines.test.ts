import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { linesAround, maskContext } from '../../src/dump/excerpt.ts';
import { maskLines } from '../../src/mask/lines.ts';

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

test('context leaves out a value whose name is out of sight', () => {
  const context = ['  value: madeUp4Test9', '- name: MODE', 'E0304 failed'].map((text, index) => ({
    line: index + 7,
    text,
  }));
  assert.equal(maskContext(context), context.slice(1));
});

test('context leaves out a pasted Secret, and the output of another command', () => {
  const row = 'db-0   0/1   CrashLoopBackOff   9   3h';
  const shown = (...lines) => linesAround(lines, 1, 1).map(({ text }) => text);
  assert.equal(shown(row, 'data:', '  conn: bWFkZQ==', 'kind: Secret'), [row]);
  assert.equal(shown(row, '$ oc extract secret/db --to=-', 'madeUp4Test9'), [row, '$ oc extract secret/db --to=-']);
  assert.is(shown(row, 'data:', '  mode: fast', 'kind: ConfigMap').length, 3);
});

test.run();
