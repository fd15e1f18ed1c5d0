// Which merges are copies of which, and which undo which.
import { append } from '../../collections.ts';
import { minorOf } from '../../dump/version.ts';
import { REVERT, type Merge } from './merges.ts';

export interface Lineage {
  /** Of a backport, what it copies; of a change that lands again, its first landing. */
  origins: Map<Merge, Merge[]>;
  /** Of a merge, those that undo it, each on its own branch. */
  reverts: Map<Merge, Merge[]>;
}

/** A shorter title says too little to tell one change from another. */
const SHORTEST_TITLE = 20;
const LONGEST_BACKPORT = 400 * 86_400_000;
const SHORT_HASH = 7;

const rankOf = ({ branch }: Merge): number => (branch === 'main' ? Infinity : minorOf(branch));
const timeOf = ({ commit }: Merge): number => Date.parse(commit.time);

export function plainTitle(title: string): string {
  return title
    .replace(/\[[^\]]*\]|\b[A-Z][A-Z\d]+-\d+|\bno-(?:jira|issue)|\(#\d+\)|\b(?:release-)?[45]\.\d+\b/gi, ' ')
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim();
}

const capturesOf = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, one]) => one!);
const messagesOf = ({ commits }: Merge): string => commits.map(({ body }) => body).join('\n');
const hashKey = (hash: string): string => `commit ${hash.slice(0, SHORT_HASH)}`;

function titleKeys({ title, commits }: Merge): string[] {
  const subjects = commits.length === 1 ? [commits[0]!.subject] : [];
  const titles = [title, ...subjects].map(plainTitle).filter(({ length }) => length >= SHORTEST_TITLE);
  return titles.map((plain) => `title ${plain}`);
}

/** The merges seen so far, under every name by which a later one may refer to them. */
class Earlier {
  readonly #byKey = new Map<string, Merge[]>();

  add(merge: Merge): void {
    const commits = [merge.commit, ...merge.commits];
    const keys = [`#${merge.pr}`, ...titleKeys(merge)];
    for (const key of new Set([...keys, ...commits.flatMap(({ hash, identity }) => [hashKey(hash), identity])]))
      append(this.#byKey, key, merge);
  }

  /** For each key, the latest merge that fits. */
  find(keys: string[], fits: (merge: Merge) => boolean): Merge[] {
    return [...new Set(keys.flatMap((key) => this.#byKey.get(key)?.findLast(fits) ?? []))];
  }
}

function originsOf(merge: Merge, earlier: Earlier, reverts: Lineage['reverts']): Merge[] {
  const isUndone = (other: Merge): boolean =>
    reverts.get(other)?.some(({ branch }) => branch === merge.branch) ?? false;
  const fits = (other: Merge): boolean => rankOf(other) > rankOf(merge) || isUndone(other);
  const copies = earlier.find(
    [
      ...capturesOf(merge.head, /cherry-pick-(\d+)-to-/g).map((pr) => `#${pr}`),
      ...capturesOf(messagesOf(merge), /cherry.picked from commit ([\da-f]{7,})/g).map(hashKey),
      ...merge.commits.map(({ identity }) => identity),
    ],
    fits,
  );
  if (copies.length > 0) return copies;
  const isNear = (other: Merge): boolean => Math.abs(timeOf(merge) - timeOf(other)) < LONGEST_BACKPORT;
  return earlier.find(titleKeys(merge), (other) => fits(other) && isNear(other)).slice(0, 1);
}

function targetsOf(merge: Merge, earlier: Earlier): Merge[] {
  const isHeld = (other: Merge): boolean =>
    other.branch === merge.branch || (other.branch === 'main' && minorOf(other.since) <= rankOf(merge));
  const undone = new Set(capturesOf(messagesOf(merge), /This reverts commit ([\da-f]{7,})/g).map(hashKey));
  // Reverting one of a merge's several commits does not undo the fix.
  const whole = earlier
    .find([...undone], isHeld)
    .filter(
      ({ commit, commits }) =>
        undone.has(hashKey(commit.hash)) ||
        (commits.length > 0 && commits.every(({ hash }) => undone.has(hashKey(hash)))),
    );
  const isRevert = REVERT.test(merge.title) || (merge.commits.length === 1 && REVERT.test(merge.commits[0]!.subject));
  if (whole.length > 0 || !isRevert) return whole;
  const named = [
    ...capturesOf(merge.head, /\brevert-(\d{3,})\b/g),
    ...capturesOf(`${merge.title}\n${messagesOf(merge)}`, /^(?:\S+: )?Reverts? [^#.\n]{0,40}#(\d+)/gim),
  ];
  const quoted = capturesOf(merge.title, /Revert "(.+)"/gi).map((title) => `title ${plainTitle(title)}`);
  return earlier.find([...named.map((pr) => `#${pr}`), ...quoted], isHeld).slice(0, 1);
}

/** `merges` are one repository's, in the order of `readMerges`. */
export function traceLineage(merges: readonly Merge[]): Lineage {
  const lineage: Lineage = { origins: new Map(), reverts: new Map() };
  const earlier = new Earlier();
  const targets = new Map<Merge, Merge[]>();
  for (const merge of merges) {
    const undone = targetsOf(merge, earlier);
    // To revert a revert lands the change again.
    const restored = undone.flatMap((target) => targets.get(target) ?? []);
    lineage.origins.set(merge, restored.length > 0 ? restored : originsOf(merge, earlier, lineage.reverts));
    if (restored.length === 0) targets.set(merge, undone);
    for (const target of undone) append(lineage.reverts, target, merge);
    earlier.add(merge);
  }
  return lineage;
}
