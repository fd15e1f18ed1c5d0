// What each kind of object depends on, besides what it owns.
import { at, listAt, textAt } from '../dump/json.ts';
import type { DumpObject } from '../dump/model.ts';
import { conditionOf } from '../signature/functions.ts';
import type { Ailment } from './health/health.ts';
import { lacksNetwork } from './health/machines.ts';
import type { Relations } from './relations.ts';
import { PERSISTENT_SPAN } from './thresholds.ts';

export interface Scene {
  ailments: ReadonlyMap<DumpObject, Ailment>;
  relations: Relations;
  /** Does nothing unless both are ailing. */
  link: (dependent: DumpObject | undefined, on: DumpObject | undefined, inferred?: boolean) => void;
  /** The ailing objects of the same API server. */
  ofKind: (kind: string) => readonly DumpObject[];
}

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

const NETWORK_PLUGIN = /ovn|sdn|multus|calico|cilium|flannel/;
const NODE_TAINT = /unreachable|not-ready|-pressure/;

const LINKERS = new Map<string, (object: DumpObject, scene: Scene) => void>([
  ['Alert', linkAlert],
  ['APIService', linkApiService],
  ['AWSEndpointService', linkToHostedCluster],
  ['CertificateSigningRequest', linkSigningRequest],
  ['ClusterOperator', linkOperator],
  ['ClusterVersion', linkToHostedCluster],
  ['ControlPlaneComponent', linkToHostedCluster],
  ['EtcdMember', linkEtcdMember],
  ['InstallPlan', linkInstallPlan],
  ['Machine', linkMachine],
  ['MachineConfigPool', linkConfigPool],
  ['NodePool', linkNodePool],
  ['Pod', linkPod],
  ['Subscription', linkSubscription],
]);

export function linkByKind(object: DumpObject, scene: Scene): void {
  LINKERS.get(object.kind)?.(object, scene);
}

function neighbourOf({ site, namespace }: DumpObject, kind: string, name: string): DumpObject | undefined {
  return site.objects.find({ kind, namespace, name });
}

function operatorNamed(name: string, { site }: DumpObject): DumpObject | undefined {
  return site.objects.named('ClusterOperator', name)[0];
}

function linkToHostedCluster(part: DumpObject, { link }: Scene): void {
  link(part.cluster.hostedCluster, part);
}

function linkOperator(operator: DumpObject, { link }: Scene): void {
  link(operator.site.objects.ofKind('ClusterVersion')[0] ?? operator.cluster.hostedCluster, operator);
}

function linkConfigPool(pool: DumpObject, { link, ofKind }: Scene): void {
  link(operatorNamed('machine-config', pool), pool);
  for (const node of ofKind('Node')) {
    const config = textAt(node.value, 'metadata', 'annotations', 'machineconfiguration.openshift.io/desiredConfig');
    if (config.startsWith(`rendered-${pool.name}-`)) link(pool, node);
  }
}

function linkEtcdMember(member: DumpObject, { link, ofKind }: Scene): void {
  link(operatorNamed('etcd', member), member);
  const has = ({ value }: DumpObject, type: string): boolean => conditionOf(value, type).type !== '';
  if (has(member, 'FreeOfErrors')) {
    for (const other of ofKind('EtcdMember')) if (has(other, 'FreeOfAlarms')) link(other, member);
  }
  for (const pod of ofKind('Pod').filter(({ namespace }) => namespace === 'openshift-etcd')) {
    if (member.name.includes(`//${textAt(pod.value, 'status', 'hostIP')}:`)) link(member, pod);
  }
}

function linkApiService(service: DumpObject, { link, ofKind }: Scene): void {
  const namespace = textAt(service.value, 'spec', 'service', 'namespace');
  for (const workload of ofKind('Deployment')) if (workload.namespace === namespace) link(service, workload);
}

function linkInstallPlan(plan: DumpObject, { link }: Scene): void {
  for (const name of listAt(plan.value, 'spec', 'clusterServiceVersionNames'))
    link(neighbourOf(plan, 'ClusterServiceVersion', textAt(name)), plan);
}

function linkSubscription(subscription: DumpObject, { link, ofKind }: Scene): void {
  const { value } = subscription;
  link(subscription, neighbourOf(subscription, 'InstallPlan', textAt(value, 'status', 'installPlanRef', 'name')));
  link(subscription, neighbourOf(subscription, 'ClusterServiceVersion', textAt(value, 'status', 'currentCSV')));
  // Resolution asks every catalog, so any that is down can fail it.
  for (const catalog of ofKind('CatalogSource'))
    link(subscription, catalog, catalog.name !== textAt(value, 'spec', 'source'));
}

// Without a client certificate a new machine cannot register, and a known node cannot report.
function linkSigningRequest(request: DumpObject, { ailments, link, ofKind }: Scene): void {
  if (!textAt(request.value, 'spec', 'signerName').includes('client')) return;
  for (const machine of ofKind('Machine')) if (!ailments.get(machine)?.isDown) link(machine, request, true);
  for (const node of ofKind('Node'))
    if (conditionOf(node.value, 'Ready').status === 'Unknown') link(node, request, true);
}

function linkPod(pod: DumpObject, { ailments, link, ofKind }: Scene): void {
  const { site, namespace, value } = pod;
  const node = site.objects.named('Node', textAt(value, 'spec', 'nodeName'))[0];
  const nodeAilment = node && ailments.get(node);
  const isNetworkPlugin = NETWORK_PLUGIN.test(namespace + pod.name) && at(value, 'spec', 'hostNetwork');
  if (isNetworkPlugin && nodeAilment && lacksNetwork(nodeAilment)) link(node, pod, true);
  else if (nodeAilment?.isDown || textAt(value, 'status', 'reason') === 'Evicted') link(pod, node);
  if (pod.name.startsWith('machine-config-daemon') && !nodeAilment?.isDown) link(node, pod, true);

  const claims = listAt(value, 'spec', 'volumes').map((volume) => textAt(volume, 'persistentVolumeClaim', 'claimName'));
  for (const name of claims.filter(Boolean)) link(pod, neighbourOf(pod, 'PersistentVolumeClaim', name));
  const isKeptOffNodes = ailments
    .get(pod)
    ?.complaints.some(({ type, text }) => type === 'PodScheduled' && NODE_TAINT.test(text));
  if (isKeptOffNodes) for (const other of ofKind('Node')) link(pod, other, true);
}

function linkMachine(machine: DumpObject, { ailments, relations, link }: Scene): void {
  const { site, cluster, namespace, value } = machine;
  const node = cluster.site?.objects.named('Node', textAt(value, 'status', 'nodeRef', 'name'))[0];
  if (textAt(value, 'status', 'phase') === 'Failed') link(node, machine);
  else if (node && ailments.get(node)?.isDown) link(machine, node);

  const reference = at(value, 'spec', 'infrastructureRef');
  const name = textAt(reference, 'name');
  for (const kind of [textAt(reference, 'kind'), 'VirtualMachine', 'VirtualMachineInstance'])
    link(machine, neighbourOf(machine, kind, name));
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
  if (machine.group === 'machine.openshift.io') link(operatorNamed('machine-api', machine), machine);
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
