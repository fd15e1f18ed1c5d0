import { at } from '../../dump/json.ts';
import type { Cluster, DumpObject } from '../../dump/model.ts';
import { zoneOf } from '../../dump/place.ts';
import type { Examination } from '../examination.ts';
import { tellingLine } from '../statements.ts';
import { isNetworkError, Strength } from '../wording/strength.ts';
import { effectsOf, kindOf, type Fault, type Graph } from './graph.ts';

/** Something that much of a cluster needs, although no object says so. */
interface Foundation {
  state: Fault;
  /** Whether its failure accounts for a root that says no more than this. */
  covers(root: Fault, strength: number): boolean;
}

/** In their order of dependence. With a list: only those operators need it. */
const OPERATORS: [name: string, neededBy?: string[]][] = [
  ['network'],
  ['etcd'],
  ['kube-apiserver'],
  ['dns'],
  ['service-ca'],
  [
    'openshift-apiserver',
    ['authentication', 'console', 'image-registry', 'ingress', 'monitoring', 'openshift-samples'],
  ],
  ['ingress', ['authentication', 'console']],
  ['authentication', ['console']],
];

/** The foundations of a cluster that are down, each before those that rest on it. */
export function foundationsOf(cluster: Cluster, graph: Graph, exam: Examination): Foundation[] {
  const down = (objects: readonly (DumpObject | undefined)[]): Fault[] =>
    objects.flatMap((object) => graph.stateOf(object) ?? []).filter(({ ailment }) => ailment?.isDown);
  const allOrNone = (objects: readonly DumpObject[]): Fault[] => {
    const states = down(objects);
    return states.length === objects.length ? states : [];
  };
  const layer = (states: Fault[], covers: Foundation['covers']): Foundation[] =>
    states.map((state) => ({ state, covers }));
  const inControlPlane = (kind: string, name: string): DumpObject | undefined =>
    cluster.management?.site?.objects.find({ kind, namespace: cluster.controlPlaneNamespace, name });

  const hostedApi = [inControlPlane('StatefulSet', 'etcd'), inControlPlane('Deployment', 'kube-apiserver')];
  const nodes = cluster.site?.objects.ofKind('Node') ?? [];
  const workers = nodes.filter((node) => !isMaster(node));
  return [
    ...layer(down(hostedApi), needsHostedApi),
    ...layer(allOrNone(exam.relations.nodePoolsOf(cluster)), needsNodePools),
    ...layer([...down(nodes.filter(isMaster)), ...allOrNone(workers)], waitsOnNodes),
    ...OPERATORS.flatMap(([name, neededBy]) =>
      layer(
        down([cluster.site?.objects.named('ClusterOperator', name)[0]]),
        neededBy ? waitsAmong(neededBy) : waitsOnNodes,
      ),
    ),
  ];
}

function needsHostedApi(root: Fault, strength: number): boolean {
  return strength <= Strength.absence || (!root.matches && cannotConnect(root));
}

function needsNodePools(root: Fault, strength: number): boolean {
  return isInGuest(root) && kindOf(root) !== 'Node' && strength <= Strength.absence;
}

function waitsOnNodes(root: Fault, strength: number): boolean {
  return strength < Strength.absence && runsOnOwnNodes(root);
}

/** Covers only what belongs to one of these operators. */
function waitsAmong(operators: readonly string[]): Foundation['covers'] {
  const isListed = ({ objects: [object] }: Fault): boolean =>
    object?.kind === 'ClusterOperator' && operators.includes(object.name);
  return (root, strength) =>
    runsOnOwnNodes(root) &&
    [root, ...effectsOf(root)].some(isListed) &&
    (strength < Strength.absence || cannotConnect(root));
}

function cannotConnect({ records: [record] }: Fault): boolean {
  return record !== undefined && isNetworkError(tellingLine(record));
}

// A hosted control plane runs on its management cluster's nodes.
function runsOnOwnNodes(fault: Fault): boolean {
  return fault.cluster.role !== 'hosted' || isInGuest(fault);
}

function isInGuest({ objects, records }: Fault): boolean {
  return [...objects, ...records].some((place) => zoneOf(place) === 'guest');
}

function isMaster({ value }: DumpObject): boolean {
  return ['master', 'control-plane'].some(
    (role) => at(value, 'metadata', 'labels', `node-role.kubernetes.io/${role}`) !== undefined,
  );
}
