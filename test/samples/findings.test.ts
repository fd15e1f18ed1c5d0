import glob from 'fast-glob';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CONTROL_PLANE, EXPECTATIONS, FOUNDING, GENERAL } from './expectations.ts';
import { analyzeFiles, diagnosisOf, filesOf, reportOf, samplePath } from './harness.ts';

const FOUNDING_DEFECTS = Object.values(FOUNDING).flatMap(({ defect }) => defect ?? []);

const carries = (finding, id) => finding.defects.some((defect) => defect.id === id);
const mentions = (finding, text, quotes = Infinity) =>
  [...finding.subjects, ...finding.evidence.slice(0, quotes).map((quote) => quote.text)].some((said) =>
    said.includes(text),
  );

function consequencesOf(causes, findings) {
  const ids = new Set(causes.map(({ id }) => id));
  for (const id of ids) for (const finding of findings) if (finding.causedBy.includes(id)) ids.add(finding.id);
  return findings.filter((finding) => finding.role === 'symptom' && ids.has(finding.id));
}

/** Every way in which the report falls short, so that one run shows them all. */
function* shortfalls(wanted, { verdict, findings, input, unchecked }) {
  if (verdict !== wanted.verdict) yield `the verdict is ${verdict}`;
  for (const { path, message } of input.problems) yield `${path} ${message}`;

  const causes = findings.filter(({ role }) => role === 'cause');
  if (causes.length !== wanted.causes.length) yield `the causes are: ${causes.map(({ title }) => title).join(' | ')}`;
  if (causes.some((cause, index) => cause !== findings[index])) yield 'the causes do not come first';
  const leading = causes.slice(0, wanted.causes.length);
  for (const text of wanted.causes) {
    if (!leading.some((cause) => mentions(cause, text, 3))) yield `no leading cause quotes ${text}`;
  }
  for (const { remedy, title } of causes) if (!remedy) yield `no remedy for ${title}`;

  const consequences = consequencesOf(leading, findings);
  for (const text of wanted.symptoms ?? []) {
    if (!consequences.some((finding) => mentions(finding, text))) yield `not shown as a consequence: ${text}`;
  }

  if (wanted.defect && !(causes[0] && carries(causes[0], wanted.defect))) yield `the cause lacks ${wanted.defect}`;
  if (wanted.alsoDefect) {
    const confidence = findings.find((finding) => carries(finding, wanted.alsoDefect))?.confidence;
    if (!confidence) yield `no finding has ${wanted.alsoDefect}`;
    else if (wanted.atMost && confidence !== wanted.atMost) yield `${wanted.alsoDefect} is ${confidence}`;
  }
  for (const id of FOUNDING_DEFECTS.filter((other) => other !== wanted.defect && other !== wanted.alsoDefect)) {
    if (causes.some((cause) => carries(cause, id))) yield `${id} is blamed`;
  }

  if (wanted.unchecked && !JSON.stringify(unchecked).includes(wanted.unchecked)) yield `no ${wanted.unchecked}`;
  if (wanted.inProgress && !findings.some(({ noteKind }) => noteKind === 'in-progress')) yield 'nothing is in progress';
}

for (const [sample, wanted] of Object.entries(EXPECTATIONS)) {
  test(`${sample} is diagnosed`, async () => assert.equal([...shortfalls(wanted, await reportOf(sample))], []));
}

for (const [sample, wanted] of Object.entries(GENERAL)) {
  test(`${sample} is diagnosed with an empty catalogue`, async () => {
    const report = await reportOf(sample, { builtIn: false });
    assert.equal([...shortfalls(wanted, report)], []);
    assert.not.ok(report.findings.some(({ signature }) => signature !== null));
  });
}

test('every sample has an expectation', () => {
  const samples = glob.sync('*/*', {
    cwd: samplePath(),
    onlyFiles: false,
    ignore: ['expected', 'control-plane/{make,*.mjs,*.yaml}'],
  });
  assert.equal(samples.sort(), Object.keys({ ...EXPECTATIONS, ...CONTROL_PLANE }).sort());
});

for (const [sample, titles] of Object.entries(CONTROL_PLANE)) {
  test(`${sample} has its causes and no others`, async () => {
    const causes = (await reportOf(sample)).findings.filter(({ role }) => role === 'cause').map(({ title }) => title);
    assert.is(causes.length, titles.length, causes.join(' | '));
    for (const title of titles) assert.match(causes.join('\n'), title);
  });
}

test('fifty pods that fail in one way are one cause and one symptom, with counts', async () => {
  const { findings } = await reportOf('general/configmap-missing', { builtIn: false });
  const aboutPods = findings.filter(({ subject }) => subject?.startsWith('Pod billing/'));
  assert.equal(
    aboutPods.map(({ role, count, counted }) => [role, count, counted]),
    [
      ['cause', 50 * 25, 'occurrences'],
      ['symptom', 50, 'objects'],
    ],
  );
});

test('a copied ClusterServiceVersion is not another fault', async () => {
  const { findings } = await reportOf('general/install-plan-failed', { builtIn: false });
  const named = findings.flatMap(({ subjects }) => subjects).filter((name) => name.startsWith('ClusterServiceVersion'));
  assert.equal(named, ['ClusterServiceVersion openshift-operators/kiln-operator.v2.4.0']);
});

test('a dump that holds its own tarball counts things once', async () => {
  const unpacked = filesOf('layouts/acm').filter(({ path }) => !path.endsWith('.tar.gz'));
  assert.equal(diagnosisOf(await reportOf('layouts/acm')), diagnosisOf(await analyzeFiles(unpacked)));
});

for (const [sample, capturedAt, cluster] of [
  ['founding/service-ca', '2025-11-19T16:12:30Z', ['hosted', '4.21.0-0.nightly-2025-11-18-093214', 'AWS']],
  ['general/node-stopped', '2025-02-06T13:40:10Z', ['standalone', '4.16.28', 'BareMetal']],
  ['layouts/acm', '2025-04-29T13:08:50Z', ['management', '4.17.20', 'BareMetal']],
] as const) {
  test(`${sample} gives its capture time, version and platform`, async () => {
    const { input, clusters } = await reportOf(sample);
    const found = clusters.filter(({ role }) => role === cluster[0]);
    assert.is(input.capturedAt, capturedAt);
    assert.equal(
      found.map(({ role, version, platform }) => [role, version, platform]),
      [cluster],
    );
  });
}

test.run();
