// Services that lead nowhere. Clusters are full of unused ones, so each rule needs a sign that this one is meant to work.
import weakMemoize from '@emotion/weak-memoize';
import { groupBy } from '../../collections.ts';
import { workloadOf } from '../../dump/generated-names.ts';
import { at, listAt, textAt, type Json } from '../../dump/json.ts';
import type { Dump, DumpObject, DumpRecord, LogRecord } from '../../dump/model.ts';
import { nameOf } from '../../dump/place.ts';
import { isLogRecord } from '../../dump/records.ts';
import { isPodReady } from '../health/pods.ts';
import { wantedPods } from '../health/workloads.ts';
import { isOfPlatform, siblingsOf } from '../relations.ts';
import { RECENT } from '../thresholds.ts';
import { entriesOf, hasLabels, labelsOf, shownLabels, target, type Mismatch, type Scene } from './mismatch.ts';
import { portOfProbe, portsOf } from './probes.ts';

const SELECTOR = ['spec', 'selector'];

const recentErrors = weakMemoize(({ records }: Dump) => {
  const isRecentError = ({ log, trouble, lastSeen, capture }: LogRecord): boolean =>
    trouble && !log.previous && capture.now - (lastSeen ?? Infinity) <= RECENT;
  return groupBy(records.filter(isLogRecord).filter(isRecentError), ({ writer }) => writer.namespace ?? '');
});

/** Whether a message names a Service, by its address or as a host. */
export function namesService(text: string, { name, value }: DumpObject): boolean {
  const address = textAt(value, 'spec', 'clusterIP');
  if (/\d/.test(address) && text.includes(`${address}:`)) return true;
  const words = text.includes(name) ? text.split(/[^\w.:-]+/) : [];
  // A name such as "api" is a common word too.
  return words.some(
    (word) => (word === name && name.includes('-')) || word.startsWith(`${name}:`) || word.startsWith(`${name}.`),
  );
}

/** The recent errors of other pods in its namespace that name a Service. */
function clientErrors(service: DumpObject, { dump }: Scene): DumpRecord[] {
  const near = [service.namespace, ''].flatMap((namespace) => recentErrors(dump).get(namespace) ?? []);
  return near.filter(
    ({ text, site, writer }) =>
      site === service.site && workloadOf(writer.pod ?? '') !== service.name && namesService(text, service),
  );
}

export function podsSelectedBy({ site, namespace, value }: DumpObject): DumpObject[] {
  const selector = at(value, ...SELECTOR);
  if (entriesOf(selector).length === 0) return [];
  return site.objects.inNamespace(namespace).filter((one) => one.kind === 'Pod' && hasLabels(labelsOf(one), selector));
}

export function whyUnreachable(service: DumpObject, scene: Scene): Mismatch | undefined {
  // The platform's operators check their own Services.
  if (isOfPlatform(service) || entriesOf(at(service.value, ...SELECTOR)).length === 0) return undefined;
  const pods = podsSelectedBy(service);
  const ready = pods.find(isPodReady);
  const found = pods.length === 0 ? wrongSelector(service) : ready && wrongPort(service, ready, scene);
  if (!found) return undefined;
  const effects = clientErrors(service, scene);
  return {
    ...found,
    object: service,
    summary: 'leads to no pod',
    confidence: effects.length > 0 ? 'confirmed' : 'likely',
    quotes: [...found.quotes, ...effects.slice(0, 1).map((record) => ({ record }))],
    effects,
  };
}

type Fault = Pick<Mismatch, 'rule' | 'title' | 'explanation' | 'remedy' | 'quotes'>;

function wrongSelector(service: DumpObject): Fault | undefined {
  const { site, namespace, name, value } = service;
  const selector = at(value, ...SELECTOR);
  const pod = siblingsOf({ site, namespace, name: `${name}-0` }).pods.find((one) => labelsOf(one) && isPodReady(one));
  if (!pod) return undefined;
  return {
    rule: 'service-selector',
    title: `The selector of ${nameOf(service)} matches no pod: ${shownLabels(selector)}`,
    explanation: `The pods of ${name} are ready, but have other labels, so the Service has no endpoints.`,
    remedy: [
      `Compare \`oc get service ${target(service)} -o wide\` with \`oc get pod ${target(pod)} --show-labels\`, and correct the selector.`,
    ],
    quotes: [
      { object: service, field: SELECTOR },
      { object: pod, field: ['metadata', 'labels'] },
    ],
  };
}

