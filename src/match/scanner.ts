import { endianness } from 'node:os';
import { append } from '../collections.ts';
import { GRAM, hashOf, nextSuspect, STRIDE, TABLE_BITS } from './grams.ts';

/** Literals shorter than this cannot be sampled, and each costs a search of its own. */
export const SHORTEST_SAMPLED = 12;
const IS_LITTLE_ENDIAN = endianness() === 'LE';

interface Candidate {
  literal: number;
  bytes: Buffer;
  /** Where the gram lies in the literal. */
  offset: number;
}

/** The hash of the gram at each offset of a literal. */
function gramsOf(literal: Buffer): number[] {
  const view = new DataView(literal.buffer, literal.byteOffset, literal.length);
  const grams: number[] = [];
  for (let at = 0; at + GRAM <= literal.length; at += 1)
    grams.push(hashOf(view.getInt32(at, IS_LITTLE_ENDIAN), view.getInt32(at + STRIDE, IS_LITTLE_ENDIAN)));
  return grams;
}

/**
 * Finds many literals in one pass. Each literal is filed under four overlapping 8-byte grams, so a look at every
 * aligned 4-byte word of the text must meet one of them. The cost barely depends on the number of literals.
 */
export class Scanner {
  // Most positions need only this, which fits in the processor's nearest cache.
  readonly #bits = new Int32Array(1 << (TABLE_BITS - 5));
  readonly #table = new Uint16Array(1 << TABLE_BITS);
  readonly #buckets: Candidate[][] = [[]];
  readonly #short: Candidate[] = [];

  constructor(literals: readonly string[]) {
    const encoded = literals.map((literal) => Buffer.from(literal));
    const hashes = encoded.map(gramsOf);
    const popularity = new Uint16Array(1 << TABLE_BITS);
    for (const grams of hashes) for (const hash of grams) popularity[hash] = (popularity[hash] ?? 0) + 1;

    const byHash = new Map<number, Candidate[]>();
    for (const [literal, bytes] of encoded.entries()) {
      const grams = hashes[literal] ?? [];
      if (bytes.length < SHORTEST_SAMPLED) {
        this.#short.push({ literal, bytes, offset: 0 });
        continue;
      }
      const first = rarestWindow(grams, popularity);
      for (let offset = first; offset < first + STRIDE; offset += 1)
        append(byHash, grams[offset] ?? 0, { literal, bytes, offset });
    }
    for (const [hash, candidates] of byHash) {
      this.#table[hash] = this.#buckets.push(candidates) - 1;
      this.#bits[hash >> 5] = (this.#bits[hash >> 5] ?? 0) | (1 << hash);
    }
  }

  /** Each occurrence as two numbers: an offset inside it, then the literal's index. Offsets ascend. */
  scan(text: Buffer): number[] {
    const hits: number[] = [];
    const skew = -text.byteOffset & (STRIDE - 1);
    const count = Math.floor((text.length - skew) / STRIDE);
    const words = count > 0 ? new Int32Array(text.buffer, text.byteOffset + skew, count) : new Int32Array();
    for (let word = 0; (word = nextSuspect(words, word, this.#bits)) >= 0; word += 1) {
      const bucket = this.#table[hashOf(words[word]!, words[word + 1]!)] ?? 0;
      const at = skew + word * STRIDE;
      for (const { literal, bytes, offset } of this.#buckets[bucket] ?? []) {
        if (standsAt(text, at - offset, bytes)) hits.push(at, literal);
      }
    }
    return this.#short.length > 0 ? this.#withShort(text, hits) : hits;
  }

  #withShort(text: Buffer, hits: readonly number[]): number[] {
    const pairs: [number, number][] = [];
    for (let index = 0; index < hits.length; index += 2) pairs.push([hits[index] ?? 0, hits[index + 1] ?? 0]);
    for (const { literal, bytes } of this.#short) {
      for (let at = text.indexOf(bytes); at >= 0; at = text.indexOf(bytes, at + 1)) pairs.push([at, literal]);
    }
    return pairs.sort((a, b) => a[0] - b[0]).flat();
  }
}

// Wording that many literals share ("failed to") is common in logs too.
function rarestWindow(grams: readonly number[], popularity: Uint16Array): number {
  let best = 0;
  let least = Infinity;
  for (let at = 0, total = 0; at < grams.length && least > STRIDE; at += 1) {
    const first = at - STRIDE + 1;
    total += popularity[grams[at]!]! - (first > 0 ? popularity[grams[first - 1]!]! : 0);
    if (first >= 0 && total < least) [best, least] = [first, total];
  }
  return best;
}

function standsAt(text: Buffer, start: number, literal: Buffer): boolean {
  if (start < 0 || start + literal.length > text.length) return false;
  for (let index = literal.length - 1; index >= 0; index -= 1) if (text[start + index] !== literal[index]) return false;
  return true;
}
