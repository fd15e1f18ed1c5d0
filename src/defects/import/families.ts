// A family is one defect: its fix, the backports, and the id that each of them has in the tracker.
import { uniq } from 'es-toolkit';
import { append, groupBy } from '../../collections.ts';
import type { Lineage } from './lineage.ts';
import type { Merge } from './merges.ts';

export interface Family {
  ids: string[];
  merges: Merge[];
  /** A backport of several families at once. It adds no information to them. */
  isBundle: boolean;
}

export const numberOf = (id: string): number => Number(id.slice(id.lastIndexOf('-') + 1));

/** For each merge, the first ids of the defects that it fixes. A backport has those of what it copies. */
function rootsOfMerges(merges: readonly Merge[], { origins }: Lineage): Map<Merge, string[]> {
  const roots = new Map<Merge, string[]>();
  const rootsOfId = new Map<string, string[]>();
  // The first change often names no defect, since only a backport needs one.
  const adopt = (merge: Merge, ids: string[]): void => {
    if (roots.has(merge)) return;
    roots.set(merge, ids);
    for (const origin of origins.get(merge) ?? []) adopt(origin, ids);
  };
  for (const merge of merges) {
    const inherited = uniq((origins.get(merge) ?? []).flatMap((origin) => roots.get(origin) ?? []));
    const own = uniq(merge.ids.flatMap((id) => rootsOfId.get(id) ?? (inherited.length > 0 ? [] : id)));
    const ids = uniq([...inherited, ...own]);
    if (inherited.length > 0) roots.set(merge, ids);
    else if (ids.length > 0) adopt(merge, ids);
    for (const id of merge.ids) if (!rootsOfId.has(id)) rootsOfId.set(id, inherited.length > 0 ? inherited : [id]);
  }
  return roots;
}

/** `merges` come with every origin before its copies. Each id ends up in exactly one family. */
export function findFamilies(merges: readonly Merge[], lineage: Lineage): Family[] {
  const roots = rootsOfMerges(merges, lineage);
  const mergesOfRoot = new Map<string, Merge[]>();
  for (const merge of merges) for (const id of roots.get(merge) ?? []) append(mergesOfRoot, id, merge);

  const keyOf = (own: Merge[]): string => own.map(({ change }) => change.hash).join();
  const families = [...groupBy(mergesOfRoot, ([, own]) => keyOf(own)).values()].map((alike): Family => ({
    ids: alike.map(([id]) => id),
    merges: alike[0][1],
    isBundle: false,
  }));

  const claims = new Map<string, Family[]>();
  for (const family of families) {
    for (const id of uniq(family.merges.flatMap(({ ids }) => ids)))
      if (!mergesOfRoot.has(id)) append(claims, id, family);
  }
  const bundles: Family[] = [];
  for (const [id, claimants] of claims) {
    if (claimants.length === 1) claimants[0]!.ids.push(id);
    else bundles.push({ ids: [id], merges: uniq(claimants.flatMap((family) => family.merges)), isBundle: true });
  }
  return [...families, ...bundles];
}
