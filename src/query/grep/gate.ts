import type { EntryReader } from '../../archive/entry.ts';
import { NEWLINE } from '../../dump/log/block-splitter.ts';
import { hasFragments } from '../../dump/log/cri.ts';
import { textOf } from '../segments.ts';
import type { Pattern } from './pattern.ts';

const LONGEST_HELD = 16 << 20;
// V8 frees strings of this size at no cost, whereas those of whole files would keep its full collector running.
const WINDOW_BYTES = 64 << 10;

/** Entries come one at a time, so they share it. */
let held: Buffer | undefined;

function mayMatch(bytes: Buffer, pattern: Pattern): boolean {
  if (hasFragments(bytes)) return true;
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf(NEWLINE, start + WINDOW_BYTES) + 1 || bytes.length;
    if (pattern.mayMatch(textOf(bytes.subarray(start, end)))) return true;
    start = end;
  }
  return false;
}

/** Opens the reader only for a file that may match, as most do not. A very large one is passed on untested. */
export function ifMayMatch(pattern: Pattern, open: () => EntryReader): EntryReader {
  const buffer = (held ??= Buffer.allocUnsafeSlow(LONGEST_HELD));
  let length = 0;
  let reader: EntryReader | undefined;
  const start = (): void => (reader = open()).write(buffer.subarray(0, length));
  return {
    write(chunk) {
      if (!reader && length + chunk.length > buffer.length) start();
      if (reader) reader.write(chunk);
      else length += chunk.copy(buffer, length);
    },
    end(whole) {
      if (!reader && mayMatch(buffer.subarray(0, length), pattern)) start();
      reader?.end(whole);
    },
  };
}
