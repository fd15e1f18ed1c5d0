import { append, groupBy } from '../dump/grouping.ts';
import { at, listAt, textAt } from '../dump/json.ts';
import type { DumpObject } from '../dump/model.ts';
import { workloadOf, zoneOf } from '../dump/place.ts';
import { conditionOf } from '../signature/functions.ts';
import type { Ailment } from './health/health.ts';
import { dependsOnWhatItOwns, repeatsItsOperator, type Relations } from './relations.ts';
import { PERSISTENT_SPAN } from './thresholds.ts';

export interface Dependency {
  /** The object whose trouble explains the other's. */
  on: DumpObject;
  /** Known from how the parts work together, rather than stated by the dump. */
  inferred: boolean;
}

type Ailments = ReadonlyMap<DumpObject, Ailment>;
type Link = (dependent: DumpObject | undefined, on: DumpObject | undefined, inferred?: boolean) => void;

const RUNNING_KINDS = ['Pod', 'Deployment', 'StatefulSet', 'DaemonSet', 'Job', 'Service', 'PersistentVolumeClaim'];
const NAMED_IN_MESSAGES = ['Node', 'Pod', 'Machine', 'PersistentVolumeClaim'];
/** Their names are common words, so they count only with their namespace. */
const WORKLOADS = ['Deployment', 'DaemonSet', 'StatefulSet'];
const ALERT_LABELS = {
  pod: 'Pod',
  deployment: 'Deployment',
  statefulset: 'StatefulSet',
  daemonset: 'DaemonSet',
  job_name: 'Job',
  node: 'Node',
  name: 'ClusterOperator',
  pool: 'MachineConfigPool',
};

