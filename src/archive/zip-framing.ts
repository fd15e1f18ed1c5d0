import type { Chunks, ByteStream } from './byte-stream.ts';

export const LOCAL_HEADER = 0x04034b50;
const INDEX_HEADER = 0x02014b50;
export const DESCRIPTOR = 0x08074b50;
/** The index of an empty zip is only its closing record, in 32 or 64 bits. */
export const INDEX_SIGNATURES = new Set([INDEX_HEADER, 0x06054b50, 0x06064b50]);

const FLAG = { encrypted: 1, sizesFollow: 8 };
const ZIP64_FIELD = 1;
const ZIP64_SIZE = 0xffffffff;
/** With and without the optional signature, with 32-bit and 64-bit sizes. */
const DESCRIPTOR_SHAPES = [
  { length: 16, checksumAt: 4 },
  { length: 24, checksumAt: 4 },
  { length: 12, checksumAt: 0 },
  { length: 20, checksumAt: 0 },
];
/** Bytes kept back between chunks: the longest descriptor and the signature after it. */
const HELD_BACK = 28;

export interface ZipEntry {
  name: string;
  method: number;
  encrypted: boolean;
  /** Both may be known only once `stored` has been read to its end. */
  size: number;
  checksum: number;
  stored: Chunks;
}

export async function readLocalHeader(source: ByteStream): Promise<ZipEntry> {
  const header = await source.expect(30, 'zip');
  const flags = header.readUInt16LE(6);
  const name = await source.expect(header.readUInt16LE(26), 'zip');
  const extra = await source.expect(header.readUInt16LE(28), 'zip');
  const [size, storedSize] = widen([header.readUInt32LE(22), header.readUInt32LE(18)], extra);
  const facts = {
    // Windows tools write backslashes.
    name: name.toString().replaceAll('\\', '/'),
    method: header.readUInt16LE(8),
    encrypted: (flags & FLAG.encrypted) !== 0,
    size: size!,
    checksum: header.readUInt32LE(14),
  };
  const stored = flags & FLAG.sizesFollow ? untilDescriptor(source, facts) : source.expectChunks(storedSize!, 'zip');
  return Object.assign(facts, { stored });
}

/** Takes the sizes that do not fit in 32 bits from the zip64 extra field. */
function widen(sizes: number[], extra: Buffer): number[] {
  for (let at = 0; at + 20 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== ZIP64_FIELD) continue;
    return sizes.map((size, index) => (size === ZIP64_SIZE ? Number(extra.readBigUInt64LE(at + 4 + 8 * index)) : size));
  }
  return sizes;
}

/** A zip written to a pipe gives each size after the data, in a descriptor just before the next header. */
async function* untilDescriptor(source: ByteStream, entry: Pick<ZipEntry, 'size' | 'checksum'>): Chunks {
  let held: Buffer = Buffer.alloc(0);
  let passed = 0;
  // Short reads, because each is copied, and most entries are small.
  for (let chunk; (chunk = await source.readAtMost(4096 + passed));) {
    const window = Buffer.concat([held, chunk]);
    for (let at = -1; (at = findHeader(window, at + 1)) >= 0;) {
      for (const { length, checksumAt } of DESCRIPTOR_SHAPES) {
        const start = at - length;
        if (start < 0 || (checksumAt > 0 && window.readUInt32LE(start) !== DESCRIPTOR)) continue;
        const sizeBytes = (length - checksumAt - 4) / 2;
        if (window.readUIntLE(start + checksumAt + 4, Math.min(6, sizeBytes)) !== passed + start) continue;
        entry.checksum = window.readUInt32LE(start + checksumAt);
        entry.size = window.readUIntLE(at - sizeBytes, Math.min(6, sizeBytes));
        source.unread(window.subarray(at));
        return yield window.subarray(0, start);
      }
    }
    held = window.subarray(-HELD_BACK);
    passed += window.length - held.length;
    yield window.subarray(0, window.length - held.length);
  }
  throw source.endedEarly('zip');
}

/** Where the next entry or the index may begin, or -1. */
function findHeader(bytes: Buffer, from: number): number {
  for (let at = from; (at = bytes.indexOf('PK', at)) >= 0 && at + 4 <= bytes.length; at++) {
    const signature = bytes.readUInt32LE(at);
    if (signature === LOCAL_HEADER || signature === INDEX_HEADER) return at;
  }
  return -1;
}

export async function skipToHeader(source: ByteStream): Promise<void> {
  while ((await source.peek(4)).length === 4) {
    const chunk = (await source.read())!;
    const at = findHeader(chunk, 0);
    source.unread(chunk.subarray(at < 0 ? -3 : at));
    if (at >= 0) return;
  }
}

/** Reads to the end, and says whether the index closes as it should. */
export async function skipIndex(source: ByteStream): Promise<boolean> {
  let tail: Buffer = Buffer.alloc(0);
  let closed = false;
  for (let chunk; (chunk = await source.read());) {
    const window = Buffer.concat([tail, chunk]);
    closed ||= window.subarray(0, -18).includes('PK\x05\x06');
    tail = window.subarray(-21);
  }
  return closed;
}
