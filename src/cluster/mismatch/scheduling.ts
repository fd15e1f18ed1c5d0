// Why a pod fits no node. The scheduler only counts the nodes by the first test that each fails.
import weakMemoize from '@emotion/weak-memoize';
import { workloadOf } from '../../dump/generated-names.ts';
import { at, listAt, textAt, timeAt } from '../../dump/json.ts';
import type { DumpObject, DumpRecord, Site } from '../../dump/model.ts';
import { shellWord } from '../../mask/shell.ts';
import type { Quote } from '../../match/quote.ts';
import { conditionOf } from '../../signature/functions.ts';
import { isUnhealthy } from '../health/health.ts';
import { isControlPlaneNode, isOfPlatform } from '../relations.ts';
import { PATIENCE } from '../thresholds.ts';
import { labelsOf, shownLabels, target, type Mismatch, type Scene } from './mismatch.ts';
import { fitsAffinity, fitsSelector, NODE_AFFINITY, obstaclesOf, type Obstacle } from './obstacles.ts';

type Reason = Pick<Mismatch, 'rule' | 'title' | 'explanation' | 'remedy' | 'quotes'>;

/** These only repeat the node's conditions, so the node is the cause. */
const CONDITION_TAINT = /^node\.kubernetes\.io\//;
const UNINITIALIZED = 'node.cloudprovider.kubernetes.io/uninitialized';
const NODES_NAMED = 3;

export function whyUnscheduled(pod: DumpObject, scene: Scene): Mismatch | undefined {
  const health = scene.healthOf(pod);
  const isWaiting = textAt(pod.value, 'status', 'phase') === 'Pending' && !textAt(pod.value, 'spec', 'nodeName');
  // A table's row shows too little of a pod.
  if (!isWaiting || !isUnhealthy(health) || listAt(pod.value, 'spec', 'containers').length === 0) return undefined;
  const events = scene.eventsOf(pod);
  if (events.length === 0 && conditionOf(pod.value, 'PodScheduled').status === '') return unseen(pod, scene);

  const said = [...health.conditions, ...events].findLast(({ text }) => text.includes('nodes are available'));
  if (health.status !== 'degraded' || /unbound|persistentvolumeclaim/.test(said?.text ?? '')) return undefined;
  const reason = reasonFor(pod, said);
  return (
    reason && {
      ...reason,
      object: pod,
      confidence: 'confirmed',
      quotes: [...(said ? [{ record: said }] : []), ...reason.quotes],
    }
  );
}

function unseen(pod: DumpObject, scene: Scene): Mismatch | undefined {
  const { value, ago, capture } = pod;
  const age = ago?.first ?? capture.now - (timeAt(value, 'metadata', 'creationTimestamp') ?? 0);
  if (scene.healthOf(pod).status !== 'degraded' && (isOfPlatform(pod) || age < PATIENCE.unmanaged)) return undefined;
  const scheduler = textAt(value, 'spec', 'schedulerName').replace('default-scheduler', '');
  return {
    rule: 'no-scheduler',
    object: pod,
    title: `${scheduler ? `The scheduler ${shellWord(scheduler, 'name')}` : 'The scheduler'} has not looked at pods that wait for a node`,
    explanation:
      'A scheduler that runs either places a pod within seconds, or writes on it why it cannot. These pods have no node, no PodScheduled condition and no event.',
    remedy: ['See whether it runs, and read its log: `oc get pods -A -o wide | grep scheduler`'],
    confidence: 'likely',
    quotes: [{ object: pod, field: ['status', 'phase'] }],
  };
}

// Replicas have the same constraints, and there can be thousands.
const reasonsIn = weakMemoize<Site, Map<string, Reason | undefined>>(() => new Map());

function reasonFor(pod: DumpObject, said: DumpRecord | undefined): Reason | undefined {
  const nodes = pod.site.objects.ofKind('Node');
  // With fewer nodes than the scheduler counted, the one that fits may be among the missing.
  const counted = Number(/\/(\d+) nodes/.exec(said?.text ?? '')?.[1] ?? 0);
  const isShown = (node: DumpObject): boolean => !node.partial || at(node.value, 'spec', 'taints') !== undefined;
  if (nodes.length === 0 || nodes.length < counted || !nodes.every(isShown)) return undefined;
  const key = `${pod.namespace}/${workloadOf(pod.name)} ${JSON.stringify(at(pod.value, 'spec', 'affinity'))}`;
  const reasons = reasonsIn(pod.site);
  if (!reasons.has(key)) reasons.set(key, compare(pod, nodes, said?.text ?? ''));
  return reasons.get(key);
}

