import { sumBy } from 'es-toolkit';
import type { Level } from '../model.ts';
import type { Context } from './context.ts';
import { Histogram } from './histogram.ts';
import type { Wording } from './wordings.ts';

/** A decoded record and where it stands. */
export interface Sighting {
  wording: Wording;
  level?: Level;
  time?: number;
  isLocal: boolean;
  unit?: string;
  trouble: boolean;
  line: number;
  /** Its number among the log's records. */
  position: number;
  /** Its offset in its block. */
  offset: number;
  /** Taken when it outlives its block. */
  context?: Context;
}

/** Log records that are alike, and the latest of them. */
export interface Tally {
  latest: Sighting;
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

  add(sighting: Sighting): void {
    const key = keyOf(sighting);
    let tally = this.#byKey.get(key);
    if (!tally) {
      if (this.#byKey.size >= 4 * this.most) this.trim(this.most);
      tally = {
        latest: sighting,
        count: 0,
        firstSeen: undefined,
        firstPosition: sighting.position,
        times: new Histogram(),
      };
      this.#byKey.set(key, tally);
    }
    const { time } = sighting;
    tally.count += 1;
    if (!(time !== undefined && time < (tally.latest.time ?? time))) tally.latest = sighting;
    if (time === undefined) return;
    tally.firstSeen = Math.min(tally.firstSeen ?? time, time);
    tally.times.add(time);
  }

  /**
   * Keeps one tally per clause and subject, the newest, and the most frequent errors. The others join those, or
   * overflow. Returns the errors that overflowed.
   */
  trim(most: number): Tally[] {
    const dropped: Tally[] = [];
    if (this.#byKey.size <= most) return dropped;
    const newest = [...this.#byKey.values()].sort((a, b) => b.latest.line - a.latest.line);
    const heirs = new Map<string, Tally>();
    for (const tally of newest) {
      const { matched, subject } = tally.latest.wording;
      if (matched && heirs.size < most / 2 && !heirs.has(subject)) heirs.set(subject, tally);
    }
    const kept = new Set([...heirs.values(), ...newest.slice(0, most / 4)]);
    const weight = ({ latest, count }: Tally): number => (latest.trouble ? count : 0);
    for (const tally of newest.toSorted((a, b) => weight(b) - weight(a))) if (kept.size < most) kept.add(tally);

    const all = this.#byKey;
    this.#byKey = new Map();
    for (const [key, tally] of all) {
      const { matched, subject } = tally.latest.wording;
      const heir = kept.has(tally) ? tally : matched && heirs.get(subject);
      if (heir === tally) this.#byKey.set(key, tally);
      else if (heir) absorb(heir, tally);
      else if (tally.latest.trouble) dropped.push(tally);
    }
    this.overflow += sumBy(dropped, ({ count }) => count);
    return dropped;
  }
}

function keyOf({ unit, wording }: Sighting): string {
  return unit === undefined ? wording.key : `${unit}|${wording.key}`;
}

function absorb(heir: Tally, other: Tally): void {
  heir.count += other.count;
  heir.firstPosition = Math.min(heir.firstPosition, other.firstPosition);
  heir.times.merge(other.times);
  if (other.firstSeen !== undefined) heir.firstSeen = Math.min(heir.firstSeen ?? Infinity, other.firstSeen);
}
