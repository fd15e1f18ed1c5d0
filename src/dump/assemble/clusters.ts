import { at, listAt, textAt, type Json } from '../json.ts';
import type { Cluster, DumpObject, DumpRecord, ObjectRef, Site } from '../model.ts';
import { versionOfImage, versionOfKubelet } from '../version.ts';

export function newCluster(role: Cluster['role'], name = ''): Cluster {
  return { name, role, version: '', versionIsEstimate: false, platform: '', namespace: '', controlPlaneNamespace: '' };
}

/** The hosted clusters that a site manages. A HostedControlPlane stands in for a HostedCluster that was not collected. */
export function hostedClustersOf(site: Site): Cluster[] {
  const hosted = new Map<string, Cluster>();
  const add = (object: DumpObject, namespace: string, name: string, controlPlaneNamespace: string): void => {
    if (hosted.has(controlPlaneNamespace)) return;
    const { value } = object;
    hosted.set(controlPlaneNamespace, {
      ...newCluster('hosted', name),
      id: idOf(value),
      namespace,
      controlPlaneNamespace,
      version:
        runningVersion(at(value, 'status', 'version') ?? at(value, 'status', 'versionStatus')) ||
        versionOfImage(textAt(value, 'spec', 'release', 'image') || textAt(value, 'spec', 'releaseImage')),
      platform: textAt(value, 'spec', 'platform', 'type'),
      hostedCluster: object.kind === 'HostedCluster' ? object : undefined,
      management: site.cluster,
    });
  };
  for (const object of site.objects.ofKind('HostedCluster')) {
    add(object, object.namespace, object.name, `${object.namespace}-${object.name.replaceAll('.', '-')}`);
  }
  for (const object of site.objects.ofKind('HostedControlPlane')) {
    const [namespace = ''] = textAt(object.value, 'metadata', 'annotations', 'hypershift.openshift.io/cluster').split(
      '/',
    );
    add(object, namespace, object.name, object.namespace);
  }
  return [...hosted.values()];
}

/** The hosted cluster, among those of one management cluster, that an object belongs to. */
export function hostedClusterOf(ref: ObjectRef, hosted: readonly Cluster[], site: Site): Cluster | undefined {
  const byControlPlane = hosted.find(({ controlPlaneNamespace }) => controlPlaneNamespace === ref.namespace);
  if (byControlPlane || hosted.length === 0) return byControlPlane;
  const pool = /^(?:nodepool)?$/i.test(ref.kind) ? site.objects.find({ ...ref, kind: 'NodePool' }) : undefined;
  const name = pool ? textAt(pool.value, 'spec', 'clusterName') : /^(?:hostedcluster)?$/i.test(ref.kind) && ref.name;
  return hosted.find((cluster) => cluster.name === name && (cluster.namespace === ref.namespace || !cluster.namespace));
}

/** Fills in what a site's own objects say of its cluster. */
export function describeCluster({ cluster, objects }: Site, records: readonly DumpRecord[]): void {
  const infrastructure = objects.ofKind('Infrastructure')[0]?.value;
  const nodes = objects.ofKind('Node');
  cluster.name ||=
    textAt(infrastructure, 'status', 'infrastructureName') ||
    (cluster.role === 'management' ? 'management' : 'cluster');
  cluster.id ??= idOf(objects.ofKind('ClusterVersion')[0]?.value);
  cluster.platform ||=
    textAt(infrastructure, 'status', 'platformStatus', 'type') || textAt(infrastructure, 'status', 'platform');
  cluster.version ||= runningVersion(at(objects.ofKind('ClusterVersion')[0]?.value, 'status'));
  if (cluster.role !== 'management') return;
  if (!cluster.version) {
    const node = nodes.find(({ value }) => /CoreOS/.test(textAt(value, 'status', 'nodeInfo', 'osImage')));
    cluster.version = versionOfKubelet(textAt(node?.value, 'status', 'nodeInfo', 'kubeletVersion'));
    cluster.versionIsEstimate = cluster.version !== '';
  }
  const data = at(objects.named('ConfigMap', 'supported-versions')[0]?.value, 'data');
  const startLine = records.find(({ text }) => text.includes(OPERATOR_START))?.text ?? '';
  const [, commit = '', supported = ''] = /hypershift: (\w*)\S* Latest supported OCP: (\d+\.\d+)/.exec(startLine) ?? [];
  cluster.operator = {
    commit: /^\w+$/.exec(textAt(data, 'server-version'))?.[0] ?? commit,
    newestSupported: /\d+\.\d+/.exec(textAt(data, 'supported-versions'))?.[0] ?? supported,
  };
}

/** The line in which the HyperShift operator logs its version. */
export const OPERATOR_START = 'Starting hypershift-operator-manager';

function idOf(value: Json | undefined): string | undefined {
  return /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i.exec(textAt(value, 'spec', 'clusterID'))?.[0];
}

function runningVersion(status: Json | undefined): string {
  const history = listAt(status, 'history');
  const completed = history.find((entry) => textAt(entry, 'state') === 'Completed');
  return textAt(completed ?? history[0], 'version') || textAt(status, 'desired', 'version');
}
