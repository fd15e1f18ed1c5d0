import { MINUTE } from '../time.ts';

const MOST_BUCKETS = 96;

/** Counts over time in bounded memory: the buckets widen as they fill up. */
export class Histogram {
  #width = MINUTE;
  #counts = new Map<number, number>();

  add(time: number, count = 1): void {
    const start = time - (time % this.#width);
    this.#counts.set(start, (this.#counts.get(start) ?? 0) + count);
    if (this.#counts.size <= MOST_BUCKETS) return;
    this.#width *= 2;
    this.retime((same) => same);
  }

  merge(other: Histogram): void {
    for (const [start, count] of other.#counts) this.add(start, count);
  }

  retime(convert: (time: number) => number): void {
    const old = this.#counts;
    this.#counts = new Map();
    for (const [start, count] of old) this.add(convert(start), count);
  }

  countSince(time: number): number {
    let total = 0;
    for (const [start, count] of this.#counts) if (start + this.#width > time) total += count;
    return total;
  }

  *buckets(): Generator<{ start: number; width: number; count: number }> {
    for (const [start, count] of this.#counts) yield { start, width: this.#width, count };
  }
}
