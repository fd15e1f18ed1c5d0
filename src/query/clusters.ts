// Which cluster of a dump a question is put to.
import { uniq } from 'es-toolkit';
import type { Cluster, Dump, Site } from '../dump/model.ts';
import { missing, type QueryOptions } from './answer.ts';

/** Something in a dump, with the cluster that it is about if that is known. */
export interface Located {
  site: Site;
  namespace?: string;
  cluster?: Cluster;
}

/** `guest` and `management` do where no cluster has that name. */
export function clustersNamed({ clusters }: Dump, name: string): Cluster[] {
  const role = name === 'guest' ? 'hosted' : name;
  const named = clusters.filter((cluster) => cluster.name === name);
  const found = named.length > 0 ? named : clusters.filter((cluster) => cluster.role === role);
  if (found.length > 0) return found;
  throw missing(
    `cluster "${name}"`,
    name,
    clusters.map((cluster) => cluster.name),
  );
}

/** A hosted cluster has its guest, and on the management cluster its control plane and its own objects. */
export function belongsTo(cluster: Cluster, thing: Located): boolean {
  if (thing.site.cluster === cluster || thing.cluster === cluster) return true;
  return thing.site.cluster === cluster.management && thing.namespace === cluster.controlPlaneNamespace;
}

/**
 * What one API server would have answered: that of the cluster asked for, or else the first that has any of the things.
 * Says so when that is not the obvious one, and when another has some too.
 */
export function fromOneCluster<Thing extends Located>(things: Thing[], dump: Dump, options: QueryOptions): Thing[] {
  const { cluster: name, note } = options;
  const asked = name === undefined ? undefined : clustersNamed(dump, name);
  const fitting = asked ? things.filter((thing) => asked.some((cluster) => belongsTo(cluster, thing))) : things;
  const holders = new Set(fitting.map(({ site }) => site));
  const sites = uniq([...(asked ?? []).map(({ site }) => site), ...dump.sites]);
  const [chosen, ...rest] = sites.filter((site): site is Site => site !== undefined && holders.has(site));
  if (!chosen) return [];
  const others = rest.filter(({ cluster }) => cluster !== chosen.cluster && (asked?.includes(cluster) ?? true));
  const from = `from cluster ${chosen.cluster.name}`;
  if (asked && !asked.includes(chosen.cluster)) {
    note(`${from}, which runs the control plane${asked[0]?.site ? '' : `; the dump has no guest of ${name}`}`);
  } else if (others.length > 0) {
    note(`${from}; there is more with ${others.map(({ cluster }) => `--cluster ${cluster.name}`).join(' or ')}`);
  } else if (!asked && chosen !== dump.sites[0]) note(from);
  // The machines of an external infrastructure cluster count as the management cluster's.
  return fitting.filter(({ site }) => site.cluster === chosen.cluster);
}
