import { stripVTControlCharacters } from 'node:util';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { renderText } from '../../../src/report/render/text.ts';
import { brokenReport, evidence, finding, healthyReport } from '../fixtures.ts';

const words = (count) => 'lengthy '.repeat(count).trim();
const linesWith = (text, part) => text.split('\n').filter((line) => line.includes(part));

test('the verdict, cause, quote, defect, fix and next step fit the first 24 lines of a crowded report', () => {
  const report = brokenReport();
  const [cause] = report.findings;
  report.headline = words(18);
  report.clusters = Array.from({ length: 20 }, () => report.clusters[0]);
  report.input.problems = Array.from({ length: 9 }, () => ({ path: 'a.log', message: words(15) }));
  Object.assign(cause, { title: words(18), explanation: words(200), remedy: `Begin here.\n${words(300)}` });
  cause.evidence[0].gist = `telling ${words(90)}`;
  cause.defects[0].reason = words(30);
  for (const width of [80, 100]) {
    const text = renderText(report, { width });
    const screen = text.split('\n').slice(0, 24).join('\n');
    for (const part of ['BROKEN', '9 problems', '> telling', 'browse/DEMO-1', 'is affected', '4.19.7', 'Begin here.']) {
      assert.match(screen, part);
    }
    assert.match(text, 'a.log');
  }
});

test('wraps to the width, but never a path or a command', () => {
  const report = brokenReport();
  const command = `oc get pods ${'--made-up flag '.repeat(9)}-A`;
  const file = `${'deep folder/'.repeat(12)}a.log`;
  Object.assign(report.findings[0], { remedy: `Run \`${command}\` ${words(30)}`, evidence: [evidence(file, 7, 'x')] });
  const long = renderText(report, { width: 60 })
    .split('\n')
    .filter((line) => line.length > 60);
  assert.equal(
    long.map((line) => line.trim()),
    [`\`${command}\``, `[1] ${file}:7`],
  );
});

test('colour comes only when asked for, and changes no text', () => {
  const colored = renderText(brokenReport(), { color: true });
  assert.match(colored, '\x1b[31mBROKEN');
  assert.is(stripVTControlCharacters(colored), renderText(brokenReport()));
});

test('a symptom with several parents is printed once, and an inferred link is marked', () => {
  assert.equal(linesWith(renderText(brokenReport()), 'The console is down'), [
    '          │ → The console is down (inferred) [5]',
  ]);
});

test('a long chain is summarised, and symptoms in a circle are still shown', () => {
  const report = brokenReport();
  const many = Array.from({ length: 50 }, (_, index) => finding(`s${index}`, { causedBy: ['signer'] }));
  report.findings = [report.findings[0], ...many, finding('a', { causedBy: ['b'] }), finding('b', { causedBy: ['a'] })];
  const text = renderText(report);
  assert.match(text, `${linesWith(text, 'Finding s').length + 1} of 51 effects shown`);
  assert.match(text, /Finding a[^]*Finding b/);
});

test('a possible cause is not stated as a fact', () => {
  const report = brokenReport();
  report.findings[0].confidence = 'possible';
  assert.match(renderText(report), /^PROBLEM[^]*POSSIBLE CAUSE[^]*Possibly DEMO-1/);
});

test('an upgrade is not advised for a version that should have the fix', () => {
  const report = brokenReport();
  report.findings[0].defects[0].status = 'seen-after-fix';
  assert.not.match(renderText(report), 'Upgrade');
});

test('harmless noise is one line with one total, and no defect id', () => {
  const report = healthyReport();
  report.findings[0].defects = brokenReport().findings[0].defects;
  report.setAside.push({ reason: 'harmless', text: 'are known to be harmless', distinct: 7, count: 400, items: [] });
  const text = renderText(report, { width: 200 });
  assert.equal(linesWith(text.toLowerCase(), 'harmless'), [
    '        - 7 are known to be harmless (400×), such as "probes close their connections early"',
  ]);
  assert.not.match(text, 'DEMO-1');
});

test('what is past has its time, its objects and a citation', () => {
  const subjects = Array.from({ length: 10 }, (_, index) => `Pod ${index < 2 ? 'a' : 'b'}/job-${index}`);
  const failed = { role: 'past', title: '10 Pods have failed', count: 10, subject: subjects[0], subjects };
  const report = healthyReport();
  report.findings.push(finding('jobs', { ...failed, lastSeen: null }));
  const text = renderText(report);
  assert.match(text, '- 08:05Z to 08:20Z: The registry answered 502 [1]');
  assert.match(text, /- From 09:30Z: 10 Pods have failed \[2]\n +Pods a\/job-0, job-1, b\/job-2 and 7 more\n/);
});

test('beside a fault, nobody is told to do nothing', () => {
  const report = brokenReport();
  report.findings.find(({ id }) => id === 'rollout').remedy = 'Nothing now. Wait.';
  assert.not.match(renderText(report), 'Nothing now');
});

test("the state in a cause's title is not listed as its effect", () => {
  const report = brokenReport();
  report.findings[0].title = 'No serving certificates are issued: the key is gone';
  const text = renderText(report);
  assert.is(linesWith(text, 'No serving certificates').length, 1);
  assert.match(text, '├ DNS is unavailable');
});

test('a quote is not also offered as further evidence, nor its remedy again under a note', () => {
  const report = brokenReport();
  const [cause] = report.findings;
  cause.evidence.push({ ...cause.evidence[0], text: 'another part of the line' });
  report.findings.push(finding('alike', { role: 'note', noteKind: 'related', remedy: cause.remedy }));
  const text = renderText(report);
  assert.not.match(text, 'See also');
  assert.is(linesWith(text, 'Move the cluster').length, 1);
});

