// What keeps one pod off one node, as far as the two objects show.
import weakMemoize from '@emotion/weak-memoize';
import { sumBy } from 'es-toolkit';
import { at, listAt, textAt, type FieldPath, type Json } from '../../dump/json.ts';
import type { DumpObject } from '../../dump/model.ts';
import { amountOf, entriesOf, hasLabels, labelsOf, meets } from './mismatch.ts';

export interface Obstacle {
  sort: 'cordon' | 'taint' | 'request' | 'anti-affinity';
  node: DumpObject;
  /** The taint's key, the resource, or the topology key. */
  key: string;
  /** The node's field that shows it, and the pod's. */
  field: FieldPath;
  podField?: FieldPath;
}

const REQUIRED = 'requiredDuringSchedulingIgnoredDuringExecution';
export const NODE_AFFINITY = ['spec', 'affinity', 'nodeAffinity', REQUIRED, 'nodeSelectorTerms'];
const ANTI_AFFINITY = ['spec', 'affinity', 'podAntiAffinity', REQUIRED];
const CORDON = 'node.kubernetes.io/unschedulable';

export function fitsSelector(pod: DumpObject, node: DumpObject): boolean {
  return hasLabels(labelsOf(node), at(pod.value, 'spec', 'nodeSelector'));
}

export function fitsAffinity(pod: DumpObject, node: DumpObject): boolean {
  const terms = listAt(pod.value, ...NODE_AFFINITY);
  const fits = (term: Json): boolean =>
    meets(labelsOf(node), term) && meets({ 'metadata.name': node.name }, { matchExpressions: at(term, 'matchFields') });
  return terms.length === 0 || terms.some(fits);
}

function tolerates({ value }: DumpObject, taint: Json): boolean {
  return listAt(value, 'spec', 'tolerations').some((toleration) => {
    const agrees = (key: string): boolean => ['', textAt(taint, key)].includes(textAt(toleration, key));
    const isAny = textAt(toleration, 'operator') === 'Exists';
    return agrees('key') && agrees('effect') && (isAny || textAt(toleration, 'value') === textAt(taint, 'value'));
  });
}

/** The pod's whole request of each resource, with the field of its largest part. */
export const requestsOf = weakMemoize(({ value }: DumpObject) => {
  const parts = listAt(value, 'spec', 'containers').flatMap((container, index) =>
    entriesOf(at(container, 'resources', 'requests')).map(([resource, quantity]) => ({
      resource,
      amount: amountOf(quantity),
      field: ['spec', 'containers', index, 'resources', 'requests', resource],
    })),
  );
  parts.sort((a, b) => a.amount - b.amount);
  const totalOf = (resource: string): number => sumBy(parts, (part) => (part.resource === resource ? part.amount : 0));
  return new Map(parts.map(({ resource, field }) => [resource, { amount: totalOf(resource), field }]));
});

/** For each anti-affinity term, the values of its topology key that are taken. */
const takenDomains = weakMemoize((pod: DumpObject) =>
  listAt(pod.value, ...ANTI_AFFINITY).map((term) => {
    const key = textAt(term, 'topologyKey');
    const rivals = pod.site.objects
      .inNamespace(pod.namespace)
      .filter((other) => other.kind === 'Pod' && meets(labelsOf(other), at(term, 'labelSelector')));
    const nodes = rivals.flatMap(({ value }) => pod.site.objects.named('Node', textAt(value, 'spec', 'nodeName')));
    return { key, taken: new Set(nodes.map((node) => at(labelsOf(node), key)).filter((one) => one !== undefined)) };
  }),
);

export function obstaclesOf(pod: DumpObject, node: DumpObject): Obstacle[] {
  const found: Obstacle[] = [];
  const isCordoned = at(node.value, 'spec', 'unschedulable') === true;
  if (isCordoned && !tolerates(pod, { key: CORDON, effect: 'NoSchedule' }))
    found.push({ sort: 'cordon', node, key: '', field: ['spec', 'unschedulable'] });
  for (const [index, taint] of listAt(node.value, 'spec', 'taints').entries()) {
    const key = textAt(taint, 'key');
    if (key !== CORDON && textAt(taint, 'effect') !== 'PreferNoSchedule' && !tolerates(pod, taint))
      found.push({ sort: 'taint', node, key, field: ['spec', 'taints', index, 'key'] });
  }
  const allocatable = at(node.value, 'status', 'allocatable');
  for (const [key, { amount, field }] of allocatable ? requestsOf(pod) : []) {
    if (amount > (amountOf(textAt(allocatable, key)) || 0))
      found.push({ sort: 'request', node, key, field: ['status', 'allocatable', key], podField: field });
  }
  for (const [index, { key, taken }] of takenDomains(pod).entries()) {
    const podField = [...ANTI_AFFINITY, index];
    if (taken.has(textAt(labelsOf(node), key)))
      found.push({ sort: 'anti-affinity', node, key, field: ['metadata', 'labels', key], podField });
  }
  return found;
}
