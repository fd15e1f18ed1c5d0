import type { FoundObjects } from '../collect/collected.ts';
import { compareText, groupBy } from '../../collections.ts';
import { textAt } from '../json.ts';
import type { Dump, Site } from '../model.ts';

/** Names the API server that the files under a root came from. */
export interface SiteKey {
  id: string;
  /** Set for a guest: its HostedCluster's name, or '' where the path does not say. */
  guestOf?: string;
  /** Set for the cluster that runs a KubeVirt NodePool's machines: the NodePool's uid. */
  machinesOf?: string;
}

const GUEST_FOLDER = /(?:^|\/)(?:hostedcluster-([^/]+)\/|hostedcluster\.tar\.gz!\/)$/;
const EXTERNAL_FOLDER = /external-infra-clusters\/(?:nodepool-)?([^/]+)\/$/;

/**
 * Roots are one cluster unless the dump shows otherwise: by a guest's folder, by ClusterVersions with different ids,
 * or by Nodes of which none is in both. So image folders side by side, and a dump beside its own tarball, come together.
 */
export function siteKeys(files: readonly FoundObjects[]): (root: string) => SiteKey {
  const objectsByRoot = new Map(
    [...groupBy(files, ({ root }) => root)].map(([root, group]) => [root, group.flatMap(({ objects }) => objects)]),
  );
  const hostedClusters = [...objectsByRoot.values()].flat().filter(({ kind }) => kind === 'HostedCluster');
  const known = new Map<string, SiteKey>();
  const ids: string[] = [];
  const firstNodes = new Set<string>();
  for (const [root, objects] of [...objectsByRoot].sort(([a], [b]) => a.length - b.length || compareText(a, b))) {
    const manages = objects.some(({ kind }) => kind === 'HostedCluster' || kind === 'HostedControlPlane');
    const id = textAt(objects.find(({ kind }) => kind === 'ClusterVersion')?.value, 'spec', 'clusterID');
    const host = hostedClusters.find(({ value }) => id !== '' && textAt(value, 'spec', 'clusterID') === id);
    const key = manages ? undefined : (keyOfFolder(root) ?? (host && { id: `guest ${host.name}`, guestOf: host.name }));
    const nodes = objects.flatMap(({ kind, group, value }) =>
      kind === 'Node' && group === '' ? textAt(value, 'metadata', 'uid') || [] : [],
    );
    if (key) known.set(root, key);
    else if (id || manages || nodes.length > 0) {
      if (id && !ids.includes(id)) ids.push(id);
      const hasOtherNodes = firstNodes.size > 0 && nodes.length > 0 && !nodes.some((uid) => firstNodes.has(uid));
      const isOther = (id && id !== ids[0]) || hasOtherNodes;
      known.set(root, { id: isOther ? id || root : '' });
      if (!isOther) for (const uid of nodes) firstNodes.add(uid);
    }
  }
  const roots = [...known.keys()].reverse();
  return (root) =>
    known.get(root) ??
    keyOfFolder(root) ??
    known.get(roots.find((parent) => root.startsWith(parent)) ?? '') ?? { id: '' };
}

function keyOfFolder(root: string): SiteKey | undefined {
  const guest = GUEST_FOLDER.exec(root);
  if (guest) return { id: `guest ${guest[1] ?? ''}`, guestOf: guest[1] ?? '' };
  const external = EXTERNAL_FOLDER.exec(root);
  return external ? { id: external[0], machinesOf: external[1] } : undefined;
}

/**
 * Of an external infrastructure cluster only a NodePool's machines are collected. They belong to its hosted cluster, as
 * they would on the management cluster.
 */
export function adoptMachines(dump: Dump, site: Site, nodePoolUid: string): void {
  const pool = dump.objects.find(
    ({ kind, value }) => kind === 'NodePool' && textAt(value, 'metadata', 'uid') === nodePoolUid,
  );
  const hosted = dump.clusters.filter(({ management }) => management);
  const owner = hosted.find((cluster) => cluster === pool?.cluster) ?? hosted[0];
  if (!owner?.management) return;
  dump.clusters = dump.clusters.filter((cluster) => cluster !== site.cluster);
  site.cluster = owner.management;
  for (const placed of [...dump.objects, ...dump.records, ...dump.logs])
    if (placed.site === site) placed.cluster = owner;
}
