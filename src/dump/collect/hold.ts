import type { EntryReader } from '../../archive/entry.ts';

export const LONGEST_PASTE = 2 << 20;
export const LONGEST_HELD = 64 << 20;
export const IGNORE: EntryReader = { write() {}, end() {} };

/** Reads a small entry whole, and streams one that turns out larger. */
export function holdUpTo(
  most: (head: Buffer) => number,
  readWhole: (bytes: Buffer) => void,
  stream: (head: Buffer) => EntryReader,
): EntryReader {
  let chunks: Buffer[] = [];
  let size = 0;
  let limit: number | undefined;
  let streaming: EntryReader | undefined;
  return {
    write(chunk) {
      if (streaming) return streaming.write(chunk);
      chunks.push(Buffer.from(chunk));
      size += chunk.length;
      if (size <= LONGEST_PASTE) return;
      limit ??= most(Buffer.concat(chunks, 200));
      if (size <= limit) return;
      const head = Buffer.concat(chunks);
      chunks = [];
      streaming = stream(head);
      streaming.write(head);
    },
    end(whole) {
      if (streaming) streaming.end(whole);
      else if (size > 0) readWhole(Buffer.concat(chunks));
    },
  };
}
