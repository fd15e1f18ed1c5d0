// The pull requests that were merged to a repository's main and release branches.
import { minorOf } from '../../dump/version.ts';
import type { Clone, Commit } from './clone.ts';

export interface Merge {
  repository: string;
  /** "main", or a minor. */
  branch: string;
  /** Of main: the first minor whose branch holds it. '' where no branch does yet. */
  since: string;
  /** Of main: the first tag that holds it, for a component that is released by tags. */
  tag: string;
  pr: number;
  /** The branch that was merged, as its author named it. */
  head: string;
  title: string;
  /** The defects that its title names, or else its commits' subjects. */
  ids: string[];
  commit: Commit;
  commits: Commit[];
  /** The commit whose difference from its first parent is the change. */
  change: Commit;
}

const DEFECT = /\bOCPBUGS?[- ](\d{2,7})\b/gi;
const SYNC = /\b(?:sync\w*|merge)\b.*\b(?:upstream|\d\d-\d\d)|\b(?:up|down)stream (?:merge|sync)|\bMerge https:/i;
const AUTHORS_OF_SYNC = 4;
export const REVERT = /^(?:\[[^\]]*\]|[\w-]+-\d+|NO-\w+|[\s:,])*(?:Revert\b|Reapply ")/i;

export function idsIn(text: string): string[] {
  return [...new Set([...text.matchAll(DEFECT)].map(([, number]) => `OCPBUGS-${Number(number)}`))];
}

function pullRequestOf({ subject, body }: Commit): Pick<Merge, 'pr' | 'head' | 'title'> | undefined {
  const [, merged, head = ''] = /^Merge pull request #(\d+) from (\S+)/.exec(subject) ?? [];
  if (merged) return { pr: Number(merged), head, title: body.split('\n\n')[0]!.replace(/\s+/g, ' ') };
  const [, title = '', squashed] = /^(.*) \(#(\d+)\)$/.exec(subject) ?? [];
  return squashed ? { pr: Number(squashed), head: '', title } : undefined;
}

/** From a tip back along first parents, until a commit that is unknown or in `stop`. The oldest first. */
function lineOf(tip: string, commits: Map<string, Commit>, stop: ReadonlyMap<string, unknown>): Commit[] {
  const line: Commit[] = [];
  for (let commit = commits.get(tip); commit && !stop.has(commit.hash); commit = commits.get(commit.parents[0] ?? ''))
    line.push(commit);
  return line.reverse();
}

/** The commits that a merge brought, which it adds to `seen`. */
function broughtBy(merge: Commit, commits: Map<string, Commit>, seen: Set<string>): Commit[] {
  seen.add(merge.hash);
  if (merge.parents.length < 2) return [merge];
  const brought: Commit[] = [];
  const pending = merge.parents.slice(1);
  for (const hash of pending) {
    const commit = commits.get(hash);
    if (!commit || seen.has(hash)) continue;
    seen.add(hash);
    pending.push(...commit.parents);
    if (commit.parents.length < 2) brought.push(commit);
  }
  return brought;
}

/** Ignores the ids in a revert's quoted title, which belong to the change that it undoes. */
const idsOfTitle = (title: string): string[] => idsIn(REVERT.exec(title)?.[0] ?? title);

/** A sync with upstream brings unrelated changes, which are backported one by one. Any other merge is one change. */
function changesOf(
  title: string,
  merge: Commit,
  commits: Commit[],
): Pick<Merge, 'title' | 'ids' | 'commits' | 'change'>[] {
  const ids = idsOfTitle(title);
  const authors = new Set(commits.map(({ author }) => author));
  if (commits.length > 1 && (SYNC.test(title) || authors.size >= AUTHORS_OF_SYNC)) {
    const own = commits.map((one) => ({
      title: one.subject,
      ids: idsOfTitle(one.subject),
      commits: [one],
      change: one,
    }));
    const rest = ids.filter((id) => !own.some((change) => change.ids.includes(id)));
    return [...own, { title, ids: rest, commits: [], change: merge }];
  }
  const named = ids.length > 0 || REVERT.test(title) ? ids : commits.flatMap(({ subject }) => idsOfTitle(subject));
  return [{ title, ids: [...new Set(named)], commits, change: merge }];
}

/** Main's first, then those of each release branch from the newest to the oldest; within a branch, the oldest first. */
export function readMerges(clone: Clone, oldest: { minor: string; date: string }, tagPattern?: string): Merge[] {
  // 4.23 and 5.0 are one minor, which is released as 5.0.
  const named = [...clone.branches('release-')].filter(([minor]) => minorOf(minor) >= minorOf(oldest.minor));
  const branches = [...new Map(named.map((branch) => [minorOf(branch[0]), branch])).values()].sort(
    ([a], [b]) => minorOf(a) - minorOf(b),
  );
  const tagList = tagPattern ? clone.git(['tag', '--sort=v:refname', '--list', tagPattern]) : '';
  const tags = tagList.split('\n').filter(Boolean);
  const hashOf = (revision: string): string => clone.git(['rev-parse', `${revision}^{commit}`]).trim();
  const all = clone.commits([`--since=${oldest.date}`, 'HEAD', ...branches.map(([, tip]) => tip), ...tags]);
  const commits = new Map(all.map((commit) => [commit.hash, commit]));

  const main = lineOf(hashOf('HEAD'), commits, new Map());
  const places = new Map(main.map(({ hash }, place) => [hash, place]));
  const forkOf = (tip: string): number => places.get(lineOf(tip, commits, places)[0]?.parents[0] ?? tip) ?? -1;
  const forks = branches.map(([minor, tip]) => ({ name: minor, place: forkOf(tip) }));
  const tagged = tags.map((tag) => ({ name: tag, place: forkOf(hashOf(tag)) }));
  const firstWith = (hash: string, among: typeof forks): string =>
    among.find(({ place }) => place >= (places.get(hash) ?? Infinity))?.name ?? '';

  const seen = new Set<string>();
  const mergesOf = (branch: string, line: Commit[]): Merge[] =>
    line.flatMap((commit) => {
      const brought = broughtBy(commit, commits, seen);
      const request = pullRequestOf(commit);
      if (!request) return [];
      const [since, tag] = [firstWith(commit.hash, forks), firstWith(commit.hash, tagged)];
      const merge = { repository: clone.repository, branch, since, tag, ...request, commit };
      return changesOf(request.title, commit, brought).map((change) => ({ ...merge, ...change }));
    });
  return [
    ...mergesOf('main', main),
    ...branches.toReversed().flatMap(([minor, tip]) => mergesOf(minor, lineOf(tip, commits, places))),
  ];
}
