import { sumBy } from 'es-toolkit';
import { workloadOf } from '../../dump/generated-names.ts';
import { at, listAt, numberAt, textAt, type FieldPath, type Json } from '../../dump/json.ts';
import type { DumpObject, DumpRecord } from '../../dump/model.ts';
import { shellWord } from '../../mask/shell.ts';
import { isUnhealthy } from '../health/health.ts';
import { containersOf } from '../health/pods.ts';
import { isOfPlatform } from '../relations.ts';
import { RECENT, REPEATED } from '../thresholds.ts';
import { target, type Mismatch, type Scene } from './mismatch.ts';

/** A probe that kills comes before one that only keeps traffic away. */
const PROBES = ['Liveness', 'Startup', 'Readiness'];
/** The port answers, but not in the probe's protocol. */
const WRONG_PROTOCOL =
  /malformed HTTP|HTTP response to HTTPS|does not look like a TLS|server preface|frame too large|does not implement the grpc/i;

interface Probe {
  name: string;
  container: Json;
  field: FieldPath;
  failures: DumpRecord[];
}

export function portsOf(container: Json): Json[] {
  return listAt(container, 'ports');
}

export function portOfProbe(probe: Json | undefined): string {
  return ['httpGet', 'tcpSocket', 'grpc'].map((handler) => textAt(probe, handler, 'port')).join('');
}

function failingProbes(pod: DumpObject, events: readonly DumpRecord[]): Probe[] {
  const recent = events.filter(({ lastSeen = Infinity, capture }) => capture.now - lastSeen <= RECENT);
  return PROBES.flatMap((name) => {
    const key = `${name.toLowerCase()}Probe`;
    const failures = recent.filter(({ text }) => text.startsWith(`${name} probe `)).sort((a, b) => b.count - a.count);
    return listAt(pod.value, 'spec', 'containers').flatMap((container, index) => {
      const port = portOfProbe(at(container, key));
      const isOwn = ({ writer, text }: DumpRecord): boolean =>
        writer.container
          ? writer.container === textAt(container, 'name')
          : !/:\d{2,5}\b/.test(text) || text.includes(`:${port}`) || !/^\d+$/.test(port);
      const own = at(container, key) ? failures.filter(isOwn) : [];
      return own.length > 0 ? [{ name, container, field: ['spec', 'containers', index, key], failures: own }] : [];
    });
  });
}

/** A probe that asks in the wrong place or way, or that keeps killing its container. */
export function failingProbe(pod: DumpObject, scene: Scene): Mismatch | undefined {
  const health = scene.healthOf(pod);
  if (!isUnhealthy(health) || (isOfPlatform(pod) && health.status !== 'degraded')) return undefined;
  const events = scene.eventsOf(pod);
  const found = failingProbes(pod, events).flatMap(
    (probe) => judgeProbe(probe, pod, events, health.status === 'degraded') ?? [],
  );
  return found.find(({ confidence }) => confidence === 'likely') ?? found[0];
}

function judgeProbe(
  probe: Probe,
  pod: DumpObject,
  events: readonly DumpRecord[],
  isDegraded: boolean,
): Mismatch | undefined {
  const { name, container, field, failures } = probe;
  const status = containersOf(pod.value).find((one) => textAt(one, 'name') === textAt(container, 'name'));
  const isKilled =
    name !== 'Readiness' &&
    (numberAt(status, 'restartCount') ?? 0) > 0 &&
    events.some(({ text }) => text.includes(`failed ${name.toLowerCase()} probe`));
  if (!isKilled && (at(status, 'ready') === true || sumBy(failures, ({ count }) => count) < REPEATED)) return undefined;

  const port = portOfProbe(at(pod.value, ...field));
  const declared = portsOf(container).map((one) => textAt(one, 'containerPort'));
  // Health is often served on a port that nobody declares. Another probe that passes elsewhere shows the slip.
  const others = PROBES.map((other) => portOfProbe(at(container, `${other.toLowerCase()}Probe`)));
  const isSlip = others.some((other) => declared.includes(other));
  const isUndeclared = /^\d+$/.test(port) && declared.length > 0 && !declared.includes(port);
  const isWrongPort = isUndeclared && (isSlip || (isDegraded && failures.some(({ text }) => text.includes('refused'))));
  const misspoken = failures.find(({ text }) => WRONG_PROTOCOL.test(text));
  // A container that exits by itself fails every probe, and keeps the pod from being ready whatever its sidecars do.
  const exits =
    !isKilled &&
    containersOf(pod.value).some(
      (one) => (numberAt(one, 'restartCount') ?? 0) > 0 && (one === status || at(one, 'ready') !== true),
    );
  if (exits || !(isWrongPort || misspoken || isKilled || (isDegraded && name === 'Readiness'))) return undefined;

  const who = `The ${name.toLowerCase()} probe of ${workloadOf(pod.name)}`;
  const outcome = isKilled ? 'keeps killing its container' : 'keeps its pod from becoming ready';
  const fault = isWrongPort
    ? `asks port ${port}, where the container declares ${declared.join(', ')}`
    : misspoken && 'speaks another protocol than its port';
  const logs = `oc logs ${target(pod)} -c ${shellWord(textAt(container, 'name'), 'container')}${isKilled ? ' --previous' : ''}`;
  return {
    rule: 'probe',
    object: pod,
    title: fault ? `${who} ${fault}, and ${outcome}` : `${who} fails, and ${outcome}`,
    explanation: fault
      ? ''
      : 'The probe may ask in the wrong place or give up too soon, or the program may really hang. Its log tells which.',
    remedy: [
      `See where the program listens, and how long it takes to start: \`${logs}\``,
      `If it is well, correct the ${fault ? (isWrongPort ? 'port' : 'protocol') : 'port, path or delay'} of the probe in the pod's template.`,
    ],
    confidence: misspoken || (isWrongPort && isSlip) ? 'likely' : 'possible',
    quotes: [...(misspoken ? [misspoken] : failures.slice(0, 1)).map((record) => ({ record })), { object: pod, field }],
  };
}
