import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { analyze } from '../../src/analyze.ts';
import { InputError } from '../../src/archive/entry.ts';
import { fileOf } from '../archive/harness.ts';
import { packEveryWay, packTar, packTarGz, packZip } from '../archive/pack.ts';
import { analyzeFiles, analyzePiped, filesOf, reportOf } from './harness.ts';

const SEED = 11;
// It has a management and a guest cluster, so paths decide which is which.
const SAMPLE = 'founding/service-ca';
const FILES = filesOf(SAMPLE);

async function assertSameFindings(report, prefix = '') {
  const expected = await reportOf(SAMPLE);
  const unprefixed = JSON.stringify(report.findings).replaceAll(`"path":"${prefix}`, '"path":"');
  assert.is(report.verdict, 'problems');
  assert.equal(report.input.problems, []);
  assert.equal(report.clusters, expected.clusters);
  assert.fixture(unprefixed, JSON.stringify(expected.findings));
}

for (const [name, bytes] of packEveryWay(FILES)) {
  test(`${name} gives the folder's findings`, async () => assertSameFindings(await analyze([fileOf(name, bytes)])));
}

test('standard input gives the same findings', async () => assertSameFindings(await analyzePiped(packTarGz(FILES))));

test('leading folders change only the cited paths', async () => {
  const prefix = 'case 0412/upload/must-gather.local.77/';
  const moved = FILES.map(({ path, content }) => ({ path: prefix + path, content }));
  await assertSameFindings(await analyzeFiles(moved), prefix);
});

test('an archive inside a zip changes only the cited paths', async () => {
  const zip = packZip([{ path: 'dump.tgz', content: packTarGz(FILES) }]);
  await assertSameFindings(await analyze([fileOf('ticket.zip', zip)]), 'dump.tgz!/');
});

for (const sample of [SAMPLE, 'founding/registry-502', 'general/hosted-bad-flag', 'layouts/acm']) {
  const files = filesOf(sample);

  test(`${sample}: entry order changes nothing`, async () => {
    const expected = await analyzeFiles(files);
    const orders = fc.shuffledSubarray(files, { minLength: files.length });
    const property = fc.asyncProperty(orders, async (order) => assert.equal(await analyzeFiles(order), expected));
    await fc.assert(property, { seed: SEED, numRuns: 4, endOnFailure: true, examples: [[files.toReversed()]] });
  });

  test(`${sample}: chunk boundaries change nothing`, async () => {
    const expected = await analyzeFiles(files);
    const tar = packTar(files);
    const property = fc.asyncProperty(fc.noBias(fc.integer({ min: 7, max: 900 })), async (size) => {
      const chunks = Array.from({ length: Math.ceil(tar.length / size) }, (_, index) =>
        tar.subarray(index * size, (index + 1) * size),
      );
      assert.equal(await analyzePiped(chunks), expected);
    });
    await fc.assert(property, { seed: SEED, numRuns: 3, endOnFailure: true });
  });
}

const HEALTHY = filesOf('founding/healthy');

// One of a tar's two closing blocks is enough to show that it is whole.
for (const [name, bytes, spare] of [
  ['tar', packTar(HEALTHY), 512],
  ['tar.gz', packTarGz(HEALTHY), 0],
  ['zip', packZip(HEALTHY), 0],
] as const) {
  test(`a healthy dump's ${name}, cut at any byte, is refused or reported and never healthy`, async () => {
    assert.is((await analyzePiped(bytes)).verdict, 'healthy');
    const last = bytes.length - spare - 1;
    const property = fc.asyncProperty(fc.noBias(fc.integer({ min: 0, max: last })), async (length) => {
      const outcome = await analyzePiped(bytes.subarray(0, length)).catch((error) => error);
      if (outcome instanceof Error) return assert.instance(outcome, InputError, outcome.stack);
      assert.is(outcome.verdict, 'inconclusive');
    });
    await fc.assert(property, { seed: SEED, numRuns: 20, endOnFailure: true, examples: [[0], [1], [last]] });
  });
}

test('a cut after the evidence still gives the cause', async () => {
  const tar = packTar(filesOf('founding/operator-too-old'));
  const { findings, input } = await analyzePiped(tar.subarray(0, tar.indexOf('namespaces/hypershift/') + 600));
  assert.match(findings[0].evidence[0].text, 'attempting to grant RBAC permissions');
  assert.ok(input.problems.length > 0);
});

test.run();
