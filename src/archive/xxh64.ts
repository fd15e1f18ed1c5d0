import { endianness } from 'node:os';

const PRIME_1 = 0x9e3779b185ebca87n;
const PRIME_2 = 0xc2b2ae3d27d4eb4fn;
const PRIME_3 = 0x165667b19e3779f9n;
const PRIME_4 = 0x85ebca77c2b2ae63n;
const PRIME_5 = 0x27d4eb2f165667c5n;
const STRIPE = 32;

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
const rotate = (value: bigint, bits: bigint): bigint => wrap((wrap(value) << bits) | (wrap(value) >> (64n - bits)));

/** The hot path: V8 compiles BigInt arithmetic to machine words when each step is wrapped in place. */
function round(lane: bigint, word: bigint): bigint {
  const sum = BigInt.asUintN(64, lane + word * PRIME_2);
  return BigInt.asUintN(64, BigInt.asUintN(64, (sum << 31n) | (sum >> 33n)) * PRIME_1);
}

/** XXH64 with seed 0, the checksum of a zstd frame. */
export class Xxh64 {
  readonly #lanes = BigUint64Array.of(PRIME_1 + PRIME_2, PRIME_2, 0n, -PRIME_1);
  #rest = Buffer.alloc(0);
  #length = 0;

  update(chunk: Buffer): void {
    // A copy of its own, so that the words are aligned.
    const bytes = Buffer.allocUnsafeSlow(this.#rest.length + chunk.length);
    chunk.copy(bytes, this.#rest.copy(bytes));
    const used = bytes.length - (bytes.length % STRIPE);
    if (endianness() === 'BE') bytes.subarray(0, used).swap64();
    const words = new BigUint64Array(bytes.buffer, 0, used / 8);
    const lanes = this.#lanes;
    for (let at = 0; at < words.length; at++) lanes[at & 3] = round(lanes[at & 3]!, words[at]!);
    this.#rest = bytes.subarray(used);
    this.#length += chunk.length;
  }

  low32(): number {
    let hash = PRIME_5;
    if (this.#length >= STRIPE) {
      hash = [1n, 7n, 12n, 18n].reduce((sum, bits, lane) => sum + rotate(this.#lanes[lane]!, bits), 0n);
      for (const lane of this.#lanes) hash = wrap((hash ^ round(0n, lane)) * PRIME_1 + PRIME_4);
    }
    hash += BigInt(this.#length);
    let rest = this.#rest;
    for (; rest.length >= 8; rest = rest.subarray(8)) {
      hash = rotate(hash ^ round(0n, rest.readBigUInt64LE()), 27n) * PRIME_1 + PRIME_4;
    }
    for (; rest.length >= 4; rest = rest.subarray(4)) {
      hash = rotate(hash ^ (BigInt(rest.readUInt32LE()) * PRIME_1), 23n) * PRIME_2 + PRIME_3;
    }
    for (const byte of rest) hash = rotate(hash ^ (BigInt(byte) * PRIME_5), 11n) * PRIME_1;
    hash = wrap(hash);
    hash = wrap((hash ^ (hash >> 33n)) * PRIME_2);
    hash = wrap((hash ^ (hash >> 29n)) * PRIME_3);
    return Number(BigInt.asUintN(32, hash ^ (hash >> 32n)));
  }
}
