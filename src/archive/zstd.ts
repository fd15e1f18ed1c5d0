import { ByteStream } from './byte-stream.ts';
import { badChecksum, corrupt, Damage } from './damage.ts';
import { FrameDecoder } from './zstd-blocks.ts';

const FRAME_MAGIC = 0xfd2fb528;
/** The window of --long, and the most that zstd itself unpacks without being told to. */
const MAX_WINDOW = 128 * 1024 * 1024;
const MAX_BLOCK = 128 * 1024;
const RLE_BLOCK = 1;

export async function* decompressStream(input: ByteStream): AsyncGenerator<Buffer> {
  const start = await input.expect(8, 'zstd');
  const isSkippable = start.readUInt32LE() !== FRAME_MAGIC;
  if (isSkippable) return skipFrame(input, start.readUInt32LE(4));
  input.unread(start);

  const { header, hasChecksum } = await readHeader(input);
  const decoder = new FrameDecoder();
  const undecodable = (): Damage => corrupt('zstd', 'a block does not decode');
  try {
    decoder.decode(header);
    for (let last = false; !last;) {
      const blockHeader = await input.expect(3, 'zstd');
      const fields = blockHeader.readUIntLE(0, 3);
      if (fields >> 3 > MAX_BLOCK) throw corrupt('zstd', 'a block is too large');
      last = (fields & 1) === 1;
      const block = await input.expect(((fields >> 1) & 3) === RLE_BLOCK ? 1 : fields >> 3, 'zstd');
      const output = decoder.decode(Buffer.concat([blockHeader, block]));
      if (!output) throw undecodable();
      yield output;
    }
    if (hasChecksum && !decoder.decode(await input.expect(4, 'zstd'))) throw undecodable();
    if (!decoder.end()) throw hasChecksum ? badChecksum('zstd') : undecodable();
  } finally {
    decoder.end();
  }
}

async function skipFrame(input: ByteStream, size: number): Promise<void> {
  const frame = new ByteStream(input.expectChunks(size, 'zstd'));
  await frame.drain();
  if (frame.failure) throw frame.failure;
}

async function readHeader(input: ByteStream): Promise<{ header: Buffer; hasChecksum: boolean }> {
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
  return { header, hasChecksum: (flags & 4) !== 0 };
}
