// A family's merges and release notes, as the first fixed release of each branch.
import { compareText, groupBy } from '../../collections.ts';
import { minorOf, patchOf } from '../../dump/version.ts';
import type { Releases } from '../releases.ts';
import type { Row } from '../tables.ts';
import type { Lineage } from './lineage.ts';
import type { Merge } from './merges.ts';

export type FixRow = Omit<Row<'fixes'>, 'id'>;

const BLANK: FixRow = {
  branch: '',
  since: '',
  date: '',
  pr: '',
  commit: '',
  earliest: '',
  release: '',
  tag: '',
  reverts: '',
};

const nameOf = ({ repository, pr }: Merge): string => `${repository.replace(/^openshift\//, '')}#${pr}`;
const minorOfRow = ({ branch, since }: FixRow): number => minorOf(since || branch);

function rowOf(merge: Merge, releases: Releases): FixRow {
  const { branch, since, tag, commit } = merge;
  const { earliest, release } = releases.shipmentOf(since || branch, commit.time);
  return {
    ...BLANK,
    branch,
    since,
    date: commit.time.slice(0, 10),
    pr: nameOf(merge),
    commit: commit.hash.slice(0, 10),
    earliest: earliest === release ? '' : earliest,
    release,
    tag,
  };
}

/** For each branch, the last merge (which completes the fix) and any reverts of that merge. */
export function rowsOfMerges(merges: readonly Merge[], { reverts }: Lineage, releases: Releases): FixRow[] {
  const undoing = new Set(merges.flatMap((merge) => reverts.get(merge) ?? []));
  const fixing = merges
    .filter((merge) => !undoing.has(merge))
    .sort((a, b) => compareText(a.commit.time, b.commit.time));
  const last = new Map(fixing.map((merge) => [merge.branch, merge]));
  return [...last.values()].flatMap((merge) => {
    const undone = (reverts.get(merge) ?? []).filter(
      ({ branch, commit }) => (last.get(branch)?.commit.time ?? '') < commit.time,
    );
    // Main's merge still counts for the minors that were branched before its revert.
    const isVoid = undone.some(({ branch, since }) => branch === merge.branch && since === merge.since);
    return [
      ...(isVoid ? [] : [rowOf(merge, releases)]),
      ...undone.map((revert) => ({ ...rowOf(revert, releases), reverts: nameOf(merge) })),
    ];
  });
}

/** Whether the history allows the release that the notes state; undefined where it has no merge for that minor. */
export function agrees(rows: readonly FixRow[], stated: string): boolean | undefined {
  const own = rows.find((row) => !row.reverts && minorOfRow(row) === minorOf(stated));
  if (!own) return undefined;
  return patchOf(own.earliest || own.release) <= patchOf(stated) && !(patchOf(own.release) < patchOf(stated));
}

/** Release notes narrow a range from the git history and add missing minors, but never contradict it. */
export function withStated(rows: readonly FixRow[], stated: readonly string[], releases: Releases): FixRow[] {
  const result = [...rows];
  // If the notes name two releases of one minor, the later counts, as it does for merges.
  const versions = stated.toSorted((a, b) => minorOf(a) - minorOf(b) || patchOf(b) - patchOf(a));
  for (const [minor, [version]] of groupBy(versions, minorOf)) {
    const release = releases.from(version)?.version ?? version;
    const branch = version.replace(/\.\d+$/, '');
    const index = result.findIndex((row) => minorOfRow(row) === minor);
    const isOnMain = result.some((row) => row.branch === 'main');
    if (index >= 0) {
      if (agrees([result[index]!], release)) result[index] = { ...result[index]!, earliest: '', release };
    } else if (!result.some(({ since }) => minorOf(since) < minor)) {
      const isFirst = patchOf(version) === 0 && !isOnMain;
      result.push({ ...BLANK, ...(isFirst ? { branch: 'main', since: branch } : { branch }), release });
    }
  }
  const rankOf = ({ branch }: FixRow): number => minorOf(branch) || Number.MAX_SAFE_INTEGER;
  return result.sort((a, b) => rankOf(b) - rankOf(a));
}
