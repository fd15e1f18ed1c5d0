import { append } from '../dump/grouping.ts';

/** Literals shorter than this cannot be sampled, and each costs a search of its own. */
export const SHORTEST_SAMPLED = 12;
const GRAM = 8;
const STRIDE = SHORTEST_SAMPLED - GRAM + 1;
const TABLE_BITS = 18;

interface Candidate {
  literal: number;
  bytes: Buffer;
  /** Where the gram lies in the literal. */
  offset: number;
}

function hashAt(view: DataView, at: number): number {
  return (
    (Math.imul(view.getInt32(at, true), 0x9e3779b1) ^ Math.imul(view.getInt32(at + 4, true), 0x85ebca6b)) >>>
    (32 - TABLE_BITS)
  );
}

function viewOf(bytes: Buffer): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/**
 * Finds many literals in one pass. Each literal is filed under five overlapping 8-byte grams, so a look at every fifth
 * position of the text must meet one of them. The cost barely depends on the number of literals.
 */
export class Scanner {
  readonly #table = new Uint16Array(1 << TABLE_BITS);
  readonly #buckets: Candidate[][] = [[]];
  readonly #short: Candidate[] = [];

  constructor(literals: readonly string[]) {
    const encoded = literals.map((literal) => Buffer.from(literal));
    const hashes = encoded.map((bytes) => {
      const view = viewOf(bytes);
      return Array.from({ length: bytes.length - GRAM + 1 }, (_, at) => hashAt(view, at));
    });
    const popularity = new Uint16Array(1 << TABLE_BITS);
    for (const hash of hashes.flat()) popularity[hash] = (popularity[hash] ?? 0) + 1;

    const byHash = new Map<number, Candidate[]>();
    for (const [literal, bytes] of encoded.entries()) {
      const grams = hashes[literal] ?? [];
      if (bytes.length < SHORTEST_SAMPLED) {
        this.#short.push({ literal, bytes, offset: 0 });
        continue;
      }
      const first = rarestWindow(grams.map((hash) => popularity[hash] ?? 0));
      for (let offset = first; offset < first + STRIDE; offset += 1)
        append(byHash, grams[offset] ?? 0, { literal, bytes, offset });
    }
    for (const [hash, candidates] of byHash) this.#table[hash] = this.#buckets.push(candidates) - 1;
  }

  /** Each occurrence as two numbers: an offset inside it, then the literal's index. Offsets ascend. */
  scan(text: Buffer): number[] {
    const hits: number[] = [];
    const view = viewOf(text);
    const table = this.#table;
    for (let at = 0, last = text.length - GRAM; at <= last; at += STRIDE) {
      const bucket = table[hashAt(view, at)];
      if (!bucket) continue;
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
function rarestWindow(popularity: readonly number[]): number {
  let best = 0;
  let least = Infinity;
  for (let first = 0; first + STRIDE <= popularity.length; first += 1) {
    let total = 0;
    for (let at = first; at < first + STRIDE; at += 1) total += popularity[at] ?? 0;
    if (total < least) [best, least] = [first, total];
  }
  return best;
}

function standsAt(text: Buffer, start: number, literal: Buffer): boolean {
  for (let index = literal.length - 1; index >= 0; index -= 1) if (text[start + index] !== literal[index]) return false;
  return true;
}
