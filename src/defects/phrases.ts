import type { Shingle } from './index-terms.ts';

/** The stretches of a text whose shingles another text holds too, each with its shingles. */
export function sharedPhrases(
  text: string,
  shingles: readonly Shingle[],
  isShared: (key: string) => boolean,
): { text: string; shingles: Shingle[] }[] {
  const runs: Shingle[][] = [[]];
  for (const shingle of shingles) {
    if (isShared(shingle.key)) runs.at(-1)!.push(shingle);
    else if (runs.at(-1)!.length > 0) runs.push([]);
  }
  return runs
    .filter(({ length }) => length > 0)
    .map((run) => ({ text: text.slice(run[0]!.start, run.at(-1)!.end).replace(/\s+/g, ' '), shingles: run }));
}
