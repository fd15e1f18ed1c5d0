import type { Compression } from './sniff.ts';
import type { Chunks, Source } from './source.ts';

/** Loaded on first use: most runs need one of these, and a pasted log none. */
const DECOMPRESSORS: Record<Compression, () => Promise<{ decompress(input: Source): Chunks }>> = {
  gzip: () => import('./gzip.ts'),
  xz: () => import('./gzip.ts'),
  zstd: () => import('./gzip.ts'),
  bzip2: () => import('./gzip.ts'),
};

export const isCompression = (format: string): format is Compression => format in DECOMPRESSORS;

export async function* decompress(format: Compression, input: Source): Chunks {
  yield* (await DECOMPRESSORS[format]()).decompress(input);
}
