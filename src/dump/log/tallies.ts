import { sumBy } from 'es-toolkit';
import type { Level } from '../model.ts';
import type { Context } from './context.ts';
import { Histogram } from './histogram.ts';
import type { Wording } from './wordings.ts';

/** A decoded statement and where it stands. */
export interface Occurrence {
  wording: Wording;
  level?: Level;
  time?: number;
  isLocal: boolean;
  unit?: string;
  trouble: boolean;
  line: number;
  /** Its number among the log's statements. */
  position: number;
  /** Its offset in its block. */
  offset: number;
  /** Taken when it outlives its block. */
  context?: Context;
}

/** Log statements that are alike, and the latest of them. */
export interface Tally {
  latest: Occurrence;
  count: number;
  firstSeen?: number;
  firstPosition: number;
  times: Histogram;
}

/** The tallies of one log, in bounded memory. */
export class Tallies {
  /** Errors and warnings whose tallies were dropped. */
  overflow: number;
  readonly most: number;
  #byKey: Map<string, Tally>;

  constructor(most: number, tallies: readonly Tally[] = [], overflow = 0) {
    this.most = most;
    this.#byKey = new Map(tallies.map((tally) => [keyOf(tally.latest), tally]));
    this.overflow = overflow;
  }

  values(): IterableIterator<Tally> {
    return this.#byKey.values();
  }

  get size(): number {
    return this.#byKey.size;
  }

  add(occurrence: Occurrence): void {
    const key = keyOf(occurrence);
    let tally = this.#byKey.get(key);
    if (!tally) {
      if (this.#byKey.size >= 4 * this.most) this.trim(this.most);
      tally = {
        latest: occurrence,
        count: 0,
        firstSeen: undefined,
        firstPosition: occurrence.position,
        times: new Histogram(),
      };
      this.#byKey.set(key, tally);
    }
    const { time } = occurrence;
    tally.count += 1;
    const isOlder = time !== undefined && time < (tally.latest.time ?? time);
    if (!isOlder) tally.latest = occurrence;
    if (time === undefined) return;
    tally.firstSeen = Math.min(tally.firstSeen ?? time, time);
    tally.times.add(time);
  }

  /**
   * Keeps one tally per group, the newest, and the most frequent errors. The others join those, or
   * overflow. Returns the errors that overflowed.
   */
  trim(most: number): Tally[] {
    const dropped: Tally[] = [];
    if (this.#byKey.size <= most) return dropped;
    const newest = [...this.#byKey.values()].sort((a, b) => b.latest.line - a.latest.line);
    const survivors = new Map<string, Tally>();
    for (const tally of newest) {
      const { matched, group } = tally.latest.wording;
      if (matched && survivors.size < most / 2 && !survivors.has(group)) survivors.set(group, tally);
    }
    const kept = new Set([...survivors.values(), ...newest.slice(0, most / 4)]);
    const weight = ({ latest, count }: Tally): number => (latest.trouble ? count : 0);
    for (const tally of newest.toSorted((a, b) => weight(b) - weight(a))) if (kept.size < most) kept.add(tally);

    const all = this.#byKey;
    this.#byKey = new Map();
    for (const [key, tally] of all) {
      const { matched, group } = tally.latest.wording;
      const survivor = kept.has(tally) ? tally : matched && survivors.get(group);
      if (survivor === tally) this.#byKey.set(key, tally);
      else if (survivor) absorb(survivor, tally);
      else if (tally.latest.trouble) dropped.push(tally);
    }
    this.overflow += sumBy(dropped, ({ count }) => count);
    return dropped;
  }
}

function keyOf({ unit, wording }: Occurrence): string {
  return unit === undefined ? wording.key : `${unit}|${wording.key}`;
}

function absorb(survivor: Tally, other: Tally): void {
  survivor.count += other.count;
  survivor.firstPosition = Math.min(survivor.firstPosition, other.firstPosition);
  survivor.times.merge(other.times);
  if (other.firstSeen !== undefined) survivor.firstSeen = Math.min(survivor.firstSeen ?? Infinity, other.firstSeen);
}
