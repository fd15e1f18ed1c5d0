import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { analyze } from '../../src/analyze.ts';
import { narrow, parseSince } from '../../src/report/narrow.ts';
import { samplePath } from '../samples/harness.ts';
import { finding, healthyReport } from './fixtures.ts';

const at = (clock) => `2025-03-04T${clock}:00Z`;
const pod = (namespace, cluster, partial = false) => ({
  kind: 'Pod',
  name: 'a',
  namespace,
  cluster: { name: cluster },
  partial,
});
const contents = {
  objects: [pod('cart', 'shop'), pod('idle', 'shop'), pod('pasted', 'shop', true), pod('books', 'bank')],
  logs: [],
  sites: [],
  now: Date.parse(at('10:00')),
};

function report() {
  const healthy = healthyReport();
  return {
    ...healthy,
    verdict: 'problems',
    clusters: ['shop', 'bank'].map((name) => ({ ...healthy.clusters[0], name })),
    findings: [
      finding('disk', { role: 'cause', namespaces: ['storage'], counted: 'occurrences', lastSeen: at('09:20') }),
      finding('quota', { role: 'cause', namespaces: ['billing'], lastSeen: at('08:00') }),
      finding('claim', { namespaces: ['storage'], causedBy: ['disk'] }),
      finding('cart', { namespaces: ['cart'], causedBy: ['claim'] }),
      ...healthy.findings,
    ],
  };
}
const idsOf = ({ findings }) => findings.map(({ id }) => id);

test('a namespace keeps its whole chain of causes, and the rest is counted', () => {
  const narrowed = narrow(report(), { namespace: 'cart' }, contents);
  assert.equal(idsOf(narrowed), ['disk', 'claim', 'cart']);
  assert.is(narrowed.verdict, 'problems');
  assert.equal(narrowed.scope, { namespace: 'cart', cluster: null, since: null });
  assert.is(narrowed.unchecked[0].what, 'Left out by narrowing: 1 cause, first "Finding quota"');
});

test('a namespace keeps the faults of the operator that works in it', async () => {
  const { findings } = await analyze(samplePath('general/operand-panics'), { namespace: 'openshift-console' });
  assert.ok(findings.some(({ subject }) => subject === 'ClusterOperator console'));
});

test('a healthy part of a broken dump says so', () => {
  const { verdict, headline, findings, clusters } = narrow(report(), { cluster: 'bank' }, contents);
  assert.equal([verdict, findings, clusters.map(({ name }) => name)], ['healthy', [], ['bank']]);
  assert.is(headline, 'No fault was found in cluster bank, but the dump is not healthy: it has 2 causes outside that.');
});

test('a part is not healthy without state, after damage, or when a cause is only too old', () => {
  assert.is(narrow(report(), { namespace: 'idle' }, contents).verdict, 'healthy');
  assert.is(narrow(report(), { namespace: 'pasted' }, contents).verdict, 'inconclusive');
  const damaged = report();
  damaged.input.problems.push({ path: 'a', message: 'truncated' });
  assert.is(narrow(damaged, { namespace: 'idle' }, contents).verdict, 'inconclusive');
  assert.is(
    narrow({ ...report(), findings: report().findings.slice(0, 1) }, { since: '5m' }, contents).verdict,
    'inconclusive',
  );
});

test('a period drops what ended before it, but no present state and no cause of one', () => {
  const narrowed = narrow(report(), { since: '25m' }, contents);
  assert.is(narrowed.scope.since, at('09:35'));
  assert.equal(idsOf(narrowed), ['disk', 'quota', 'claim', 'cart', 'noise']);
  assert.equal(narrowed.timeline, {
    changes: [],
    errorRate: { start: at('09:30'), stepSeconds: 600, counts: [80, 72, 77] },
  });
});

test('a period is a span or a time', () => {
  const startOf = (text) => new Date(parseSince(text)(contents.now)).toISOString().slice(5, 19);
  assert.equal(['90s', '1d1.5h', '2025-03-01', '2025-03-04 09:30', '2025-03-04T09:30:15+02:00'].map(startOf), [
    '03-04T09:58:30',
    '03-03T08:30:00',
    '03-01T00:00:00',
    '03-04T09:30:00',
    '03-04T07:30:15',
  ]);
  for (const text of ['', '5', 'h', '-2h', 'yesterday', '2025-13-01'])
    assert.throws(() => parseSince(text), /--since takes/);
});

test('what cannot narrow is refused', () => {
  assert.throws(() => narrow(report(), { namespace: 'bill' }, contents), /no namespace "bill"; it has billing$/);
  assert.throws(() => narrow(report(), { cluster: 'x' }, contents), /no cluster "x"; it has bank, shop$/);
  assert.throws(() => narrow(report(), { since: '2025-03-05' }, contents), /is after the capture/);
  const undated = { ...report(), input: { ...report().input, capturedAt: null } };
  assert.throws(
    () => narrow(undated, { since: '1h' }, { ...contents, now: 0 }),
    /nothing in the input has a full date/,
  );
});

test.run();
