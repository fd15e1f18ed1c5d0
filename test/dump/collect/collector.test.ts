import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { chunkSizes, collect, POD_LOG, prefilterFor, SEEDED } from '../harness.ts';
import { readLog, talliesOf } from '../log/harness.ts';

const object = (kind, name, rest = '') => `---\napiVersion: v1\nkind: ${kind}\nmetadata:\n  name: ${name}\n${rest}`;
const objectsOf = ({ objectFiles }) => objectFiles.flatMap(({ objects }) => objects);

test('a log reads alike with a byte order mark, as UTF-16 and with CRLF, in any chunks', () => {
  const text = 'starting the service\nerror: the café 🎉 is shut\n';
  const wide = Buffer.from(`\ufeff${text}`, 'utf16le');
  const savings = [`\ufeff${text}`, text.replaceAll('\n', '\r\n'), wide, Buffer.from(wide).swap16()];
  const property = fc.property(chunkSizes(20), (sizes) => {
    for (const saved of savings) assert.equal(readLog(saved, { sizes }), readLog(text));
  });
  fc.assert(property, { ...SEEDED, numRuns: 15 });
});

test('UTF-16 without a byte order mark is named as the likely cause of NUL bytes', () => {
  const { blemishes } = collect({ 'saved.txt': Buffer.from('error: no disk\n', 'utf16le') });
  assert.match(blemishes[0].message, 'if it is UTF-16 without a byte order mark, save it as UTF-8');
});

test('NUL bytes and invalid UTF-8 are listed, and the text around them is read', () => {
  const { logs, blemishes } = collect({
    [POD_LOG]: Buffer.from('a first line of text\n\0\0error: no \xff disk\n', 'latin1'),
  });
  assert.is(talliesOf(logs[0])[1].message, 'error: no \ufffd disk');
  assert.match(blemishes[0].message, /^holds NUL bytes and bytes that are not UTF-8; the text around them was read$/);
});

test('Secrets are never kept, and ConfigMaps only when a signature names them', () => {
  const text =
    object('Secret', 'a') + object('ConfigMap', 'wanted') + object('ConfigMap', 'other') + object('Pod', 'b');
  const prefilter = prefilterFor({ object: { kind: 'ConfigMap', name: 'want*' } });
  const collected = collect({ 'all.yaml': text, 'namespaces/a/core/secrets.yaml': text }, { prefilter });
  assert.equal(
    objectsOf(collected).map(({ name }) => name),
    ['wanted', 'b'],
  );
  assert.equal([...collected.skipped], [['key material', 1]]);
});

test('managed fields are left out without moving a line, and a folded message is cited where its piece is', () => {
  const rest =
    '  managedFields:\n  - manager: m\n    fieldsV1: {}\n  uid: u\nstatus:\n  message: |-\n    first é\n    second part\n';
  const [pod] = objectsOf(collect({ 'namespaces/a/core/pods.yaml': object('Pod', 'b', rest) }));
  assert.equal(pod.value.metadata, { name: 'b', uid: 'u' });
  assert.is(pod.cite(['metadata', 'uid']).line, 9);
  const { line, context } = pod.cite(['status', 'message'], 'second part');
  assert.equal([line, context.at(-2)], [13, { line: 12, text: '    first é' }]);
});

test('a file of no known layout is judged by what it holds, whatever its size', () => {
  const collected = collect({
    small: object('Pod', 'small'),
    large: object('Pod', 'large', `# ${'x'.repeat(3 << 20)}\n`),
    log: `${'a calm line\n'.repeat(300_000)}error: no disk\n`,
    audit: '{"kind":"Event","apiVersion":"audit.k8s.io/v1"}\n',
    program: Buffer.alloc(100, 2),
  });
  assert.equal(
    objectsOf(collected).map(({ name }) => name),
    ['small', 'large'],
  );
  assert.equal(
    collected.logs.map((log) => [log.path, talliesOf(log).at(-1).line]),
    [['log', 300_001]],
  );
  assert.equal([...collected.skipped.keys()], ['audit logs', 'binary data']);
});

test.run();
