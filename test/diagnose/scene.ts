// Builds small dumps in memory. Times are given as minutes before the capture.
import { diagnose } from '../../src/diagnose/diagnose.ts';
import { readExample } from '../../src/match/example-dump.ts';
import { Prefilter } from '../../src/match/prefilter.ts';
import { buildReport } from '../../src/report/build.ts';
import { signatureSchema } from '../../src/signature/schema.ts';

const CAPTURE = Date.UTC(2026, 2, 4, 12);

export const ago = (minutes) => new Date(CAPTURE - minutes * 60_000).toISOString().replace('.000', '');

export function signature(fields) {
  const data = { format: 1, id: 'known', title: 'A known fault', severity: 'error', remedy: 'Fix it.', ...fields };
  return { ...signatureSchema.parse(data), file: 'known.yaml', area: 'test' };
}

export function reportOf(scene, catalogue = [], all = false) {
  const prefilter = new Prefilter(catalogue);
  const dump = readExample({ capturedAt: scene.paste === undefined ? ago(0) : undefined, ...scene }, prefilter);
  return buildReport(
    { name: 'scene', files: 1, bytes: 1, problems: [] },
    diagnose(dump, catalogue, prefilter, { all, explain: true }),
  );
}

export const withRole = (report, role) => report.findings.filter((finding) => finding.role === role);
export const causeQuotes = (report) => withRole(report, 'cause').map(({ evidence }) => evidence[0].text);

export function condition(type, status, minutes, message = '', reason = '') {
  return { type, status, lastTransitionTime: ago(minutes), message, reason };
}

export function object(kind, id, status, rest = {}) {
  const [name, namespace] = id.split('/').reverse();
  return { kind, status, ...rest, metadata: { name, namespace, creationTimestamp: ago(600), ...rest.metadata } };
}

export const readyPod = (id) => object('Pod', id, { phase: 'Running', conditions: [condition('Ready', 'True', 500)] });
export const readyNode = (name) => object('Node', name, { conditions: [condition('Ready', 'True', 500)] });
export const operator = (name, ...conditions) => object('ClusterOperator', name, { conditions });

/** With it, a dump in which nothing fails is healthy. */
export const wellOperator = operator('insights', condition('Available', 'True', 500));

export function waitingPod(id, minutes, rest) {
  return object('Pod', id, { phase: 'Pending', conditions: [condition('Ready', 'False', minutes)] }, rest);
}

export function crashingPod(id) {
  const lastState = { terminated: { exitCode: 2, reason: 'Error', finishedAt: ago(2) } };
  const container = {
    name: 'app',
    ready: false,
    restartCount: 9,
    state: { waiting: { reason: 'CrashLoopBackOff' } },
    lastState,
  };
  return object('Pod', id, {
    phase: 'Running',
    conditions: [condition('Ready', 'False', 40)],
    containerStatuses: [container],
  });
}

export function hostedCluster(name, conditions, created = 600) {
  const history = [{ state: 'Partial', version: '4.19.2', startedTime: ago(created) }];
  return object(
    'HostedCluster',
    `clusters/${name}`,
    { conditions, version: { history } },
    { metadata: { creationTimestamp: ago(created) } },
  );
}

let events = 0;

export function event(kind, id, reason, message, { first = 40, last = 1, count = 20, type = 'Warning' } = {}) {
  const [name, namespace] = id.split('/').reverse();
  events += 1;
  const metadata = { name: `${name}.${events}`, namespace: namespace ?? 'default' };
  const times = { firstTimestamp: ago(first), lastTimestamp: ago(last) };
  return { kind: 'Event', metadata, involvedObject: { kind, namespace, name }, reason, message, type, count, ...times };
}

/** A controller's JSON log: one line at each of the times. */
export function jsonLog(minutes, fields) {
  return minutes
    .map((when) => `${JSON.stringify({ level: 'error', ts: ago(when), msg: 'Reconciler error', ...fields })}\n`)
    .join('');
}
