import { isUtf8 } from 'node:buffer';
import { detach, excerpt } from '../excerpt.ts';
import { templateOf } from '../template.ts';
import { Block } from './block.ts';
import { Blocks } from './blocks.ts';
import { Histogram } from './histogram.ts';
import type { Sieve } from './sieve.ts';
import { Tallies, type Sighting } from './tallies.ts';

export const TALLIES_PER_LOG = 256;
const LAST_LINES = 8;
/** A short text is decoded whole, since its calm lines show whether an error recovered. */
export const SHORT_TEXT_LINES = 1000;
const LONGEST_MATCHED = 6000;
const LONGEST_UNMATCHED = 1500;

/** Reads one log as a stream, and keeps tallies of its signature hits, its errors and its last lines. */
export class LogReader {
  readonly tallies: Tallies;
  readonly errorTimes = new Histogram();
  lines = 0;
  lastSeen: number | undefined;
  hasNul = false;
  hasInvalidText = false;
  readonly #blocks: Blocks;
  readonly #sieve: Sieve;
  readonly #whole: boolean;
  #ended = false;

  constructor(sieve: Sieve, lineBytes: number, whole = false) {
    this.#sieve = sieve;
    this.#whole = whole;
    this.tallies = new Tallies(whole ? SHORT_TEXT_LINES : TALLIES_PER_LOG);
    this.#blocks = new Blocks(lineBytes, (bytes) => this.#read(bytes));
  }

  get overlongLines(): number {
    return this.#blocks.overlong;
  }

  write(chunk: Buffer): void {
    this.#blocks.write(chunk);
  }

  end(): void {
    this.#ended = true;
    this.#blocks.end();
  }

  #read(bytes: Buffer): void {
    const block = new Block(bytes);
    this.hasNul ||= bytes.includes(0);
    this.hasInvalidText ||= !isUtf8(block.bytes);
    const hits = this.#sieve.scan(block.bytes);
    const lastLines = this.#whole ? 0 : this.#ended ? block.linesBack(block.length, LAST_LINES) : Infinity;
    let hit = 0;
    for (let start = 0; start < block.length;) {
      const lineEnd = block.lineEnd(start);
      const isWanted = start >= lastLines;
      const isTrouble = block.mayBeTrouble(start, lineEnd);
      if (!isWanted && !isTrouble && !((hits[hit] ?? Infinity) < lineEnd)) {
        this.lines += 1;
        start = lineEnd + 1;
        continue;
      }
      const { sighting, end, lines } = block.readRecord(start, this.lines + 1);
      const literals: number[] = [];
      for (; (hits[hit] ?? Infinity) < end; hit += 2) literals.push(hits[hit + 1] ?? 0);
      if (literals.length > 0) sighting.sifted = this.#sieve.sift(sighting.text, literals);
      this.#tally(sighting, isWanted, isTrouble);
      this.lines += lines;
      start = end + 1;
    }
    for (const { latest } of this.tallies.values()) if (latest.offset !== undefined) keep(latest, latest.offset, block);
  }

  #tally(sighting: Sighting, isWanted: boolean, isTrouble: boolean): void {
    const { time, level, message } = sighting;
    if (time !== undefined) this.lastSeen = Math.max(this.lastSeen ?? time, time);
    const isError = level === undefined ? isTrouble : level !== 'info';
    sighting.trouble = isError;
    if (isError && time !== undefined) this.errorTimes.add(time);
    if (!(isError || isWanted || sighting.sifted) || message.trim() === '') return;
    this.tallies.add(sighting, this.#whole ? message : templateOf(message));
  }
}

// Only the sightings that outlive their block pay for context, and for masking where they must be cut.
function keep(sighting: Sighting, offset: number, block: Block): void {
  sighting.context = block.contextAt(offset, sighting.line);
  sighting.offset = undefined;
  const longest = sighting.sifted ? LONGEST_MATCHED : LONGEST_UNMATCHED;
  if (sighting.text.length <= longest) return;
  const { text, message, about, sifted } = sighting;
  sighting.message = detach(excerpt(message, longest, sifted?.focus));
  sighting.text = detach(excerpt(text, longest, sifted?.focus ?? sighting.message.slice(0, LONGEST_UNMATCHED / 2)));
  Object.assign(sighting, structuredClone({ about, sifted, node: sighting.node, unit: sighting.unit }));
}
