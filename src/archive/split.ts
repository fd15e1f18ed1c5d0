import { closeSync, openSync, readSync } from 'node:fs';
import { basename } from 'node:path';
import { sumBy } from 'es-toolkit';
import { type Chunks, isZeros } from './byte-stream.ts';
import { Damage } from './damage.ts';
import { type Advance, type DiskFile, diskMember, fileChunks } from './disk.ts';
import type { FileMember } from './member.ts';
import { ARCHIVE_EXTENSION, ARCHIVE_NAME, BLOCK, isBinary, sniff } from './sniff.ts';

const COUNTER = String.raw`(?<counter>\d{1,8}|[a-z]{2,8})`;
/** Surely a part's counter. Other letters may be an extension ("sig"), and count only if the previous part exists. */
const SURE_COUNTER = /^(?:\d+|a*[a-f][a-z])$/;
const ZIP_PART = /^(.*)\.z(?:(\d{2,5})|ip)$/is;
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

interface Series {
  stem: string;
  parts: Part[];
}

/** `stem` is the name without its counter. */
function parsePartName(name: string): { stem: string; counter: string } | undefined {
  // Every form lies in the last few characters, and paths are long.
  const start = Math.max(0, name.length - 32);
  const ending = name.slice(start);
  for (const pattern of PART_NAMES) {
    const match = pattern.exec(ending);
    if (!match || ARCHIVE_NAME.test(`.${match.groups!.counter}`)) continue;
    const { kept = '', counter = '' } = match.groups!;
    return { stem: name.slice(0, start + match.index) + kept, counter };
  }
  return undefined;
}

/** Whether a name is an archive's with a counter. */
export function isPartName(name: string): boolean {
  const part = parsePartName(name);
  return (
    /\.z\d\d$/i.test(name) || (part !== undefined && ARCHIVE_NAME.test(part.stem) && SURE_COUNTER.test(part.counter))
  );
}

/** Maps files to members. A split archive's first part maps to the joined whole, and its later parts are left out. */
export function joinSplitFiles(files: DiskFile[], advance: Advance): Map<DiskFile, FileMember> {
  const members = new Map(files.map((file) => [file, diskMember(file, advance)]));
  const counted = countedSeries(files).filter(({ stem, parts }) => isSplitArchive(stem, parts));
  for (const { stem, parts } of [...counted, ...spannedZips(files)]) {
    const size = sumBy(parts, ({ file }) => file.size);
    members.set(parts[0]!.file, { name: stem, size, open: () => concatenate(parts, advance) });
    for (const part of parts.slice(1)) members.delete(part.file);
  }
  return members;
}

function countedSeries(files: DiskFile[]): Series[] {
  const series = new Map<string, Series>();
  const unsure = new Set<DiskFile>();
  for (const file of files) {
    const parsed = parsePartName(file.name);
    if (!parsed) continue;
    const { stem, counter } = parsed;
    const { width, index } = /\d/.test(counter) ? numberOf(counter) : lettersOf(counter);
    const key = `${stem}\0${width}`;
    if (!series.has(key)) series.set(key, { stem, parts: [] });
    series.get(key)!.parts.push({ file, index });
    if (!SURE_COUNTER.test(counter)) unsure.add(file);
  }
  return [...series.values()].map(({ stem, parts }) => {
    const kept: Part[] = [];
    for (const part of parts.sort(byIndex)) {
      if (!unsure.has(part.file) || kept.at(-1)?.index === part.index - 1) kept.push(part);
    }
    return { stem, parts: kept };
  });
}

const byIndex = (a: Part, b: Part): number => a.index - b.index;

// GNU split widens a counter before it runs out: 89 is followed by 9000, and yz by zaaa.
function numberOf(digits: string): { width: number; index: number } {
  return { width: 0, index: Number(digits) - (/^9[0-8]\d\d$/.test(digits) ? 9000 - 90 : 0) };
}

function lettersOf(letters: string): { width: number; index: number } {
  const valueOf = (text: string): number => Buffer.from(text).reduce((index, letter) => index * 26 + letter - 0x61, 0);
  if (/^z...$/.test(letters)) return { width: 2, index: valueOf('za') + valueOf(letters.slice(1)) };
  return { width: letters.length, index: valueOf(letters) };
}

/** `zip -s` writes dump.z01, dump.z02 and so on, and last dump.zip. */
function spannedZips(files: DiskFile[]): Series[] {
  const partsOf = new Map<string, Part[]>();
  for (const file of files) {
    const [, stem, counter] = ZIP_PART.exec(file.name) ?? [];
    if (stem === undefined) continue;
    if (!partsOf.has(stem)) partsOf.set(stem, []);
    partsOf.get(stem)!.push({ file, index: counter === undefined ? Infinity : Number(counter) });
  }
  return [...partsOf].flatMap(([stem, parts]) => {
    const [first, last] = [parts.sort(byIndex)[0]!, parts.at(-1)!];
    if (first.index !== 1 || first === last || sniff(readHead(first)) !== 'zip') return [];
    if (last.index === Infinity) last.index = parts.at(-2)!.index + 1;
    return { stem: `${stem}.zip`, parts };
  });
}

/** Rotated logs (x.log.1) and repeated downloads (x.tar.gz.1) have such names too, so the content decides. */
function isSplitArchive(stem: string, [first, ...rest]: Part[]): boolean {
  if (!first || rest.length === 0 || first.index > 1) return false;
  const format = sniff(readHead(first));
  if (!format) return false;
  const heads = rest.map(readHead);
  if (heads.some((head) => !sniff(head))) return ARCHIVE_NAME.test(stem) || format === 'tar' || isBinary(heads[0]!);
  // A later part can start at a tar header by chance. The tar is split if its first part lacks the closing zeros.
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
