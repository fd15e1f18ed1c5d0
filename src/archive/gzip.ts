import { gunzipSync } from 'node:zlib';
import type { ByteStream } from './byte-stream.ts';
import { checked, inflate, SMALL_INPUT, SMALL_OUTPUT } from './inflate.ts';

const FLAG = { headerCrc: 2, extra: 4, name: 8, comment: 16 };

/** Reads one member. Not with createGunzip, which drops up to a whole output chunk on trailing junk or a bad checksum. */
export async function* decompressStream(input: ByteStream): AsyncGenerator<Buffer> {
  const small = await gunzipSmall(input);
  if (small) return yield small;
  await skipHeader(input);
  yield* checked(inflate(input, 'gzip'), 'gzip', async () => (await input.expect(8, 'gzip')).readUInt32LE());
}

async function gunzipSmall(input: ByteStream): Promise<Buffer | undefined> {
  const packed = await input.peek(SMALL_INPUT);
  if (packed.length === SMALL_INPUT) return undefined;
  let result: { buffer: Buffer; engine: { bytesWritten: number } };
  try {
    result = gunzipSync(packed, { info: true, maxOutputLength: SMALL_OUTPUT }) as unknown as typeof result;
  } catch {
    // Large or damaged: the streaming path reads what it can and says why.
    return undefined;
  }
  await input.take(result.engine.bytesWritten);
  return result.buffer;
}

async function skipHeader(input: ByteStream): Promise<void> {
  const flags = (await input.expect(10, 'gzip'))[3]!;
  if (flags & FLAG.extra) await input.expect((await input.expect(2, 'gzip')).readUInt16LE(), 'gzip');
  if (flags & FLAG.name) await skipString(input);
  if (flags & FLAG.comment) await skipString(input);
  if (flags & FLAG.headerCrc) await input.expect(2, 'gzip');
}

async function skipString(input: ByteStream): Promise<void> {
  for (let chunk; (chunk = await input.read());) {
    const end = chunk.indexOf(0);
    if (end >= 0) return input.unread(chunk.subarray(end + 1));
  }
}
