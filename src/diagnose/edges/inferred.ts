// Explains the roots that only wait or cannot connect, by how the parts of a cluster need each other.
import { namesService, podsSelectedBy } from '../../cluster/mismatch/services.ts';
import { isControlPlaneNode, isOfPlatform, nodePoolsOf, workloadNamed } from '../../cluster/relations.ts';
import { groupBy } from '../../collections.ts';
import { workloadOf } from '../../dump/generated-names.ts';
import { textAt } from '../../dump/json.ts';
import type { Cluster, DumpObject, Placed } from '../../dump/model.ts';
import { areRelated, zoneOf } from '../../dump/place.ts';
import { CLASSES } from '../../signature/classes.ts';
import { conditionOf } from '../../signature/functions.ts';
import { KINDS } from '../../signature/kinds.ts';
import { isDefect, isSymptom, objectOf, type Judged } from '../candidate.ts';
import { reach, type Graph } from './graph.ts';
import type { Reasons } from './own-errors.ts';

const { absence, failure, reason } = CLASSES;
/** Of the roots, this many of the best may explain others. */
const MOST_EXPLAINERS = 50;

/** The roots that say no more than `weight`, or that cannot connect. What is known as a cause is never one of the first. */
function weakRoots(graph: Graph, weight = absence.weight): Judged[] {
  const isWeak = (root: Judged): boolean =>
    root.errorClass.network ||
    (graph.weightOf(root) <= weight && (root.origin === 'state' || root.origin === 'error' || isSymptom(root)));
  return graph
    .roots()
    .filter((root) => isWeak(root) && !isDefect(root) && !(isSymptom(root) && root.status === 'active'));
}

function placeOf({ sightings: [{ subject, record }] }: Judged): Placed & { namespace: string } {
  const place = subject.object ?? record;
  return {
    ...place!,
    namespace: subject.object?.namespace ?? record?.about?.namespace ?? record?.writer.namespace ?? '',
  };
}

/** A replica that says nothing, as when its log was not collected, fails as the one beside it does. */
export function linkReplicas(graph: Graph): void {
  const pods = graph.candidates.filter((one) => one.origin === 'state' && objectOf(one)?.kind === 'Pod');
  const likenessOf = (pod: Judged): string => {
    const { namespace = '', name = '' } = objectOf(pod) ?? {};
    return `${namespace}/${workloadOf(name)} ${graph.state.healthOf(objectOf(pod)).summary}`;
  };
  for (const replicas of groupBy(pods, likenessOf).values()) {
    const [cause] = graph.bestFirst(
      [...new Set(replicas.flatMap((pod) => graph.causesOf(pod)))].filter(({ origin }) => origin !== 'state'),
    );
    for (const pod of replicas)
      if (graph.isRoot(pod) && pod.cluster === cause?.cluster) graph.link(cause, pod, 'its replica fails alike', true);
  }
}

/** A client that cannot connect to a Service fails with what is behind it. */
export function linkServices(graph: Graph): void {
  for (const root of weakRoots(graph).filter(({ errorClass }) => errorClass.network)) {
    const { site, namespace } = placeOf(root);
    const text = root.sightings[0].record?.text ?? '';
    for (const service of site.objects.ofKind('Service')) {
      const isMeant =
        service.namespace === namespace || text.includes(`.${service.namespace}`) || !text.includes(service.name);
      if (!isMeant || !namesService(text, service)) continue;
      const behind = [service, workloadNamed(site, service.namespace, service.name), ...podsSelectedBy(service)];
      behind.some((object) => graph.link(graph.stateOf(object), root, 'calls its Service'));
    }
  }
}

/** Something that much of a cluster needs, although no object says so. */
interface Foundation {
  objects: readonly (DumpObject | undefined)[];
  /** They only report that it is down. */
  quotesOldStatus?: boolean;
  covers(root: Judged): boolean;
}

/** Each before those that rest on it. */
function foundationsOf(cluster: Cluster, graph: Graph): Foundation[] {
  const inControlPlane = (kind: string, name: string): DumpObject | undefined =>
    cluster.management?.site?.objects.find({ kind, namespace: cluster.controlPlaneNamespace, name });
  const allOrNone = (objects: DumpObject[]): DumpObject[] =>
    objects.every((one) => graph.state.healthOf(one).isDown) ? objects : [];
  // A hosted control plane runs on its management cluster's nodes.
  const isOnOwnNodes = (root: Judged): boolean => cluster.role !== 'hosted' || zoneOf(placeOf(root)) === 'guest';
  // An application that crashes without a word has most likely done so by itself.
  const waits = (root: Judged): boolean =>
    isOnOwnNodes(root) &&
    root.errorClass.weight < absence.weight &&
    (root.errorClass.network || graph.weightOf(root) < failure.weight || !isOfApplication(root));
  const belongsTo = (operators: readonly string[], root: Judged): boolean =>
    [root, ...graph.consequencesOf(root)]
      .map(objectOf)
      .some((one) => one?.kind === 'ClusterOperator' && operators.includes(one.name));
  const nodes = cluster.site?.objects.ofKind('Node') ?? [];
  return [
    { objects: [inControlPlane('StatefulSet', 'etcd')], covers: () => true },
    { objects: [inControlPlane('Deployment', 'kube-apiserver')], covers: () => true },
    {
      objects: allOrNone(nodePoolsOf(cluster)),
      covers: (root) => isOnOwnNodes(root) && objectOf(root)?.kind !== 'Node',
    },
    {
      objects: [...nodes.filter(isControlPlaneNode), ...allOrNone(nodes.filter((one) => !isControlPlaneNode(one)))],
      covers: (root) => waits(root) && objectOf(root)?.kind !== 'Node',
    },
    {
      objects: (cluster.site?.objects.ofKind('ClusterOperator') ?? []).filter(({ value }) =>
        textAt(conditionOf(value, 'Degraded'), 'reason').includes('NodeController_MasterNodesReady'),
      ),
      quotesOldStatus: true,
      covers: (root) => waits(root) && objectOf(root)?.kind === 'ClusterOperator',
    },
    ...(KINDS.get('ClusterOperator')?.foundations ?? []).map(({ name, of }) => ({
      objects: cluster.site?.objects.named('ClusterOperator', name) ?? [],
      covers: (root: Judged): boolean =>
        (waits(root) || (isOnOwnNodes(root) && !isOfApplication(root) && (root.errorClass.network || !of))) &&
        (!of || belongsTo(of, root)),
    })),
  ];
}

