import { closeSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import { type Advance, type DiskFile, diskMember, fileChunks } from './disk.ts';
import type { FileMember } from './member.ts';
import { ARCHIVE_EXTENSION, ARCHIVE_NAME, BLOCK, isBinary, sniff } from './sniff.ts';
import { type Chunks, Damage, isZeros } from './source.ts';

const COUNTER = String.raw`(?<counter>\d{1,4}|[a-f][a-z]{1,2})`;
const PART_NAMES = [
  // dump.tar.gz.aa, dump.tar.gz.001, dump.tar.gz.part1, dump.tar.gzaa
  new RegExp(`(?<kept>${ARCHIVE_EXTENSION})[._-]?(?:part[._-]?)?${COUNTER}$`),
  // dump.part1.tar.gz
  new RegExp(`[._-]part[._-]?${COUNTER}(?<kept>${ARCHIVE_EXTENSION})$`),
  // dump_part_aa, dump.00
  new RegExp(`[._-](?:part[._-]?)?${COUNTER}$`),
  // xaa, the default of `split`
  new RegExp(`(?<kept>(?:^|/)x)${COUNTER}$`),
];

interface Part {
  file: DiskFile;
  index: number;
}

/** `stem` is the name without its counter. */
export function parsePartName(name: string): { stem: string; counter: string } | undefined {
  // Every form lies in the last few characters, and paths are long.
  const start = Math.max(0, name.length - 24);
  const ending = name.slice(start);
  for (const pattern of PART_NAMES) {
    const match = pattern.exec(ending);
    if (!match) continue;
    const { kept = '', counter = '' } = match.groups!;
    return { stem: name.slice(0, start + match.index) + kept, counter };
  }
  return undefined;
}

/** Each file's member. The first part of a split archive stands for the whole, and the later parts have none. */
export function joinSplitFiles(files: DiskFile[], advance: Advance): Map<DiskFile, FileMember> {
  const series = new Map<string, { stem: string; parts: Part[] }>();
  for (const file of files) {
    const parsed = parsePartName(file.name);
    if (!parsed) continue;
    const { stem, counter } = parsed;
    const numbered = /\d/.test(counter);
    const key = `${stem}\0${numbered ? 'digits' : counter.length}`;
    if (!series.has(key)) series.set(key, { stem, parts: [] });
    series.get(key)!.parts.push({ file, index: numbered ? Number(counter) : letterIndex(counter) });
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
  if (!first || rest.length === 0 || first.index > 1) return false;
  const format = sniff(readHead(first));
  if (!format) return false;
  const heads = rest.map(readHead);
  if (heads.some((head) => !sniff(head))) return ARCHIVE_NAME.test(stem) || format === 'tar' || isBinary(heads[0]!);
  // Every cut of a tar can fall on a header, and then the first part lacks the closing zeros.
  return format === 'tar' && !isZeros(readBlock(first.file, first.file.size - BLOCK));
}

const readHead = (part: Part): Buffer => readBlock(part.file, 0);

function readBlock(file: DiskFile, position: number): Buffer {
  const block = Buffer.alloc(BLOCK);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file.location, 'r');
    return block.subarray(0, readSync(descriptor, block, { position }));
  } catch {
    // Reported when the file is read.
    return Buffer.alloc(0);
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
