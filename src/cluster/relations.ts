// How objects belong together, whatever their health.
import weakMemoize from '@emotion/weak-memoize';
import { append, groupBy } from '../collections.ts';
import { workloadOf } from '../dump/generated-names.ts';
import { at, listAt, textAt } from '../dump/json.ts';
import type { Cluster, DumpObject, ObjectRef, Placed, Site } from '../dump/model.ts';
import { OPERATOR_NAMESPACE, zoneOf } from '../dump/place.ts';

export const WORKLOAD_KINDS = ['Deployment', 'StatefulSet', 'DaemonSet'];

/** A namespace that this many operators name says nothing of any one of them. */
const SHARED_BY = 4;

function ownNamespacesOf({ name }: DumpObject): string[] {
  const base = name.startsWith('openshift-') ? name : `openshift-${name}`;
  return [base, `${base}-operator`, `openshift-cluster-${name.replace(/^openshift-/, '')}-operator`];
}

function relatedTo({ value }: DumpObject, isWanted: (resource: string, group: string) => boolean): string[] {
  return listAt(value, 'status', 'relatedObjects')
    .filter((entry) => isWanted(textAt(entry, 'resource'), textAt(entry, 'group')))
    .map((entry) => textAt(entry, 'name'));
}

const operatorsByNamespace = weakMemoize(({ objects }: Site) => {
  const operators = new Map<string, DumpObject[]>();
  for (const operator of objects.ofKind('ClusterOperator')) {
    // An operator that never started has no related objects, so the usual names stand in for them.
    const namespaces = [...ownNamespacesOf(operator), ...relatedTo(operator, (resource) => resource === 'namespaces')];
    for (const namespace of new Set(namespaces)) append(operators, namespace, operator);
  }
  for (const [namespace, sharing] of operators) {
    const isShared = sharing.length >= SHARED_BY || namespace.startsWith('openshift-config');
    const namesakes = sharing.filter((operator) => ownNamespacesOf(operator).includes(namespace));
    if (isShared || namesakes.length > 0) operators.set(namespace, namesakes);
  }
  return operators;
});

/** The ClusterOperators whose work goes on in a namespace. */
export function operatorsOf(site: Site, namespace: string): readonly DumpObject[] {
  return operatorsByNamespace(site).get(namespace) ?? [];
}

/** The guest's ClusterOperator that a control plane workload, such as cluster-network-operator, reports through. */
export function guestOperatorOf(cluster: Cluster, workload: string): DumpObject | undefined {
  const names = [workload, workload.replace(/^cluster-|-operator$/g, '')];
  return names.flatMap((name) => cluster.site?.objects.named('ClusterOperator', name) ?? [])[0];
}

/** An operator's own resource has the conditions that its ClusterOperator sums up. */
export function repeatsItsOperator({ group }: DumpObject): boolean {
  return group === 'operator.openshift.io';
}

export function operatorsRepeatedBy({ site, kind, group }: DumpObject): DumpObject[] {
  const isIt = (resource: string, of: string): boolean => of === group && resource.startsWith(kind.toLowerCase());
  return site.objects.ofKind('ClusterOperator').filter((operator) => relatedTo(operator, isIt).length > 0);
}

/** What the platform runs, as opposed to what its users do. */
export function isOfPlatform(place: Placed & { namespace: string }): boolean {
  const { namespace } = place;
  return (
    /^(?:openshift|kube)-/.test(namespace) || namespace === OPERATOR_NAMESPACE || zoneOf(place) === 'control-plane'
  );
}

/** ReplicaSets are not kept, so they are stepped over by name. */
export function resolve(site: Site, ref: ObjectRef): DumpObject | undefined {
  if (ref.kind !== 'ReplicaSet') return site.objects.find(ref);
  return site.objects.find({ ...ref, kind: 'Deployment', name: ref.name.replace(/-[^-]+$/, '') });
}

export function workloadNamed({ objects }: Site, namespace: string, name: string): DumpObject | undefined {
  return WORKLOAD_KINDS.flatMap((kind) => objects.find({ kind, namespace, name }) ?? [])[0];
}

/** The nearest owner that the dump holds. Static pods name their node, and much its cluster, without being needed by it. */
export function ownerOf(object: DumpObject): DumpObject | undefined {
  const { site, namespace, value, kind, name } = object;
  for (const reference of listAt(value, 'metadata', 'ownerReferences')) {
    const owner = resolve(site, { kind: textAt(reference, 'kind'), namespace, name: textAt(reference, 'name') });
    if (owner && owner !== object && !['Node', 'ClusterVersion', 'HostedCluster'].includes(owner.kind)) return owner;
  }
  return kind === 'Pod' && object.partial ? workloadNamed(site, namespace, workloadOf(name)) : undefined;
}

const podsByOwner = weakMemoize(({ objects }: Site) => groupBy(objects.ofKind('Pod'), ownerOf));

export function podsOf(workload: DumpObject): readonly DumpObject[] {
  return podsByOwner(workload.site).get(workload) ?? [];
}

interface Siblings {
  pods: readonly DumpObject[];
  isAnyLeaving: boolean;
}

const siblingsByName = weakMemoize(({ objects }: Site) => {
  const isLeaving = ({ value }: DumpObject): boolean =>
    at(value, 'metadata', 'deletionTimestamp') !== undefined || textAt(value, 'status', 'reason') === 'Terminating';
  const groups = groupBy(objects.ofKind('Pod'), ({ namespace, name }) => `${namespace}/${workloadOf(name)}`);
  return new Map([...groups].map(([key, pods]) => [key, { pods, isAnyLeaving: pods.some(isLeaving) }]));
});

/** The pods whose names make them replicas of this one, which need not be in the dump itself. */
export function siblingsOf({ site, namespace, name }: Pick<DumpObject, 'site' | 'namespace' | 'name'>): Siblings {
  return siblingsByName(site).get(`${namespace}/${workloadOf(name)}`) ?? { pods: [], isAnyLeaving: false };
}

export function nodePoolsOf(cluster: Cluster): DumpObject[] {
  return cluster.management?.site?.objects.ofKind('NodePool').filter((pool) => pool.cluster === cluster) ?? [];
}

export function isControlPlaneNode({ value }: DumpObject): boolean {
  const labels = at(value, 'metadata', 'labels');
  const hasRole = (role: string): boolean =>
    at(labels, `node-role.kubernetes.io/${role}`) !== undefined || textAt(labels, 'kubernetes.io/role') === role;
  return hasRole('master') || hasRole('control-plane');
}

/** Such an object stands for many parts that come and go. */
export function sumsUpCluster(kind: string): boolean {
  return /^(?:Cluster(?:Operator|Version)|Hosted|NodePool)/.test(kind);
}

/** A hosted cluster's ClusterVersion only repeats what its HostedCluster says of the release. */
export function holdsRelease({ kind, cluster }: DumpObject): boolean {
  return kind === 'HostedCluster' || (kind === 'ClusterVersion' && !cluster.hostedCluster);
}