export function linkFoundations(graph: Graph): void {
  for (const [cluster, roots] of groupBy(weakRoots(graph), (root) => root.cluster)) {
    const foundations = foundationsOf(cluster, graph).map((foundation) => {
      const states = foundation.objects
        .filter((one) => foundation.quotesOldStatus || graph.state.healthOf(one).isDown)
        .flatMap((one) => graph.stateOf(one) ?? []);
      return { ...foundation, states, own: new Set([...states, ...reach(states, (one) => graph.causesOf(one))]) };
    });
    for (const root of roots) {
      // A foundation rests only on those before it.
      const own = foundations.findIndex((one) => one.own.has(root));
      const foundation = foundations
        .slice(0, own < 0 ? undefined : own)
        .find((one) => one.states.length > 0 && one.covers(root));
      graph.link(foundation?.states[0], root, 'foundation', true);
    }
  }
}

/** A NodePool that cannot make its payload is why its Machines wait, although it is they that it waits for. */
export function linkOwners(graph: Graph, reasons: Reasons): void {
  for (const root of weakRoots(graph).filter(({ origin }) => origin !== 'signature')) {
    const weight = graph.weightOf(root);
    const explains = (owner: Judged): boolean => {
      const object = objectOf(owner);
      // All operators share ClusterVersion, so passing through it would join faults that only coincide.
      if (owner.origin !== 'state' || (object?.kind === 'ClusterVersion' && root.cluster.role !== 'hosted'))
        return false;
      // The parts of one control plane, or of one operator, come up in order: what only waits there waits for what is broken.
      const waitsWithin =
        object?.kind === 'HostedCluster'
          ? graph.state.healthOf(object).isDown && weight < absence.weight
          : object?.kind === 'ClusterOperator' && weight <= failure.weight;
      const isItsReason = (one: Judged): boolean =>
        graph.weightOf(one) >= reason.weight &&
        (waitsWithin || (one.origin !== 'state' && graph.causesOf(owner).includes(one)));
      return graph.link(reasons.get(owner)?.find(isItsReason), root, 'its owner is refused', true);
    };
    [...graph.consequencesOf(root)].some(explains);
  }
}

function isOfApplication(candidate: Judged): boolean {
  const place = placeOf(candidate);
  return place.namespace !== '' && !isOfPlatform(place);
}

/** Whether they are close enough for one fault to show in both. Faults in unrelated namespaces never are. */
export function mayShareCause(cause: Judged, effect: Judged): boolean {
  const [from, to] = [placeOf(cause), placeOf(effect)];
  if (!areRelated(cause.cluster, effect.cluster)) return false;
  // Text that does not say where it is from may be from anywhere.
  const isUnplaced = (one: Judged): boolean =>
    placeOf(one).namespace === '' && (objectOf(one)?.kind ?? 'Pod').match(/^(?:Pod|)$/) !== null;
  if (isUnplaced(cause) || isUnplaced(effect) || (from.namespace === to.namespace && from.namespace !== ''))
    return true;
  if (objectOf(effect)?.kind === 'Node' && objectOf(cause)?.kind === 'Pod') return false;
  const isOfHosted = (one: Judged): boolean => /^(?:Hosted|NodePool)/.test(objectOf(one)?.kind ?? '');
  return [cause, effect].every((one) => !isOfApplication(one) || isOfHosted(one));
}

/** Where what would explain a fault was not collected, the best reason beside it stands in. */
export function linkUncollected(graph: Graph): void {
  const isUnexplored = (root: Judged): boolean => {
    const object = objectOf(root);
    return (
      !object ||
      (object.kind === 'Pod'
        ? object.partial || (object.unknownLayout && graph.state.eventsOf(object).length === 0)
        : object.unknownLayout)
    );
  };
  const explainers = graph
    .roots()
    .filter(
      (one) =>
        !(isSymptom(one) && one.status === 'active') &&
        (!one.sightings[0].subject.looksWell || graph.effectsOf(one).length > 0),
    )
    .slice(0, MOST_EXPLAINERS);
  const bare = graph.roots().filter(({ origin }) => origin === 'state');
  const weak = weakRoots(graph).filter(({ origin, status }) => origin === 'error' && status === 'active');
  for (const root of [...bare, ...weak].filter(isUnexplored)) {
    const isBetter = (one: Judged): boolean =>
      graph.weightOf(one) > Math.max(graph.weightOf(root), failure.weight) &&
      graph.scoreOf(one) > graph.scoreOf(root) &&
      mayShareCause(one, root);
    explainers.some((one) => isBetter(one) && graph.link(one, root, 'its own reason was not collected', true));
  }
}
