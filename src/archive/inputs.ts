import { existsSync, statSync } from 'node:fs';
import { resolve, sep } from 'node:path';
import type { Readable } from 'node:stream';
import { sumBy } from 'es-toolkit';
import { type Advance, describeSystemError, type DiskFile, fileChunks, streamChunks } from './disk.ts';
import { listFolder } from './folder.ts';
import type { FileMember, Member } from './member.ts';
import { joinSplitFiles } from './split.ts';

const STDIN = '-';

export type Input = {
  /** The base name, lengthened where another input has the same. */
  name: string;
  /** As the user wrote it. */
  given: string;
  /** Unknown for a pipe. */
  size: number | undefined;
} & ({ file: FileMember } | { members: Member[] } | { problem: string });

/**
 * Replaces each glob by its matches, sorted. An existing path is never taken for a glob, and a glob without matches
 * stays, to be reported as missing.
 */
export async function expandInputs(inputs: string[]): Promise<string[]> {
  const expanded: string[][] = [];
  for (const input of inputs) {
    const isGlob = /[*?[{(]/.test(input) && !existsSync(input);
    const matches = isGlob ? await matchGlob(input) : [];
    expanded.push(matches.length > 0 ? matches : [input]);
  }
  return [...new Set(expanded.flat())];
}

async function matchGlob(pattern: string): Promise<string[]> {
  const { default: glob } = await import('fast-glob');
  const options = { onlyFiles: false, followSymbolicLinks: false, suppressErrors: true };
  return (await glob(pattern.replaceAll(sep, '/'), options)).sort();
}

/** Finds what each path is, in the order given, without reading its content. */
export function locateInputs(paths: string[], stdin: Readable | undefined, advance: Advance): Input[] {
  const unique = new Map(paths.map((given) => [given === STDIN ? 'stdin' : resolve(given), given]));
  const located = [...unique].map(([name, given]) => locate(name, given, stdin, advance));
  const files = located.filter((input) => 'location' in input);
  const members = joinSplitFiles(files, advance);
  const inputs = located.flatMap((input): Input[] => {
    if (!('location' in input)) return [input];
    const file = members.get(input);
    return file ? [{ name: file.name, given: String(input.location), size: file.size, file }] : [];
  });
  const names = shortestDistinctEndings(inputs.map((input) => input.name));
  return inputs.map((input, index) => ({ ...input, name: names[index]! }));
}

function locate(name: string, given: string, stdin: Readable | undefined, advance: Advance): Input | DiskFile {
  const pipe = (open: FileMember['open']): Input => ({ name, given, size: undefined, file: { name, size: 0, open } });
  if (given === STDIN) return { ...pipe(() => streamChunks(() => stdin ?? process.stdin, advance)), given: name };
  try {
    const stats = statSync(given);
    if (stats.isFile()) return { name, location: given, size: stats.size };
    if (!stats.isDirectory()) return pipe(() => fileChunks(given, advance));
    const members = listFolder(given, advance);
    const size = sumBy(members, (member) => ('size' in member ? member.size : 0));
    return { name, given, size, members };
  } catch (error) {
    return { name, given, size: 0, problem: describeSystemError(error) };
  }
}

export function shortestDistinctEndings(paths: string[]): string[] {
  const uses = new Map<string, number>();
  const endings = paths.map((path) => {
    const steps = path.split(sep);
    return steps.map((_, count) => steps.slice(-count - 1).join('/'));
  });
  for (const ending of endings.flat()) uses.set(ending, (uses.get(ending) ?? 0) + 1);
  return endings.map((choices) => choices.find((ending) => uses.get(ending) === 1) ?? choices[0]!);
}
