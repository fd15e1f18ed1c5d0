// What the input would have shown, had it been there. It is asked of each subject, and never goes by a count.
import type { Cluster, Dump, DumpObject } from '../dump/model.ts';

function wholeOf({ site }: Cluster, kind: string): DumpObject[] {
  return site?.objects.ofKind(kind).filter(({ partial, value }) => !partial && value.status !== undefined) ?? [];
}

/** Whether the input holds, whole, the objects in which a fault of this cluster would show. */
export function isCovered(cluster: Cluster): boolean {
  const { hostedCluster, site } = cluster;
  if (hostedCluster) return !hostedCluster.partial && hostedCluster.value.status !== undefined;
  const operators = wholeOf(cluster, 'ClusterOperator');
  if (operators.some(({ unknownLayout }) => !unknownLayout)) return true;
  if (operators.length > 0) return wholeOf(cluster, 'ClusterVersion').length > 0;
  // Other Kubernetes has no operators to ask.
  const pods = site?.objects.ofKind('Pod') ?? [];
  const isOpenShift = cluster.version !== '' || pods.some(({ namespace }) => namespace.startsWith('openshift-'));
  const hasSystemPods = pods.some(({ namespace, partial }) => namespace === 'kube-system' && !partial);
  return !isOpenShift && hasSystemPods && wholeOf(cluster, 'Node').length > 0;
}

/** The clusters that the input is about. One that only manages them comes along in part. */
export function subjectClusters({ clusters }: Dump): Cluster[] {
  return clusters.filter(({ role }) => role !== 'management');
}

/** Whether a collector has been at the cluster, so that it makes sense to list what it left out. */
export function isPartlySeen(cluster: Cluster): boolean {
  const { site, hostedCluster, management } = cluster;
  if (isCovered(cluster) && !hostedCluster?.unknownLayout) return true;
  const objects = (site ?? management?.site)?.objects;
  return ['Pod', 'Node', 'Event', 'HostedControlPlane'].some((kind) => objects?.wasCollected(kind));
}
