import type { ContextLine, ObjectRef } from '../model.ts';
import type { Statement } from './grammar.ts';
import { Histogram } from './histogram.ts';
import type { Sifted } from './sieve.ts';

/** A decoded record and where it stands. */
export interface Sighting extends Statement {
  line: number;
  node?: string;
  unit?: string;
  sifted?: Sifted;
  trouble?: boolean;
  /** Its offset in the current block, until its context has been taken. */
  offset?: number;
  context?: ContextLine[];
}

/** Log records that are alike, and the latest of them. */
export interface Tally {
  latest: Sighting;
  /** The template that they share; in a short text, the message itself. */
  likeness: string;
  count: number;
  firstSeen?: number;
  times: Histogram;
}

/** The tallies of one log, in bounded memory. */
export class Tallies {
  /** Records whose tallies were dropped. */
  overflow = 0;
  #byKey = new Map<string, Tally>();
  readonly #most: number;

  constructor(most: number) {
    this.#most = most;
  }

  values(): IterableIterator<Tally> {
    return this.#byKey.values();
  }

  get size(): number {
    return this.#byKey.size;
  }

  add(sighting: Sighting, likeness: string): void {
    const key = `${subjectKey(sighting)}|${sighting.sifted?.captures ?? ''}|${likeness}`;
    let tally = this.#byKey.get(key);
    if (!tally) {
      if (this.#byKey.size >= 4 * this.#most) this.trim(this.#most);
      tally = { latest: sighting, likeness, count: 0, times: new Histogram() };
      this.#byKey.set(key, tally);
    }
    const { time } = sighting;
    tally.count += 1;
    if (!(time !== undefined && time < (tally.latest.time ?? time))) tally.latest = sighting;
    if (time === undefined) return;
    tally.firstSeen = Math.min(tally.firstSeen ?? time, time);
    tally.times.add(time);
  }

  /** Keeps one tally per clause and subject, the newest and the most frequent. The others join those, or overflow. */
  trim(most: number): void {
    if (this.#byKey.size <= most) return;
    const newest = [...this.#byKey.values()].sort((a, b) => b.latest.line - a.latest.line);
    const heirs = new Map<string, Tally>();
    for (const tally of newest) {
      const key = tally.latest.sifted && subjectKey(tally.latest);
      if (key && !heirs.has(key) && heirs.size < most / 2) heirs.set(key, tally);
    }
    const kept = new Set([...heirs.values(), ...newest.slice(0, most / 4)]);
    for (const tally of newest.toSorted((a, b) => b.count - a.count)) if (kept.size < most) kept.add(tally);

    for (const [key, tally] of this.#byKey) {
      if (kept.has(tally)) continue;
      this.#byKey.delete(key);
      const heir = tally.latest.sifted && heirs.get(subjectKey(tally.latest));
      if (heir) absorb(heir, tally);
      else this.overflow += tally.count;
    }
  }
}

function subjectKey({ about, node, sifted }: Sighting): string {
  return `${sifted?.clauses ?? ''}|${node ?? ''}|${about ? refKey(about) : ''}`;
}

function refKey({ kind, namespace, name }: ObjectRef): string {
  return `${kind}/${namespace}/${name}`;
}

function absorb(heir: Tally, other: Tally): void {
  heir.count += other.count;
  heir.times.merge(other.times);
  if (other.firstSeen !== undefined) heir.firstSeen = Math.min(heir.firstSeen ?? Infinity, other.firstSeen);
}