/** For each ailing object, the ailing objects that it depends on. */
export function findDependencies(ailments: Ailments, relations: Relations): Map<DumpObject, Dependency[]> {
  const dependencies = new Map<DumpObject, Dependency[]>();
  const isAiling = (object: DumpObject | undefined): object is DumpObject =>
    object !== undefined && (ailments.get(object)?.state ?? 'past') !== 'past';
  const link: Link = (dependent, on, inferred = false) => {
    if (dependent !== on && isAiling(dependent) && isAiling(on) && !repeatsItsOperator(dependent))
      append(dependencies, dependent, { on, inferred });
  };
  const ailing = [...ailments.keys()].filter((object) => isAiling(object) && !repeatsItsOperator(object));
  const byKind = groupBy(ailing, ({ kind }) => kind);
  const ofKind = (kind: string, near: DumpObject): DumpObject[] =>
    byKind.get(kind)?.filter(({ site }) => site === near.site) ?? [];
  const byName = groupBy(
    ailing.filter(({ kind }) => NAMED_IN_MESSAGES.includes(kind) || WORKLOADS.includes(kind)),
    ({ name }) => name,
  );

  for (const object of ailing) {
    const owner = relations.ownerOf(object);
    if (isAiling(owner) && dependsOnWhatItOwns(owner)) link(owner, object);
    else if (RUNNING_KINDS.includes(object.kind) && ailments.get(object)?.state !== 'doubtful')
      linkToOperator(object, relations, link);
    linkByKind(object, { ailments, relations, link, ofKind: (kind) => ofKind(kind, object) });
  }
  for (const object of ailing.filter(({ kind }) => kind !== 'Pod' && kind !== 'Node')) {
    const said =
      ailments
        .get(object)
        ?.complaints.map(({ text }) => text)
        .join('\n') ?? '';
    for (const named of [...new Set(said.match(/[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?/g))].flatMap(
      (word) => byName.get(word) ?? [],
    )) {
      if (WORKLOADS.includes(named.kind) && !said.includes(`${named.namespace}/${named.name}`)) continue;
      const isOut = named.kind !== 'Node' || ailments.get(named)?.isDown || object.kind === 'MachineConfigPool';
      if (named.cluster === object.cluster && named.kind !== object.kind && isOut && object.kind !== 'Machine')
        link(object, named);
    }
  }
  return dependencies;
}

function linkToOperator(object: DumpObject, relations: Relations, link: Link): void {
  const { site, namespace, cluster, kind, name } = object;
  if (zoneOf(object) !== 'control-plane') {
    for (const operator of relations.operatorsOf(site, namespace)) link(operator, object);
    if (namespace === 'hypershift')
      for (const hosted of site.objects.ofKind('HostedCluster')) link(hosted, object, true);
    return;
  }
  const workload = kind === 'Pod' ? workloadOf(name) : name;
  link(site.objects.find({ kind: 'ControlPlaneComponent', namespace, name: workload }), object);
  link(relations.guestOperatorOf(cluster, workload), object, true);
  link(
    cluster.hostedCluster ?? site.objects.inNamespace(namespace).find((other) => other.kind === 'HostedControlPlane'),
    object,
  );
}

interface Scene {
  ailments: Ailments;
  relations: Relations;
  link: Link;
  ofKind: (kind: string) => DumpObject[];
}

function linkByKind(object: DumpObject, scene: Scene): void {
  const { ailments, link, ofKind } = scene;
  const { site, cluster, namespace, value } = object;
  const find = (kind: string, name: string, inNamespace = namespace): DumpObject | undefined =>
    site.objects.find({ kind, namespace: inNamespace, name });
  const operator = (name: string): DumpObject | undefined => find('ClusterOperator', name, '');
  switch (object.kind) {
    case 'Pod':
      return linkPod(object, scene);
    case 'Machine':
      return linkMachine(object, scene);
    case 'NodePool':
      return linkNodePool(object, scene);
    case 'ClusterOperator':
      return link(site.objects.ofKind('ClusterVersion')[0] ?? cluster.hostedCluster, object);
    case 'ClusterVersion':
    case 'ControlPlaneComponent':
    case 'AWSEndpointService':
      return link(cluster.hostedCluster, object);
    case 'MachineConfigPool':
      link(operator('machine-config'), object);
      for (const node of ofKind('Node')) {
        if (
          textAt(node.value, 'metadata', 'annotations', 'machineconfiguration.openshift.io/desiredConfig').startsWith(
            `rendered-${object.name}-`,
          )
        )
          link(object, node);
      }
      return;
    case 'EtcdMember':
      link(operator('etcd'), object);
      if (conditionOf(value, 'FreeOfErrors').type)
        for (const other of ofKind('EtcdMember'))
          if (conditionOf(other.value, 'FreeOfAlarms').type) link(other, object);

      for (const pod of ofKind('Pod'))
        if (pod.namespace === 'openshift-etcd' && object.name.includes(`//${textAt(pod.value, 'status', 'hostIP')}:`))
          link(object, pod);
      return;
    case 'APIService':
      for (const workload of ofKind('Deployment'))
        if (workload.namespace === textAt(value, 'spec', 'service', 'namespace')) link(object, workload);
      return;
    case 'InstallPlan':
      for (const name of listAt(value, 'spec', 'clusterServiceVersionNames'))
        link(find('ClusterServiceVersion', textAt(name)), object);
      return;
    case 'Subscription':
      link(object, find('InstallPlan', textAt(value, 'status', 'installPlanRef', 'name')));
      link(object, find('ClusterServiceVersion', textAt(value, 'status', 'currentCSV')));
      // Resolution asks every catalog, so any that is down can fail it.
      for (const catalog of ofKind('CatalogSource'))
        link(object, catalog, catalog.name !== textAt(value, 'spec', 'source'));
      return;
    case 'CertificateSigningRequest':
      // Without a client certificate a new machine cannot register, and a known node cannot report.
      if (!textAt(value, 'spec', 'signerName').includes('client')) return;
      for (const machine of ofKind('Machine')) if (!ailments.get(machine)?.isDown) link(machine, object, true);
      for (const node of ofKind('Node'))
        if (conditionOf(node.value, 'Ready').status === 'Unknown') link(node, object, true);
      return;
    case 'Alert':
      return linkAlert(object, scene);
    default:
      return;
  }
}

function linkPod(pod: DumpObject, { ailments, link, ofKind }: Scene): void {
  const { site, namespace, value } = pod;
  const node = site.objects.named('Node', textAt(value, 'spec', 'nodeName'))[0];
  const nodeAilment = node && ailments.get(node);
  const lacksNetwork = nodeAilment?.complaints.some(({ text }) => /network/i.test(text));
  if (
    lacksNetwork &&
    /ovn|sdn|multus|calico|cilium|flannel/.test(namespace + pod.name) &&
    at(value, 'spec', 'hostNetwork')
  )
    link(node, pod, true);
  else if (nodeAilment?.isDown || textAt(value, 'status', 'reason') === 'Evicted') link(pod, node);
  if (pod.name.startsWith('machine-config-daemon') && !nodeAilment?.isDown) link(node, pod, true);

  const claims = listAt(value, 'spec', 'volumes').map((volume) => textAt(volume, 'persistentVolumeClaim', 'claimName'));
  for (const name of claims.filter(Boolean))
    link(pod, site.objects.find({ kind: 'PersistentVolumeClaim', namespace, name }));
  if (
    ailments
      .get(pod)
      ?.complaints.some(({ type, text }) => type === 'PodScheduled' && /unreachable|not-ready|-pressure/.test(text))
  ) {
    for (const other of ofKind('Node')) link(pod, other, true);
  }
}

function linkMachine(machine: DumpObject, { ailments, relations, link }: Scene): void {
  const { site, cluster, namespace, value } = machine;
  const node = cluster.site?.objects.named('Node', textAt(value, 'status', 'nodeRef', 'name'))[0];
  if (textAt(value, 'status', 'phase') === 'Failed') link(node, machine);
  else if (node && ailments.get(node)?.isDown) link(machine, node);

  const reference = at(value, 'spec', 'infrastructureRef');
  const name = textAt(reference, 'name');
  for (const kind of [textAt(reference, 'kind'), 'VirtualMachine', 'VirtualMachineInstance'])
    link(machine, site.objects.find({ kind, namespace, name }));
  for (const other of site.objects.inNamespace(namespace)) {
    if (name && ['Pod', 'DataVolume', 'PersistentVolumeClaim'].includes(other.kind) && other.name.includes(name))
      link(machine, other);
  }
  const annotated = textAt(value, 'metadata', 'annotations', 'hypershift.openshift.io/nodePool').split('/')[1];
  const pools = relations.nodePoolsOf(cluster);
  link(
    pools.find((pool) => pool.name === annotated) ?? pools.findLast((pool) => machine.name.startsWith(pool.name)),
    machine,
  );
  if (machine.group === 'machine.openshift.io') link(site.objects.named('ClusterOperator', 'machine-api')[0], machine);
}

// Without a control plane no node can join; without nodes the release cannot finish. The first decides the direction.
function linkNodePool(pool: DumpObject, { ailments, link, ofKind }: Scene): void {
  const { hostedCluster, site } = pool.cluster;
  const complaints = (hostedCluster && ailments.get(hostedCluster)?.complaints) ?? [];
  if (complaints.some(({ type }) => /^(?:Available|IgnitionEndpointAvailable)$/.test(type))) link(pool, hostedCluster);
  else if (ailments.get(pool)?.isDown) link(hostedCluster, pool, true);
  for (const node of site?.objects.ofKind('Node') ?? []) {
    if (textAt(node.value, 'metadata', 'labels', 'hypershift.openshift.io/nodePool') === pool.name) link(pool, node);
  }
  for (const set of [...ofKind('MachineSet'), ...ofKind('MachineDeployment')])
    if (set.cluster === pool.cluster && set.name.startsWith(pool.name)) link(pool, set);
}

function linkAlert(alert: DumpObject, { ailments, relations, link, ofKind }: Scene): void {
  const { site, namespace, value } = alert;
  const named = Object.entries(ALERT_LABELS).flatMap(
    ([label, kind]) => site.objects.find({ kind, namespace, name: textAt(value, 'metadata', 'labels', label) }) ?? [],
  );
  for (const object of named) link(alert, object);
  const isOfEtcd = namespace === 'openshift-etcd' || alert.name.startsWith('etcd');
  const neighbours = [
    ...relations.operatorsOf(site, isOfEtcd ? 'openshift-etcd' : namespace),
    ...(isOfEtcd ? ofKind('EtcdMember') : []),
    ...ofKind('Deployment').filter((workload) => named.length === 0 && workload.namespace === namespace),
  ];
  // An alert that was firing before its neighbour failed has another reason.
  const since = ailments.get(alert)?.since ?? Infinity;
  for (const neighbour of neighbours)
    if (since >= (ailments.get(neighbour)?.since ?? 0) - PERSISTENT_SPAN) link(alert, neighbour, true);
}
