import { Readable } from 'node:stream';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { dump as toYaml } from 'js-yaml';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { clipLine, placeOfQuote } from '../../src/query/clip-line.ts';
import { showLines } from '../../src/query/show.ts';
import { folderOf, logLines, noise, refusal } from '../archive/harness.ts';
import { packTar, packTarGz, packZip } from '../archive/pack.ts';

const show = (chunks, path, line, context = 0, limits = {}) =>
  showLines(['-'], { path, first: line, last: line, context }, { stdin: Readable.from([chunks].flat()), limits });
const textsOf = ({ lines }) => lines.map(({ text }) => text);
const showText = async (text, line, context = 0) => textsOf(await show(Buffer.from(text), 'stdin', line, context));

test('a citation is found in nested archives, by its whole path or its end', async () => {
  const inner = packTarGz([{ path: 'in/a.log.gz', content: gzipSync(logLines(9)) }]);
  const outer = packZip([{ path: 'top/inner.tgz', content: inner }]);
  for (const path of ['top/inner.tgz!/in/a.log.gz', 'inner.tgz!/in/a.log.gz', 'a.log.gz']) {
    const shown = await show(outer, path, 3, 1);
    assert.equal([shown.path, textsOf(shown)], ['top/inner.tgz!/in/a.log.gz', ['line 1', 'line 2', 'line 3']]);
  }
});

test('a citation from a report on several inputs works with one of them', async () => {
  const folder = folderOf({ 'a.tgz': packTarGz([{ path: 'x.log', content: 'here' }]) });
  const shown = await showLines([`${folder}/a.tgz`], { path: 'a.tgz!/x.log', first: 1, last: 1, context: 0 });
  assert.equal(textsOf(shown), ['here']);
});

test('an exact path wins, and an ambiguous, missing or short file is explained', async () => {
  const files = ['a/x.log', 'b/x.log', 'x.log'].map((path) => ({ path, content: `${path}\n` }));
  assert.equal(textsOf(await show(packTar(files), 'x.log', 1)), ['x.log']);
  assert.match(
    await refusal(show(packTar(files.slice(0, 2)), 'x.log', 1)),
    /^2 files end in x.log.* a\/x.log, b\/x.log$/,
  );
  assert.is(await refusal(show(packTar(files), 'y.log', 1)), 'stdin has no file y.log');
  assert.is(await refusal(show(packTar(files), 'x.log', 2, 5)), 'x.log ends at line 1');
  assert.match(await refusal(show(packTar(files).subarray(0, 1024), 'x.log:', 1)), /not all was readable.*truncated/);
});

test('reading stops once the lines are known', async () => {
  function* endless() {
    for (;;) yield Buffer.from('level: info\n'.repeat(1000));
  }
  const request = { path: 'stdin', first: 7, last: 7, context: 0 };
  assert.equal(textsOf(await showLines(['-'], request, { stdin: Readable.from(endless()) })), ['level: info']);
});

test('the encoding and the chunk boundaries change nothing', async () => {
  const lines = Array.from({ length: 120 }, (_, index) => `größe ${index} ✓`);
  const encodings = [Buffer.from(lines.join('\n')), Buffer.from(`\ufeff${lines.join('\r\n')}\r\n`, 'utf16le')];
  await fc.assert(
    fc.asyncProperty(
      fc.constantFrom(...encodings),
      fc.integer({ min: 1, max: 99 }),
      fc.nat(119),
      async (bytes, size, at) => {
        const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
          bytes.subarray(n * size, (n + 1) * size),
        );
        assert.equal(textsOf(await show(chunks, 'stdin', at + 1, 2)), lines.slice(Math.max(0, at - 2), at + 3));
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test('a key is masked wherever the window falls', async () => {
  const body = noise(1210)
    .toString('base64')
    .match(/.{1,64}/g);
  const armour = (word) => `-----${word} RSA PRIVATE ${'KEY'}-----`;
  const text = [armour('BEGIN'), ...body, armour('END'), 'after'].map((line) => `app: ${line}`).join('\n');
  for (const line of [2, 12, body.length + 1]) assert.equal(await showText(text, line), ['app: [masked]']);
  assert.equal(await showText('password: |\n  made\n  up\nnext: 1\n', 3), ['  [masked]']);
});

test('an over-long line is cut between words', async () => {
  const shown = await show(Buffer.from('first second third\nnext'), 'stdin', 1, 1, { lineBytes: 15 });
  assert.equal(textsOf(shown), ['first second …', 'next']);
});

const secret = { apiVersion: 'v1', data: { note: 'hidden words' }, kind: 'Secret', metadata: { name: 'a' } };
const config = { apiVersion: 'v1', kind: 'MachineConfig', spec: { config: { unit: 'hidden words' } } };
const visible = { apiVersion: 'v1', data: { note: 'plain words' }, kind: 'ConfigMap', metadata: { name: 'b' } };
const list = { apiVersion: 'v1', items: [secret, visible, config], kind: 'List' };
const filler = Object.fromEntries(Array.from({ length: 20_000 }, (_, index) => [`key${index}`, 'x']));

for (const [name, text] of Object.entries({
  'a YAML List': toYaml(list, { noArrayIndent: true }),
  'a JSON List': JSON.stringify(list, null, 4),
  'YAML documents': list.items.map((item) => toYaml(item)).join('---\n'),
  'objects without a separator': list.items.map((item) => toYaml(item)).join('$ oc get\n'),
  'a quoted mail': toYaml(list).replace(/^/gm, '> '),
  'JSON lines': list.items.map((item) => JSON.stringify(item)).join('\n'),
  'a SecretList': `${toYaml(visible)}---\n${toYaml({ items: [{ data: secret.data }], kind: 'SecretList' })}`,
  'a Secret that is cut off before its kind': `${toYaml(visible)}---\n${toYaml({ apiVersion: 'v1', data: secret.data })}`,
})) {
  test(`secret objects are withheld from ${name}`, async () => {
    const lineOf = (words) => text.split('\n').findIndex((line) => line.includes(words)) + 1;
    const around = (await showText(text, lineOf('plain words'), 100)).join('\n');
    assert.match(around, 'plain words');
    assert.not.match(around, 'hidden words');
    assert.match(
      await refusal(showText(text, lineOf('hidden words'))),
      /is part of a Secret(List)?, which is never printed/,
    );
  });
}

test('a Secret is known however late its kind comes', async () => {
  const chunks = toYaml({ ...secret, data: filler })
    .split(/(?<=00: x\n)/)
    .map((text) => Buffer.from(text));
  assert.match(await refusal(show(chunks, 'stdin', 3)), /is part of a Secret/);
});

test('a reference to a Secret is shown, and a file of them is not', async () => {
  const event = toYaml({ involvedObject: { kind: 'Secret', name: 'a' }, kind: 'Event', metadata: { name: 'e' } });
  assert.equal(await showText(event, 2), ['  kind: Secret']);
  const path = 'namespaces/a/core/secrets.yaml';
  assert.match(await refusal(show(packTar([{ path, content: 'anything' }]), path, 1)), /holds key material/);
});

test('a long line is cut around its quote, whose escapes differ', () => {
  const line = `${'x'.repeat(999)}"say \\"no\\": alerts are not sent anywhere"${'y'.repeat(999)}`;
  assert.match(clipLine(line, 60, placeOfQuote(line, 'say "no": alerts are not sent anywhere')), 'not sent anywhere');
});

test.run();
