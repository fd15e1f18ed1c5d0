// The inner loop of the scan. This file imports nothing, since only then does the bundler inline its constants.
export const GRAM = 8;
/** The bytes in a word. */
export const STRIDE = 4;
export const TABLE_BITS = 18;
const FIRST_FACTOR = -0x61c8864f;
const SECOND_FACTOR = -0x7a143595;

export function hashOf(first: number, second: number): number {
  return (Math.imul(first, FIRST_FACTOR) ^ Math.imul(second, SECOND_FACTOR)) >>> (32 - TABLE_BITS);
}

/** The first word from `from` on that starts a gram whose bit is set, or -1. */
export function nextSuspect(words: Int32Array, from: number, bits: Int32Array): number {
  const end = words.length;
  if (from >= end) return -1;
  for (let at = from + 1, first = words[from]!; at < end; at += 1) {
    const second = words[at]!;
    const hash = hashOf(first, second);
    if ((bits[hash >> 5]! >> hash) & 1) return at - 1;
    first = second;
  }
  return -1;
}
