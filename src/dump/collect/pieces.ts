import type { EntryReader } from '../../archive/entry.ts';

export const PIECE_BYTES = 128 << 10;
export const LINE_FEED = 0x0a;

/**
 * Regroups a stream into pieces whose bounds depend on the bytes alone. Each ends with a line, unless the line is longer
 * than a piece. A piece may be kept.
 */
export function inPieces(take: (piece: Buffer, isLast: boolean) => void, end?: EntryReader['end']): EntryReader {
  let rest: Buffer = Buffer.alloc(0);
  return {
    write(chunk) {
      rest = Buffer.concat([rest, chunk]);
      while (rest.length > PIECE_BYTES) {
        const length = rest.lastIndexOf(LINE_FEED, PIECE_BYTES - 1) + 1 || PIECE_BYTES;
        take(rest.subarray(0, length), false);
        rest = rest.subarray(length);
      }
    },
    end(whole) {
      take(rest, true);
      end?.(whole);
    },
  };
}
