import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { render } from '../../src/report/render/index.ts';
import { packTarGz } from '../archive/pack.ts';
import { analyzeFiles, diagnosisOf, filesOf, reportOf, withEdit } from './harness.ts';

const SAMPLE = 'general/operand-panics';
const PODS = 'namespaces/shop/core/pods.yaml';
const LOG = 'namespaces/shop/pods/cart-0/app/app/logs/current.log';

const pod = (rest) => `apiVersion: v1\nkind: Pod\nmetadata:\n  name: cart-0\n  namespace: shop\n${rest}\n`;
const levels = Array.from({ length: 12 }, (_, n) => `  l${n + 1}: &l${n + 1} [${`*l${n}, `.repeat(9)}*l${n}]`);

const DAMAGE = {
  'unparsable YAML': { path: PODS, content: pod('spec: {containers: [\n\t"'), said: /not valid YAML/ },
  'NUL bytes': { path: LOG, content: `started\n${'\0'.repeat(300)}stopped\n`, said: /NUL/ },
  'invalid UTF-8': { path: LOG, content: Buffer.from('started\ncaf\xe9 \xff\xc3\n', 'latin1'), said: /UTF-8/ },
  'an alias bomb': { path: PODS, content: pod(['spec:', '  l0: &l0 [x]', ...levels].join('\n')), said: /skipped/ },
  'an over-long line': {
    path: LOG,
    content: `started\n${'word '.repeat(100_000)}\nstopped\n`,
    limits: { lineBytes: 4096 },
    said: /--max-line/,
  },
  'an oversized document': {
    path: PODS,
    content: pod(`spec:\n  args:\n${'  - --verbose\n'.repeat(20_000)}`),
    limits: { documentBytes: 65_536 },
    said: /--max-document/,
  },
  'a cut-off nested archive': {
    path: 'extra.tar.gz',
    content: packTarGz([{ path: 'notes.txt', content: 'nothing of note\n' }]).subarray(0, 40),
    said: /cut|trunc|ends/,
  },
};

for (const [what, { path, content, limits, said }] of Object.entries<{ path; content; limits?; said }>(DAMAGE)) {
  test(`${what} is listed, and the rest is reported`, async () => {
    const report = await analyzeFiles([{ path, content }, ...filesOf(SAMPLE)], { limits });
    assert.equal(
      report.input.problems.map((problem) => problem.path),
      [path],
    );
    assert.match(report.input.problems[0].message, said);
    assert.equal(diagnosisOf(report), diagnosisOf(await reportOf(SAMPLE)));
    assert.match(await render(report, 'text'), path);
  });
}

test('one broken item does not hide the others of its List', async () => {
  const sample = 'general/cause-in-event';
  const files = withEdit(filesOf(sample), /image-registry\/core\/events/, (text) =>
    text.replace('items:\n', 'items:\n- message: "never closed\n'),
  );
  const report = await analyzeFiles(files);
  assert.is(report.input.problems.length, 1);
  assert.equal(diagnosisOf(report), diagnosisOf(await reportOf(sample)));
});

test('a healthy dump whose HostedCluster is unreadable is not called healthy', async () => {
  const files = withEdit(filesOf('founding/healthy'), /hostedclusters\//, (text) => `${text}\t{`);
  assert.is((await analyzeFiles(files)).verdict, 'inconclusive');
});

test.run();
