import { MINUTE } from '../time.ts';

const MOST_BUCKETS = 96;

export type SerializedHistogram = [width: number, buckets: number[]];

/** Counts over time in bounded memory: the buckets widen as they fill up. */
export class Histogram {
  /** In minutes, like the starts. */
  #width = 1;
  /** Each bucket's start and count in turn, by time. There are tens of thousands of these, so they are kept small. */
  #buckets: number[] = [];

  constructor(serialized?: SerializedHistogram) {
    if (serialized) [this.#width, this.#buckets] = serialized;
  }

  serialize(): SerializedHistogram {
    return [this.#width, this.#buckets];
  }

  add(time: number, count = 1): void {
    const start = Math.floor(time / MINUTE / this.#width) * this.#width;
    const buckets = this.#buckets;
    let at = buckets.length;
    while (at > 0 && (buckets[at - 2] ?? 0) > start) at -= 2;
    if (at > 0 && buckets[at - 2] === start) buckets[at - 1] = (buckets[at - 1] ?? 0) + count;
    else if (buckets.length === 0) this.#buckets = [start, count];
    else if (at === buckets.length) buckets.push(start, count);
    else buckets.splice(at, 0, start, count);
    if (buckets.length <= 2 * MOST_BUCKETS) return;
    this.#width *= 2;
    this.retime((same) => same);
  }

  merge(other: Histogram): void {
    this.#addAll(other.#buckets, (same) => same);
  }

  retime(convert: (time: number) => number): void {
    this.#addAll(this.#buckets.splice(0), convert);
  }

  countSince(time: number): number {
    let total = 0;
    for (const { start, width, count } of this.buckets()) if (start + width > time) total += count;
    return total;
  }

  *buckets(): Generator<{ start: number; width: number; count: number }> {
    const buckets = this.#buckets;
    for (let at = 0; at < buckets.length; at += 2)
      yield { start: (buckets[at] ?? 0) * MINUTE, width: this.#width * MINUTE, count: buckets[at + 1] ?? 0 };
  }

  #addAll(buckets: readonly number[], convert: (time: number) => number): void {
    for (let at = 0; at < buckets.length; at += 2) this.add(convert((buckets[at] ?? 0) * MINUTE), buckets[at + 1]);
  }
}
