import { on } from 'node:events';
import { pipeline } from 'node:stream/promises';
import { constants, crc32, createInflateRaw } from 'node:zlib';
import { clamp } from 'es-toolkit';
import type { ByteStream, Chunks } from './byte-stream.ts';
import { badChecksum, corrupt } from './damage.ts';

const KiB = 1024;
const MAX_SLICE = 512 * KiB;
/** The thread pool inflates up to this many chunks ahead of the main thread. */
const QUEUED_CHUNKS = 8;
const OPTIONS = {
  chunkSize: 1024 * KiB,
  // By default a cut is an error, and the error discards the last output.
  finishFlush: constants.Z_SYNC_FLUSH,
};

/** Below these sizes, trips to the thread pool cost more than inflating on the spot. */
export const SMALL_INPUT = 128 * KiB;
export const SMALL_OUTPUT = 4096 * KiB;

/** Inflates one raw deflate stream, and leaves the bytes after it in `input`. The caller's framing detects a cut. */
export async function* inflate(input: ByteStream, format: string): AsyncGenerator<Buffer> {
  const engine = createInflateRaw(OPTIONS);
  let fed = 0;
  let unconsumed: { slice: Buffer; end: number }[] = [];

  async function* slices(): Chunks {
    // Bytes that the engine has neither consumed nor queued lie past the end of the stream.
    while (fed <= engine.bytesWritten + engine.writableLength) {
      // zlib drops the output of the slice in which it meets an error, so slices stay small beside what was read.
      const slice = await input.readAtMost(clamp(Math.floor(fed / 4), KiB, MAX_SLICE));
      if (!slice) return;
      fed += slice.length;
      unconsumed = [...unconsumed.filter(({ end }) => end > engine.bytesWritten), { slice, end: fed }];
      yield slice;
    }
  }

  // An error of the pipeline also reaches the loop below.
  const feeding = pipeline(slices, engine).catch(() => {});
  try {
    const options = { close: ['end'], highWaterMark: QUEUED_CHUNKS, lowWaterMark: QUEUED_CHUNKS };
    for await (const [chunk] of on(engine, 'data', options)) yield chunk as Buffer;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!code?.startsWith('Z_')) throw error;
    // What the engine held back while it was paused.
    for (let chunk: Buffer | null; (chunk = engine.read());) yield chunk;
    throw corrupt(format, message);
  } finally {
    engine.destroy();
    await feeding;
  }
  const last = Buffer.concat(unconsumed.map(({ slice }) => slice));
  input.unread(last.subarray(last.length - (fed - engine.bytesWritten)));
}

/** Passes the content on, then compares its CRC-32 with the recorded one, which may come after it. */
export async function* checked(content: Chunks, format: string, recorded: () => Promise<number> | number): Chunks {
  let checksum = 0;
  for await (const chunk of content) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if (checksum !== (await recorded())) throw badChecksum(format);
}
