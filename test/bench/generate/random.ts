/** A seeded source of choices, so that the same options always give the same dump. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed || 1;
  }

  /** A whole number from 0 up to `limit`, by xorshift. */
  below(limit: number): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return Math.floor(((this.#state >>> 0) / 2 ** 32) * limit);
  }

  chance(share: number): boolean {
    return this.below(1e6) < share * 1e6;
  }

  pick<Value>(values: readonly Value[]): Value {
    return values[this.below(values.length)]!;
  }

  hex(length: number): string {
    return this.#spell('0123456789abcdef', length);
  }

  /** Like the end of a generated pod name. */
  suffix(length: number): string {
    return this.#spell('bcdfghjklmnpqrstvwxz2456789', length);
  }

  uid(): string {
    return [8, 4, 4, 4, 12].map((length) => this.hex(length)).join('-');
  }

  address(): string {
    return `10.${128 + this.below(4)}.${this.below(16)}.${this.below(256)}`;
  }

  #spell(alphabet: string, length: number): string {
    let text = '';
    while (text.length < length) text += alphabet[this.below(alphabet.length)];
    return text;
  }
}
