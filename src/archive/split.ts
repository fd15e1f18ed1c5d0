import { closeSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import { type Advance, type DiskFile, diskMember, fileChunks } from './disk.ts';
import type { FileMember } from './member.ts';
import { ARCHIVE_NAME, BLOCK, sniff } from './sniff.ts';
import { type Chunks, Damage } from './source.ts';

/** STEM.aa, STEM.001, STEM.part1, STEM-part-aa, STEM_00, and the bare xaa that `split` writes by default. */
const PART_NAME = /^(.+?)(?:[._-]part[._-]?|[._-])(\d{1,4}|[a-f][a-z]{1,2})$|^((?:.*\/)?x)([a-f][a-z])$/;

interface Part {
  file: DiskFile;
  suffix: string;
  index: number;
}

function parsePartName(name: string): { stem: string; suffix: string } | undefined {
  const match = PART_NAME.exec(name);
  return match ? { stem: match[1] ?? match[3]!, suffix: match[2] ?? match[4]! } : undefined;
}

export const isNamedAsArchivePart = (name: string): boolean => ARCHIVE_NAME.test(parsePartName(name)?.stem ?? '');

/** Each file's member. The first part of a split archive stands for the whole, and the later parts have none. */
export function joinSplitFiles(files: DiskFile[], advance: Advance): Map<DiskFile, FileMember> {
  const series = new Map<string, { stem: string; parts: Part[] }>();
  for (const file of files) {
    const parsed = parsePartName(file.name);
    if (!parsed) continue;
    const { stem, suffix } = parsed;
    const numbered = /\d/.test(suffix);
    const key = `${file.name.slice(0, -suffix.length)}\0${numbered}`;
    if (!series.has(key)) series.set(key, { stem, parts: [] });
    series.get(key)!.parts.push({ file, suffix, index: numbered ? Number(suffix) : letterIndex(suffix) });
  }

  const members = new Map(files.map((file) => [file, diskMember(file, advance)]));
  for (const { stem, parts } of series.values()) {
    parts.sort((a, b) => a.index - b.index);
    if (!isSplitArchive(stem, parts)) continue;
    const size = parts.reduce((sum, part) => sum + part.file.size, 0);
    members.set(parts[0]!.file, { name: stem, size, open: () => concatenate(parts, advance) });
    for (const part of parts.slice(1)) members.delete(part.file);
  }
  return members;
}

function letterIndex(letters: string): number {
  return Buffer.from(letters).reduce((index, letter) => index * 26 + letter - 0x61, 0);
}

/** Rotated logs (x.log.1) and repeated downloads (x.tar.gz.1) have such names too, so the content decides. */
function isSplitArchive(stem: string, [first, ...rest]: Part[]): boolean {
  if (!first || rest.length === 0 || first.index > 1 || !beginsPacked(first)) return false;
  // A cut can fall exactly on a tar header or a gzip member.
  return (ARCHIVE_NAME.test(stem) && first.suffix.length > 1) || !rest.every(beginsPacked);
}

function beginsPacked({ file }: Part): boolean {
  const head = Buffer.alloc(BLOCK);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file.location, 'r');
    return sniff(head.subarray(0, readSync(descriptor, head))) !== undefined;
  } catch {
    // Reported when the file is read.
    return false;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

async function* concatenate(parts: Part[], advance: Advance): Chunks {
  for (const [position, part] of parts.entries()) {
    const previous = parts[position - 1];
    if (previous && part.index !== previous.index + 1) {
      throw new Damage(
        `the part after ${basename(previous.file.name)} is missing, so the later parts could not be read`,
      );
    }
    yield* fileChunks(part.file.location, advance);
  }
}
