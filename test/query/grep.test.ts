import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SEEDED } from '../dump/harness.ts';
import { samplePath } from '../samples/harness.ts';
import { askGrep, dumpOf, list, object, SECRET } from './harness.ts';

const LOG = 'namespaces/shop/pods/web-0/web/web/logs/current.log';

test('matches are PATH:LINE:text, through compression and nested archives', async () => {
  const input = dumpOf({
    'a.log.gz': gzipSync('one\r\nToken not found\r\n'),
    'inner.tgz': readFileSync(samplePath('hypershift-dump.tar.gz')),
    'wide.txt': Buffer.from('\ufeffToken not found', 'utf16le'),
  });
  const { lines } = await askGrep(input, 'token NOT found', { ignoreCase: true });
  assert.equal([lines[0], lines.at(-1)], ['a.log.gz:2:Token not found', 'wide.txt:1:Token not found']);
  assert.match(lines.at(-2), /^inner\.tgz!\/.*\.log:\d+:.*Token not found/);
});

test('the lines found are those that the pattern fits one by one', async () => {
  const line = fc.string({ unit: fc.constantFrom('a', 'b', ' ', 'é', '7'), maxLength: 5 });
  const pattern = fc.constantFrom(
    '^a',
    'b$',
    '^$',
    'a\\sb',
    'a[^b]*7',
    'é.',
    'a(?!b)',
    'ab|7 ',
    '.*a',
    'ab?7',
    'b+',
    'a{0}b',
  );
  await fc.assert(
    fc.asyncProperty(fc.array(line, { minLength: 1 }), pattern, async (lines, source) => {
      const expected = lines.flatMap((text, index) =>
        new RegExp(source).test(text) ? `${LOG}:${index + 1}:${text}` : [],
      );
      assert.equal((await askGrep(dumpOf({ [LOG]: `${lines.join('\n')}\n` }), source)).lines, expected);
    }),
    SEEDED,
  );
});

test("grep's flags and classes", async () => {
  const input = dumpOf({ [LOG]: 'a.b\naxb 12\nxaxb\nc\nd\na.b\n', 'other.txt': 'axb\n' });
  const found = async (pattern, flags) =>
    (await askGrep(input, pattern, { namespace: 'shop', ...flags })).lines.map((line) => line.replace(LOG, ''));
  assert.equal(await found('a.b', { fixedStrings: true, context: 1 }), [':1:a.b', '-2-axb 12', '--', '-5-d', ':6:a.b']);
  assert.equal(await found('axb', { wordRegexp: true }), [':2:axb 12']);
  assert.equal(await found('[[:digit:]]+'), [':2:axb 12']);
  assert.equal(await found('a.b', { summary: 'count' }), [':4']);
  assert.equal(await found('axb', { summary: 'name', namespace: undefined, paths: ['other'] }), ['other.txt']);
  assert.match((await askGrep(input, 'a(')).error, /is no regular expression \(unterminated group\); -F/);
  assert.match((await askGrep(input, '(a+)+b')).error, /could take hours/);
  assert.is((await askGrep(input, 'a', { namespace: 'x' })).error, 'the dump has no namespace "x"; it has shop');
});

test('key material is never printed, wherever it lies and whichever of its lines matches', async () => {
  const secret = object('v1', 'Secret', 's', { data: { a: 'needle' } });
  const block = `password: |\n${'  filler\n'.repeat(20)}  needle\n`;
  const input = dumpOf({
    'namespaces/shop/core/secrets.yaml': list(secret),
    'machine_config_ondisk/n/currentconfig': 'needle',
    'auth/kubeadmin-password': 'needle',
    'all.yaml': list(secret),
    'all.json': JSON.stringify(secret),
    'note.txt': '$ oc whoami -t\nneedle\n$ oc version\nneedle stays\n',
    'core.bin': Buffer.from('\x01\x02\x03needle'),
    'namespaces/shop/core/configmaps/c.yaml': block,
    [LOG]: `- name: DB_PASSWORD\n  value: needle\nE0304 11:00:00.000000 1 a.go:1] needle token=${SECRET}\x07\n`,
  });
  const { lines, notes } = await askGrep(input, 'needle');
  assert.equal(lines, [
    'namespaces/shop/core/configmaps/c.yaml:22:  [masked]',
    `${LOG}:2:  value: [masked]`,
    `${LOG}:3:E0304 11:00:00.000000 1 a.go:1] needle token=[masked]`,
    'note.txt:4:needle stays',
  ]);
  assert.equal(notes, [
    'not searched: 3 files of key material',
    'not printed: matches in 1 binary file',
    'withheld: 3 matching lines of key material',
  ]);
});

test('a large file keeps its line numbers, and its Secrets across every seam', async () => {
  const filler = `    pad: ${'x '.repeat(500)}\n`.repeat(300);
  const item = `- apiVersion: v1\n  data:\n    a: needle\n${filler}  kind: Secret\n- kind: Pod\n  name: needle\n`;
  const { lines } = await askGrep(dumpOf({ 'namespaces/shop/core/all.yaml': item.repeat(45) }), 'needle');
  assert.equal(
    lines,
    Array.from({ length: 45 }, (_, index) => `namespaces/shop/core/all.yaml:${306 * (index + 1)}:  name: needle`),
  );
});

test('a long line is cut around its match', async () => {
  const input = dumpOf({ [LOG]: `${'a '.repeat(5000)}needle${' b'.repeat(5000)}\n` });
  assert.equal((await askGrep(input, 'needle', { columns: 16 })).lines, [
    `${LOG}:1:…a a needle b b b… [cut from 20,006 characters]`,
  ]);
});

test('a hosted cluster has its guest and its control plane', async () => {
  const input = dumpOf({
    'namespaces/clusters/hypershift.openshift.io/hostedclusters/elm.yaml': object(
      'hypershift.openshift.io/v1beta1',
      'HostedCluster',
      'elm',
      { namespace: 'clusters' },
    ),
    'hostedcluster-elm/worker.nodes.log': 'needle',
    'namespaces/clusters-elm/core/pods/logs/etcd-0-etcd.log': 'needle',
    'namespaces/hypershift/core/pods/logs/operator-0-operator.log': 'needle',
  });
  assert.equal((await askGrep(input, 'needle', { cluster: 'elm', summary: 'name' })).lines, [
    'hostedcluster-elm/worker.nodes.log',
    'namespaces/clusters-elm/core/pods/logs/etcd-0-etcd.log',
  ]);
});

test.run();
