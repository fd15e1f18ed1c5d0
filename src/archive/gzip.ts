import { crc32, gunzipSync } from 'node:zlib';
import { inflate } from './inflate.ts';
import { sniff } from './sniff.ts';
import { badChecksum, type Source } from './source.ts';

const FLAG = { headerCrc: 2, extra: 4, name: 8, comment: 16 };
const SMALL_INPUT = 128 * 1024;
const SMALL_OUTPUT = 4 * 1024 * 1024;

/** The framing is read here because zlib's gunzip drops its last output on a bad checksum or trailing junk. */
export async function* decompress(input: Source): AsyncGenerator<Buffer> {
  const small = await gunzipSmall(input);
  if (small) yield small;
  else yield* member(input);
  while (await input.continuesWith('gzip', (head) => sniff(head) === 'gzip')) yield* member(input);
}

/** A dump can hold thousands of small gzipped logs, for which trips to the thread pool cost more than inflating. */
async function gunzipSmall(input: Source): Promise<Buffer | undefined> {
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

async function* member(input: Source): AsyncGenerator<Buffer> {
  await skipHeader(input);
  let checksum = 0;
  for await (const chunk of inflate(input, 'gzip')) {
    checksum = crc32(chunk, checksum);
    yield chunk;
  }
  if ((await input.expect(8, 'gzip')).readUInt32LE() !== checksum) throw badChecksum('gzip');
}

async function skipHeader(input: Source): Promise<void> {
  const flags = (await input.expect(10, 'gzip'))[3]!;
  if (flags & FLAG.extra) await input.expect((await input.expect(2, 'gzip')).readUInt16LE(), 'gzip');
  if (flags & FLAG.name) await skipString(input);
  if (flags & FLAG.comment) await skipString(input);
  if (flags & FLAG.headerCrc) await input.expect(2, 'gzip');
}

async function skipString(input: Source): Promise<void> {
  for (let chunk; (chunk = await input.read());) {
    const end = chunk.indexOf(0);
    if (end >= 0) return input.unread(chunk.subarray(end + 1));
  }
}