test('that no fix is known is said once, and a possible defect affects no version', () => {
  const report = brokenReport();
  const [cause] = report.findings;
  cause.confidence = 'possible';
  assert.match(renderText(report), 'In signer-operator; this version lacks the fix.');
  Object.assign(cause.defects[0], { status: 'unknown', fixes: [], reason: 'No fix is known.' });
  assert.match(renderText(report), /In signer-operator\.\n +No fix is known\.\n\n/);
});

test('an error is shown as it was written, and a baseline without whole digests', () => {
  const report = brokenReport();
  const [before, after] = ['a', 'b'].map((digit) => `dns@sha256:${digit.repeat(64)}`);
  report.baseline.differences = [
    { kind: 'image', name: 'dns', before, after: `mirror/${after}` },
    { kind: 'image', name: 'router', before, after },
  ];
  const text = renderText(report);
  assert.match(text, '9× dns: sync failed after 3 tries');
  assert.match(text, 'dns@sha256:aaaaaaaaaaaa… → mirror/dns@sha256:bbbbbbbbbbbb…');
  assert.match(text, /another digest\n +- router\n/);
});

test('lists what was set aside when the report has it', () => {
  const report = healthyReport();
  const item = (index) => ({
    template: `old error ${index}`,
    component: 'dns',
    count: 2,
    example: evidence('a/b.log', index, `old error ${index}`),
  });
  report.setAside[0].items = Array.from({ length: 41 }, (_, index) => item(index));
  const text = renderText(report);
  assert.is(linesWith(text, 'old error').length, 41);
  assert.match(text, 'hostedcluster-shop/a/b.log:40');
});

test('a quote that is too long keeps its end, where the cause is', () => {
  const report = brokenReport();
  report.findings[0].evidence[0].gist = `pulling a@sha256:${'ab'.repeat(32)}: ${words(60)}: 502`;
  assert.match(renderText(report), /> pulling a@sha256:abababababab…: [^]*: 502\s+(> )?\[1\]/);
});

test('advice that several rollouts share is given once', () => {
  const rollout = (id) => finding(id, { role: 'note', noteKind: 'in-progress', remedy: 'Wait until 10:30Z.' });
  const text = renderText({ ...healthyReport(), findings: [rollout('a'), rollout('b')] });
  assert.equal(linesWith(text, 'Wait until'), ['DO      Wait until 10:30Z.']);
});

test('one error set aside is told in the singular', () => {
  const setAside = [{ reason: 'harmless', text: 'are known to be harmless', distinct: 1, count: 1, items: [] }];
  assert.match(
    renderText({ ...healthyReport(), findings: [], setAside }),
    '1 distinct message is known to be harmless (`--all` lists it).',
  );
});

test('only the headline and the release come before the cause', () => {
  const text = renderText(brokenReport());
  assert.equal(text.slice(0, text.indexOf('CAUSE')).split('\n'), [
    'BROKEN  Hosted cluster shop has not finished its update.',
    '        Version 4.19.3 on AWS, captured 2025-03-04 10:00Z.',
    '',
    '',
  ]);
  assert.match(text, /^DUMP +Hosted cluster shop: .*22\/22 operators/m);
});

test('a healthy part of a broken dump does not read as all clear', () => {
  const unchecked = [{ what: 'Left out by narrowing: 1 cause', how: 'Run again without `--namespace`.' }];
  const text = renderText({ ...healthyReport(), unchecked });
  assert.match(text, /^NO FAULT IN THIS PART\n/);
  assert.match(text, 'DO      What is wrong lies outside this part. Run again without `--namespace`.');
});

test('a damaged input with no finding asks for an intact one', () => {
  const report = { ...healthyReport(), verdict: 'inconclusive' as const };
  report.input.problems = [{ path: 'dump.tar.gz', message: 'truncated' }];
  assert.match(renderText(report), 'DO      Get an intact copy');
});

test('a title does not repeat its quote', () => {
  const report = brokenReport();
  Object.assign(report.findings[0], { signature: null, isNew: false, title: 'Pod a/b is down: feature is disabled' });
  assert.match(
    renderText(report),
    'CAUSE   Pod a/b is down:\n        > cannot create the sandbox: feature is disabled',
  );
});

test('further subjects are named or counted, and so are checks that could not be made', () => {
  const told = (count) => {
    const report = brokenReport();
    report.findings[0].subjects.push(...Array.from({ length: count }, (_, index) => `Pod a/b-${index}`));
    return renderText(report, { width: 300 });
  };
  assert.match(told(1), 'Pods signer/signer-0 and a/b-0.');
  assert.match(told(5), 'Pods signer/signer-0, a/b-0, b-1 and 3 more.');
  assert.match(told(0), '1 of 2 checks passed, 1 could not be made.');
});

test('a cause outside the cluster of the headline is given its own cluster and release', () => {
  const report = brokenReport();
  report.clusters.push({ ...report.clusters[0], name: 'management', role: 'management', version: '4.20.1' });
  report.findings[0].cluster = 'management';
  report.scope.since = '2025-03-04T09:00:00Z';
  assert.match(renderText(report), /^.*\n +Management cluster: 4.20.1 on AWS, .*\n +Narrowed to the time since 09:00Z/);
});

test('a subject that the title names is not named again', () => {
  const report = brokenReport();
  report.clusters.push({ ...report.clusters[0], name: 'management', role: 'management' });
  report.findings[0].title = 'Pod signer/signer-0 keeps crashing';
  assert.is(linesWith(renderText(report, { width: 300 }), 'Pod signer/signer-0').length, 1);
});

test.run();