function wrongPort(service: DumpObject, pod: DumpObject, scene: Scene): Fault | undefined {
  const containers = listAt(pod.value, 'spec', 'containers');
  const declared = containers.flatMap(portsOf);
  const protocolOf = (port: Json | undefined): string => textAt(port, 'protocol') || 'TCP';
  const targetOf = (port: Json | undefined): string => textAt(port, 'targetPort') || textAt(port, 'port');
  const declaring = (wanted: string): Json[] =>
    declared.filter((port) => [textAt(port, 'containerPort'), textAt(port, 'name')].includes(wanted));
  const ports = listAt(service.value, 'spec', 'ports');
  const works = (port: Json): boolean => declaring(targetOf(port)).some((one) => protocolOf(one) === protocolOf(port));
  const [port] = ports;
  if (!port || declared.length === 0 || ports.some(works)) return undefined;

  const [other] = declaring(targetOf(port));
  // A program may listen on a port that it does not declare, and a description may leave out the names of ports.
  const isNumber = /^\d+$/.test(targetOf(port));
  const probed = containers.flatMap((one) =>
    ['readinessProbe', 'livenessProbe'].map((key) => portOfProbe(at(one, key))),
  );
  const isShown = isNumber ? probed.includes(textAt(port, 'port')) && !probed.includes(targetOf(port)) : !pod.partial;
  const isFelt = (): boolean => clientErrors(service, scene).some(({ text }) => isNumber || text.includes('refused'));
  if (!other && !isShown && !isFelt()) return undefined;
  const offered = declared.map((one) => `${textAt(one, 'containerPort')}/${protocolOf(one)}`).join(', ');
  const slip = other ? 'protocol' : 'targetPort';
  return {
    rule: 'service-port',
    title: `${nameOf(service)} sends to ${other ? 'the wrong protocol' : 'the wrong port'}: ${targetOf(port)}/${protocolOf(port)}, where its pods offer ${offered}`,
    explanation: 'Its pods are ready, but nothing in them answers where the Service sends its traffic.',
    remedy: [
      `Compare \`oc describe service ${target(service)}\` with the ports of \`oc describe pod ${target(pod)}\`, and correct the Service's \`${slip}\`.`,
    ],
    quotes: [
      { object: service, field: ['spec', 'ports', 0, slip] },
      { object: pod, field: ['spec', 'containers', containers.findIndex((one) => portsOf(one).length > 0), 'ports'] },
    ],
  };
}

/** A workload scaled to zero, behind a Service that clients still call. */
export function whyUnstaffed(workload: DumpObject, scene: Scene): Mismatch | undefined {
  const { site, namespace, name, value, kind } = workload;
  const isIdled = JSON.stringify(at(value, 'metadata', 'annotations') ?? '').match(/idling|knative|keda/) !== null;
  if (wantedPods(workload) !== 0 || isIdled) return undefined;
  const labels = at(value, 'spec', 'template', 'metadata', 'labels') ?? at(value, 'spec', 'selector', 'matchLabels');
  const isItsOwn = (service: DumpObject): boolean => {
    const selector = at(service.value, ...SELECTOR);
    const selects =
      labels && selector ? entriesOf(selector).length > 0 && hasLabels(labels, selector) : service.name === name;
    return service.kind === 'Service' && selects && podsSelectedBy(service).length === 0;
  };
  const service = site.objects.inNamespace(namespace).find(isItsOwn);
  if (!service) return undefined;
  const effects = clientErrors(service, scene);
  const scaled = scene
    .eventsOf(workload)
    .findLast(({ text, lastSeen = 0, capture }) => / to 0\b/.test(text) && capture.now - lastSeen <= RECENT);
  if (effects.length === 0 && (!scaled || isOfPlatform(workload))) return undefined;
  return {
    rule: 'zero-replicas',
    object: workload,
    summary: 'has no pods',
    title: `${nameOf(workload)} is scaled to zero, so Service ${service.name} leads nowhere`,
    explanation:
      effects.length > 0
        ? 'Other pods still call it.'
        : 'That happened shortly before the capture, and may have been meant.',
    remedy: [
      `Find out who scaled it down. If it should run: \`oc scale ${kind.toLowerCase()} ${target(workload)} --replicas=1\``,
    ],
    confidence: effects.length > 0 ? 'likely' : 'possible',
    quotes: [
      { object: workload, field: ['spec', 'replicas'] },
      ...[...(scaled ? [scaled] : []), ...effects.slice(0, 1)].map((record) => ({ record })),
    ],
    effects,
  };
}
