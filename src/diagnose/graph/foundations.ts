import { groupBy } from '../../dump/grouping.ts';
import { at } from '../../dump/json.ts';
import type { Cluster, DumpObject } from '../../dump/model.ts';
import { zoneOf } from '../../dump/place.ts';
import type { Examination } from '../examination.ts';
import { tellingLine } from '../statements.ts';
import { isNetworkError, Strength, strengthOf } from '../wording.ts';
import { causesOf, effectsOf, isSymptomOnly, type Fault, type Graph } from './graph.ts';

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

/** Explains the roots that only wait or cannot connect: by an error in what owns them, or by a foundation that is down. */
export function adoptWeakRoots(graph: Graph, exam: Examination): void {
  for (const [cluster, roots] of groupBy(graph.roots(), (root) => root.cluster)) {
    const foundations = foundationsOf(cluster, graph, exam).map((foundation) => ({
      ...foundation,
      causes: causesOf(foundation.state),
    }));
    for (const root of roots) {
      const [record] = root.records;
      const isKnownCause = root.matches !== undefined && !isSymptomOnly(root);
      if (isKnownCause && (!record || root.matches?.[0].signature.defects.length)) continue;
      const worded = isKnownCause && record ? strengthOf(tellingLine(record)) : undefined;
      const strength = worded === undefined ? root.strength : worded === Strength.unreachable ? worded : root.strength;
      // A foundation rests only on those before it.
      const own = foundations.findIndex(({ state, causes }) => state === root || causes.has(root));
      const foundation = foundations.slice(0, own < 0 ? undefined : own).find((one) => one.covers(root, strength));
      if (!graph.link(foundation?.state, root, true) && !isKnownCause) adoptByOwner(root, graph);
    }
  }
}

// A NodePool that cannot make its payload is why its Machines wait, although it is they that it waits for.
function adoptByOwner(root: Fault, graph: Graph): void {
  if (root.strength > Strength.absence) return;
  for (const owner of effectsOf(root)) {
    // All operators share ClusterVersion, so passing through it would join faults that only coincide.
    if (owner.objects[0]?.kind === 'ClusterVersion' && root.cluster.role !== 'hosted') continue;
    // The parts of one control plane, or of one operator, come up in order: what only waits there waits for what is broken.
    const kind = owner.objects[0]?.kind;
    const isOneSystem =
      kind === 'HostedCluster'
        ? owner.ailment?.isDown && root.strength < Strength.absence
        : kind === 'ClusterOperator' && root.strength <= Strength.failure;
    const error = [...(isOneSystem ? causesOf(owner) : owner.causes.keys())].find(
      (cause) =>
        (!cause.ailment || (isOneSystem && cause.causes.size === 0)) &&
        cause !== root &&
        cause.strength >= Strength.reason,
    );
    if (graph.link(error, root, true)) return;
  }
}

function cannotConnect({ records: [record] }: Fault): boolean {
  return record !== undefined && isNetworkError(tellingLine(record));
}

function foundationsOf(cluster: Cluster, graph: Graph, exam: Examination): Foundation[] {
  const down = (object: DumpObject | undefined): Fault[] => {
    const state = graph.stateOf(object);
    return state?.ailment?.isDown ? [state] : [];
  };
  const isSilent = (_: Fault, strength: number): boolean => strength < Strength.absence;
  const isInGuest = ({ objects, records }: Fault): boolean =>
    [...objects, ...records].some((place) => zoneOf(place) === 'guest');
  const inControlPlane = (kind: string, name: string): Fault[] =>
    down(cluster.management?.site?.objects.find({ kind, namespace: cluster.controlPlaneNamespace, name }));

  const pools = exam.relations.nodePoolsOf(cluster);
  const nodes = cluster.site?.objects.ofKind('Node') ?? [];
  const isMaster = ({ value }: DumpObject): boolean =>
    ['master', 'control-plane'].some(
      (role) => at(value, 'metadata', 'labels', `node-role.kubernetes.io/${role}`) !== undefined,
    );
  const workers = nodes.filter((node) => !isMaster(node));
  const vital = [...nodes.filter(isMaster), ...(workers.every((node) => down(node).length > 0) ? workers : [])];
  const operators = OPERATORS.flatMap(([name, neededBy]) =>
    down(cluster.site?.objects.named('ClusterOperator', name)[0]).map((state): Foundation => {
      const isNeeded = (root: Fault): boolean =>
        [root, ...effectsOf(root)].some(
          ({ objects: [object] }) => object?.kind === 'ClusterOperator' && neededBy?.includes(object.name),
        );
      const isLocal = (root: Fault): boolean => cluster.role !== 'hosted' || isInGuest(root);
      return {
        state,
        covers: (root, strength) =>
          isLocal(root) &&
          (neededBy ? isNeeded(root) && (isSilent(root, strength) || cannotConnect(root)) : isSilent(root, strength)),
      };
    }),
  );
  return [
    ...[...inControlPlane('StatefulSet', 'etcd'), ...inControlPlane('Deployment', 'kube-apiserver')].map((state) => ({
      state,
      covers: (root: Fault, strength: number) => strength <= Strength.absence || (!root.matches && cannotConnect(root)),
    })),
    ...(pools.every((pool) => down(pool).length > 0) ? pools.flatMap(down) : []).map((state) => ({
      state,
      covers: (root: Fault, strength: number) =>
        isInGuest(root) && root.objects[0]?.kind !== 'Node' && strength <= Strength.absence,
    })),
    ...vital.flatMap(down).map((state) => ({
      state,
      covers: (root: Fault, strength: number) =>
        isSilent(root, strength) && (cluster.role !== 'hosted' || isInGuest(root)),
    })),
    ...operators,
  ];
}
