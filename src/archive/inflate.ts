import { constants, crc32, createInflateRaw } from 'node:zlib';
import { badChecksum, type Chunks, corrupt, type ByteStream } from './byte-stream.ts';

const KiB = 1024;
/** The thread pool inflates one chunk while the main thread works on the one before. */
const OUTPUT_CHUNK = 1024 * KiB;
const MAX_QUEUED_CHUNKS = 8;
const MAX_SLICE = 512 * KiB;

/** Below these sizes, trips to the thread pool cost more than inflating on the spot. */
export const SMALL_INPUT = 128 * KiB;
export const SMALL_OUTPUT = 4096 * KiB;

/** Inflates one raw deflate stream, and leaves the bytes after it in `input`. The caller's framing detects a cut. */
export async function* inflate(input: ByteStream, format: string): AsyncGenerator<Buffer> {
  // By default a cut is an error, and the error discards the last output.
  const engine = createInflateRaw({ chunkSize: OUTPUT_CHUNK, finishFlush: constants.Z_SYNC_FLUSH });
  const output: Buffer[] = [];
  /** Written to the engine, and perhaps beyond the end of the stream. */
  const unconsumed: Buffer[] = [];
  let fed = 0;
  let consumed = 0;
  let outcome: 'ended' | Error | undefined;
  let wake = (): void => {};

  const collect = (chunk: Buffer): void => {
    if (output.push(chunk) >= MAX_QUEUED_CHUNKS) engine.pause();
    wake();
  };
  const settle = (result: typeof outcome): void => {
    outcome ??= result;
    wake();
  };
  engine.on('data', collect).on('error', settle);
  engine.on('end', () => settle('ended'));

  const feed = async (): Promise<void> => {
    // zlib drops the output of the slice in which it meets an error, so slices stay small beside what was read.
    const slice = await input.readAtMost(Math.min(MAX_SLICE, Math.max(KiB, Math.floor(fed / 4))));
    if (!slice) return void engine.end();
    unconsumed.push(slice);
    fed += slice.length;
    if (!outcome) engine.write(slice, () => wake());
  };

  try {
    while (!outcome || output.length > 0) {
      while (unconsumed[0] && consumed + unconsumed[0].length <= engine.bytesWritten) {
        consumed += unconsumed.shift()!.length;
      }
      if (!outcome && !engine.writableEnded && unconsumed.length < 3) await feed();
      else if (output.length === 0) await new Promise<void>((resolve) => (wake = resolve));
      else {
        engine.resume();
        yield output.shift()!;
      }
    }
    if (outcome !== 'ended') {
      // What the engine held back while it was paused.
      for (let chunk: Buffer | null; (chunk = engine.read());) yield chunk;
      throw corrupt(format, outcome.message);
    }
    for (let left = fed - engine.bytesWritten; left > 0;) {
      const rest = unconsumed.pop()!.subarray(-left);
      input.unread(rest);
      left -= rest.length;
    }
  } finally {
    engine.destroy();
  }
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
