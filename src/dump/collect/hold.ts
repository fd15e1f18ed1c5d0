import type { EntryReader } from '../../archive/entry.ts';

export const LONGEST_HELD = 64 << 20;
export const IGNORE: EntryReader = { write() {}, end() {} };

export function feed(reader: EntryReader, whole: Buffer): void {
  reader.write(whole);
  reader.end(true);
}

/** Reads a small entry whole, and streams one that turns out larger. */
export function holdUpTo(
  most: number,
  readWhole: (bytes: Buffer) => void,
  stream: (head: Buffer) => EntryReader,
): EntryReader {
  let chunks: Buffer[] = [];
  let size = 0;
  let streaming: EntryReader | undefined;
  return {
    write(chunk) {
      if (streaming) return streaming.write(chunk);
      chunks.push(Buffer.from(chunk));
      size += chunk.length;
      if (size <= most) return;
      const head = Buffer.concat(chunks);
      chunks = [];
      streaming = stream(head);
      streaming.write(head);
    },
    end(whole) {
      if (streaming) streaming.end(whole);
      else readWhole(Buffer.concat(chunks));
    },
  };
}
