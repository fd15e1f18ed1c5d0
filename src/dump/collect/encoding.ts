import type { EntryReader } from '../../archive/entry.ts';

const HEAD_BYTES = 16;

/** Hands on an entry as UTF-8 without a byte order mark, whichever way it was saved. */
export function asUtf8(reader: EntryReader): EntryReader {
  let head = Buffer.alloc(0);
  let write: ((chunk: Buffer) => void) | undefined;
  const start = (bytes: Buffer): void => {
    const encoding = utf16Order(bytes.subarray(0, HEAD_BYTES));
    const decoder = encoding && new TextDecoder(encoding);
    write = (chunk) => reader.write(decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk);
    write(bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf ? bytes.subarray(3) : bytes);
  };
  return {
    write(chunk) {
      if (write) write(chunk);
      else if (head.length === 0 && chunk.length >= HEAD_BYTES) start(chunk);
      else if ((head = Buffer.concat([head, chunk])).length >= HEAD_BYTES) start(head);
    },
    end(whole) {
      if (!write && head.length > 0) start(head);
      reader.end(whole);
    },
  };
}

function utf16Order(head: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const zerosAt = (parity: number): boolean =>
    head.length === HEAD_BYTES && head.every((byte, index) => (byte === 0) === (index % 2 === parity));
  if ((head[0] === 0xff && head[1] === 0xfe) || zerosAt(1)) return 'utf-16le';
  if ((head[0] === 0xfe && head[1] === 0xff) || zerosAt(0)) return 'utf-16be';
  return undefined;
}
