import { badChecksum, corrupt, Damage, Source } from './source.ts';
import { Xxh64 } from './xxh64.ts';
import { BlockDecoder, MAX_BLOCK } from './zstd-blocks.ts';

const FRAME_MAGIC = 0xfd2fb528;
/** The most that zstd itself accepts without --long. */
const MAX_WINDOW = 128 * 1024 * 1024;
/** fzstd reads at most 25 bits of a distance, and decodes a longer one to wrong bytes without an error. */
const MAX_DISTANCE = 2 ** 26 - 4;
const RLE_BLOCK = 1;

/** Gives fzstd one block at a time, because it holds in memory all that one push yields. */
export async function* decompressStream(input: Source): AsyncGenerator<Buffer> {
  const start = await input.expect(8, 'zstd');
  const isSkippable = start.readUInt32LE() !== FRAME_MAGIC;
  if (isSkippable) return skipFrame(input, start.readUInt32LE(4));
  input.unread(start);

  const { header, window, hasChecksum } = await readHeader(input);
  const hash = new Xxh64();
  const decoder = new BlockDecoder();
  const parts = [header];
  for (let last = false, length = 0; !last;) {
    if (Math.min(window, length + MAX_BLOCK) > MAX_DISTANCE) {
      throw new Damage('zstd made with --long or --ultra, of which only 64 MiB can be read; unpack it with zstd');
    }
    const blockHeader = await input.expect(3, 'zstd');
    const fields = blockHeader.readUIntLE(0, 3);
    if (fields >> 3 > MAX_BLOCK) throw corrupt('zstd', 'a block is too large');
    last = (fields & 1) === 1;
    parts.push(blockHeader, await input.expect(((fields >> 1) & 3) === RLE_BLOCK ? 1 : fields >> 3, 'zstd'));
    // fzstd wants the checksum's four bytes, but a frame cut within them should still give its last block.
    if (last && hasChecksum) parts.push(Buffer.alloc(4));
    let output: Buffer[];
    try {
      output = decoder.decode(Buffer.concat(parts.splice(0)), last);
    } catch {
      throw corrupt('zstd', 'a block does not decode');
    }
    for (const chunk of output) {
      if (hasChecksum) hash.update(chunk);
      length += chunk.length;
      yield chunk;
    }
  }
  // fzstd does not verify it, and a changed byte often decodes without error.
  if (hasChecksum && (await input.expect(4, 'zstd')).readUInt32LE() !== hash.low32()) throw badChecksum('zstd');
}

async function skipFrame(input: Source, size: number): Promise<void> {
  const frame = new Source(input.expectChunks(size, 'zstd'));
  await frame.drain();
  if (frame.failure) throw frame.failure;
}

async function readHeader(input: Source): Promise<{ header: Buffer; window: number; hasChecksum: boolean }> {
  const flags = (await input.peek(5))[4]!;
  const singleSegment = (flags >> 5) & 1;
  const dictionaryBytes = [0, 1, 2, 4][flags & 3]!;
  const sizeBytes = flags >> 6 ? 1 << (flags >> 6) : singleSegment;
  const header = await input.expect(6 - singleSegment + dictionaryBytes + sizeBytes, 'zstd');
  const window = singleSegment
    ? header.subarray(-sizeBytes).reduceRight((size, byte) => size * 256 + byte, 0)
    : 2 ** (10 + (header[5]! >> 3));
  if (window > MAX_WINDOW || dictionaryBytes > 0) {
    throw new Damage('zstd with a dictionary or a window over 128 MiB, which cannot be read; unpack it with zstd');
  }
  return { header, window, hasChecksum: (flags & 4) !== 0 };
}
