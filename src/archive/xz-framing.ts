import type { ByteStream } from './byte-stream.ts';
import { corrupt } from './damage.ts';

const HEADER_BYTES = 12;
const FOOTER_BYTES = 12;
const CRC_BYTES = 4;

/**
 * The bytes of exactly one xz stream, found by its sizes. The decoder drops its last output on meeting trailing junk,
 * and a search for the footer would stop at that of an xz file stored inside this one.
 */
export async function* streamBytes(input: ByteStream): AsyncGenerator<Buffer, undefined> {
  let parts: Buffer[] = [];
  let length = 0;
  const copy = async (size: number): Promise<Buffer> => {
    const bytes = await input.expect(size, 'xz');
    parts.push(bytes);
    length += size;
    return bytes;
  };
  const copyByte = async (): Promise<number> => (await copy(1))[0]!;
  const copyPadded = (sizeAfterPadding: number): Promise<Buffer> => copy((-length & 3) + sizeAfterPadding);
  const copyNumber = async (): Promise<number> => {
    for (let value = 0, shift = 0; shift < 63; shift += 7) {
      const byte = await copyByte();
      value += (byte & 0x7f) * 2 ** shift;
      if (byte < 0x80) return value;
    }
    throw corrupt('xz', 'bad index');
  };
  const flush = (): Buffer => {
    const bytes = Buffer.concat(parts);
    parts = [];
    return bytes;
  };

  const check = (await copy(HEADER_BYTES))[7]! & 0x0f;
  const checkBytes = check === 0 ? 0 : 4 << Math.floor((check - 1) / 3);
  let blocks = 0;
  for (let headerWords; (headerWords = await copyByte()) !== 0; blocks++) {
    await copy(headerWords * 4 + 3);
    for (let control; (control = await copyByte()) !== 0;) {
      // An LZMA2 chunk is stored (1, 2) or compressed, and from 0xc0 on it has a byte of new properties.
      const sizes = await copy(control < 0x80 ? 2 : control < 0xc0 ? 4 : 5);
      const size = sizes.readUInt16BE(control < 0x80 ? 0 : 2) + 1;
      yield flush();
      yield* input.expectChunks(size, 'xz');
      length += size;
    }
    await copyPadded(checkBytes);
  }
  if ((await copyNumber()) !== blocks) throw corrupt('xz', 'bad index');
  for (let sizes = 2 * blocks; sizes > 0; sizes--) await copyNumber();
  await copyPadded(CRC_BYTES + FOOTER_BYTES);
  yield flush();
}
