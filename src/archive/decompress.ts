import { type Chunks, isZeros, type ByteStream } from './byte-stream.ts';
import { TrailingJunk } from './damage.ts';
import { type Compression, sniff } from './sniff.ts';

/** Each reads one stream and leaves what follows it. Loaded on first use: most runs need one, and a pasted log none. */
const DECOMPRESSORS: Record<Compression, () => Promise<{ decompressStream(input: ByteStream): Chunks }>> = {
  gzip: () => import('./gzip.ts'),
  xz: () => import('./xz.ts'),
  zstd: () => import('./zstd.ts'),
  bzip2: () => import('./bzip2.ts'),
};

const MAGIC_BYTES = 10;

export const isCompression = (format: string): format is Compression => format in DECOMPRESSORS;

/** Reads concatenated streams to the end of the input. */
export async function* decompress(format: Compression, input: ByteStream): Chunks {
  const codec = await DECOMPRESSORS[format]();
  for (;;) {
    yield* codec.decompressStream(input);
    await skipZeros(input);
    const next = await input.peek(MAGIC_BYTES);
    if (sniff(next) === format) continue;
    if (input.failure) throw input.failure;
    if (next.length > 0) throw new TrailingJunk(format);
    return;
  }
}

async function skipZeros(input: ByteStream): Promise<void> {
  for (let chunk; (chunk = await input.read());) {
    if (!isZeros(chunk)) return input.unread(chunk.subarray(chunk.findIndex((byte) => byte !== 0)));
  }
}