function compare(pod: DumpObject, nodes: readonly DumpObject[], said: string): Reason | undefined {
  const selected = nodes.filter((node) => fitsSelector(pod, node));
  const meant = selected.filter((node) => fitsAffinity(pod, node));
  if (meant.length === 0) return unmatched(pod, selected.length === 0);

  // The control plane is closed to most pods on purpose, so it is the reason only where nothing else would do.
  const others = meant.filter((node) => !isControlPlaneNode(node));
  const lists = (others.length > 0 ? others : meant).map((node) => obstaclesOf(pod, node));
  const fewest = Math.min(...lists.map(({ length }) => length));
  const nearest = lists.filter(({ length }) => length === fewest).flat();
  const isAllOf = ({ sort, key }: Obstacle): boolean =>
    lists.every((list) => list.some((one) => one.sort === sort && one.key === key));
  const lead = nearest.find(isAllOf) ?? nearest.findLast(({ sort }) => sort !== 'taint') ?? nearest[0];
  if (!lead || nearest.some(({ key }) => CONDITION_TAINT.test(key))) return undefined;
  if (
    lead.sort === 'taint' &&
    others.length === 0 &&
    lead.key.startsWith('node-role.') &&
    meant.length === nodes.length
  )
    return undefined;
  // A description leaves out affinity, which may be what keeps the pod off these very nodes.
  if (pod.partial && lead.sort !== 'cordon' && said.includes('node affinity') && meant.length === nodes.length)
    return undefined;
  const alike = nearest.filter(({ sort, key }) => sort === lead.sort && key === lead.key);
  return blocked(pod, lead, alike);
}

function unmatched(pod: DumpObject, bySelector: boolean): Reason {
  const field = bySelector ? ['spec', 'nodeSelector'] : NODE_AFFINITY;
  const labels = shownLabels(at(pod.value, ...field));
  const [node] = pod.site.objects.ofKind('Node');
  return {
    rule: 'node-selector',
    title: bySelector
      ? `No node has the labels that the node selector of ${workloadOf(pod.name)} asks for: ${labels}`
      : `No node has the labels that the node affinity of ${workloadOf(pod.name)} requires`,
    explanation: 'The pod was compared with every node. None would take it, whatever else is said of them.',
    remedy: [
      'See which labels the nodes have: `oc get nodes --show-labels`',
      `Correct the ${bySelector ? "selector, in the pod's template or in its namespace's `openshift.io/node-selector` annotation" : "affinity in the pod's template"}, or label the nodes that it is meant for.`,
    ],
    quotes: [
      { object: pod, field },
      ...(node && labelsOf(node) ? [{ object: node, field: ['metadata', 'labels'] }] : []),
    ],
  };
}

function blocked(pod: DumpObject, { sort, key, node, field, podField }: Obstacle, alike: readonly Obstacle[]): Reason {
  const workload = workloadOf(pod.name);
  const names = alike.slice(0, NODES_NAMED).map((one) => one.node.name);
  const nodes = `${names.join(', ')}${alike.length > names.length ? ` and ${alike.length - names.length} more` : ''}`;
  const quotes: Quote[] = [...(podField ? [{ object: pod, field: podField }] : []), { object: node, field }];
  const reason = (title: string, explanation: string, ...remedy: string[]): Reason => ({
    rule: sort,
    title,
    explanation,
    remedy,
    quotes,
  });
  if (sort === 'cordon') {
    return reason(
      `The nodes that would take ${workload} are cordoned`,
      `The pod is meant for ${nodes}. A drain is under way or stuck there, or they were left cordoned after maintenance.`,
      `See who cordoned it, and whether an update is at work on it: \`oc describe node ${target(node)}\``,
      `If no work is under way: \`oc adm uncordon ${target(node)}\``,
    );
  }
  if (sort === 'request') {
    const asked = textAt(pod.value, ...(podField ?? []));
    return reason(
      `${workload} requests more ${key} than any of its nodes can offer`,
      `One of its containers asks for ${asked}, and ${node.name} has ${textAt(node.value, ...field) || 'none'} for all pods together.`,
      `Lower the request in the pod's template, or add a node that has that much ${shellWord(key, 'resource')}.`,
    );
  }
  if (sort === 'anti-affinity') {
    return reason(
      `The anti-affinity of ${workload} leaves no node for another of its pods`,
      `Its pods must differ in ${key}, and each of ${nodes} is taken.`,
      'Add a node in a domain that is free, lower the replicas, or make the rule a preference.',
    );
  }
  if (key === UNINITIALIZED) {
    return reason(
      'The cloud controller manager has not initialised the nodes, so pods cannot run on them',
      `${nodes} still carry the taint ${key}, which that controller lifts once it has found a node's instance.`,
      'See whether it runs, and read its log: `oc get pods -A | grep cloud-controller-manager`',
      'Leave the taint: without that controller the node has no provider id, addresses or zone.',
    );
  }
  return reason(
    `The nodes that would take ${workload} have the taint ${key}, which it does not tolerate`,
    `The pod is meant for ${nodes}.`,
    `Find out what the taint reserves them for: \`oc describe node ${target(node)}\``,
    'If the pod belongs there, give it a toleration. If not, add a node without the taint.',
  );
}
