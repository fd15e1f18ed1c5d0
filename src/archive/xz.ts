import { createRequire } from 'node:module';
import type { ByteStream } from './byte-stream.ts';
import { corrupt, Damage } from './damage.ts';
import { streamBytes } from './xz-framing.ts';

type Decoder = new (packed: ReadableStream<Uint8Array>) => ReadableStream<Uint8Array>;

const UNSUPPORTED_OPTIONS = 'error code 6';

/** One copy of xz-decompress decodes one stream at a time, so xz inside xz needs a second copy or it deadlocks. */
const idleDecoders: Decoder[] = [];

function loadDecoder(): Decoder {
  const require = createRequire(import.meta.url);
  delete require.cache[require.resolve('xz-decompress')];
  return (require('xz-decompress') as { XzReadableStream: Decoder }).XzReadableStream;
}

export async function* decompressStream(input: ByteStream): AsyncGenerator<Buffer> {
  const XzStream = idleDecoders.pop() ?? loadDecoder();
  const slices = streamBytes(input);
  const pull = async (controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
    const { value } = await slices.next();
    if (value) controller.enqueue(value);
    else controller.close();
  };
  const reader = new XzStream(new ReadableStream({ pull }, { highWaterMark: 0 })).getReader();
  const fail = (error: Error): never => {
    if (error instanceof Damage) throw error;
    if (!error.message.endsWith(UNSUPPORTED_OPTIONS)) throw corrupt('xz', 'it does not decode');
    throw new Damage('xz with a SHA-256 check or a filter, which cannot be read; unpack it with xz');
  };
  try {
    for (let chunk; (chunk = (await reader.read().catch(fail)).value);) {
      yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length);
    }
    idleDecoders.push(XzStream);
  } finally {
    // The decoder reads ahead, and must let go of the input before its owner moves on.
    await slices.return(undefined);
  }
}
