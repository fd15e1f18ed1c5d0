import { crc32, inflateRawSync } from 'node:zlib';
import { type Chunks, ByteStream } from './byte-stream.ts';
import { decompress } from './decompress.ts';
import { checked, inflate, SMALL_INPUT, SMALL_OUTPUT } from './inflate.ts';
import type { Member } from './member.ts';
import type { Compression } from './sniff.ts';
import * as framing from './zip-framing.ts';

const STORED = 0;
const DEFLATED = 8;
const OTHER_METHODS: Record<number, Compression> = { 12: 'bzip2', 93: 'zstd', 95: 'xz' };
const UNREADABLE_METHODS: Record<number, string> = { 9: 'Deflate64', 14: 'LZMA', 98: 'PPMd' };

/**
 * Reads a zip front to back, by its local headers. Libraries start from the index at the end, which a truncated zip
 * has lost, and which a zip in a pipe or in another archive offers only after all of it is in memory.
 */
export async function* zipMembers(source: ByteStream): AsyncGenerator<Member> {
  const refusals = new Set<string>();
  function* refuseOnce(problem: string): Generator<Member> {
    if (!refusals.has(problem)) yield { name: '', problem };
    refusals.add(problem);
  }
  // The mark of a zip that was meant to span disks.
  if ((await nextSignature(source)) === framing.DESCRIPTOR) await source.take(4);

  for (let signature; !framing.INDEX_SIGNATURES.has((signature = await nextSignature(source)));) {
    if (signature !== framing.LOCAL_HEADER) {
      yield* refuseOnce('corrupt zip header; at least one of its files could not be read');
      await framing.skipToHeader(source);
      continue;
    }
    const entry = await framing.readLocalHeader(source);
    const stored = new ByteStream(entry.stored);
    const problem = whyUnreadable(entry);
    if (problem) yield* refuseOnce(problem);
    else if (!entry.name.endsWith('/')) {
      const head = await stored.peek(SMALL_INPUT);
      const isSmall = head.length < SMALL_INPUT && !stored.failure;
      const open = () => (isSmall ? decodeSmall(entry, head) : undefined) ?? decode(entry, stored);
      yield { name: entry.name, size: entry.size, open };
    }
    await stored.drain();
  }
  if (!(await framing.skipIndex(source))) throw source.endedEarly('zip');
  if (source.failure) throw source.failure;
}

async function nextSignature(source: ByteStream): Promise<number> {
  const bytes = await source.peek(4);
  if (bytes.length < 4) throw source.endedEarly('zip');
  return bytes.readUInt32LE();
}

function whyUnreadable({ encrypted, method }: framing.ZipEntry): string | undefined {
  if (encrypted) return 'an encrypted zip; unzip it with its password and analyze the folder';
  if (method === STORED || method === DEFLATED || method in OTHER_METHODS) return undefined;
  const name = UNREADABLE_METHODS[method] ?? `method ${method}`;
  return `a zip compressed with ${name}, which cannot be read; unzip it and analyze the folder`;
}

/** Undefined when it is large or damaged: the streaming path then reads what it can and says why. */
function decodeSmall({ method, checksum, size }: framing.ZipEntry, stored: Buffer): Buffer | undefined {
  if (size > SMALL_OUTPUT) return undefined;
  try {
    const content = method === DEFLATED ? inflateRawSync(stored, { maxOutputLength: SMALL_OUTPUT }) : stored;
    return crc32(content) === checksum ? content : undefined;
  } catch {
    return undefined;
  }
}

function decode(entry: framing.ZipEntry, stored: ByteStream): Chunks {
  const { method } = entry;
  const other = OTHER_METHODS[method];
  const content = other ? decompress(other, stored) : method === DEFLATED ? inflate(stored, 'zip') : stored.rest();
  return checked(content, 'zip', async () => {
    await stored.drain();
    if (stored.failure) throw stored.failure;
    return entry.checksum;
  });
}
