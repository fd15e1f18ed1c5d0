import { isUtf8 } from 'node:buffer';
import { excerpt } from '../excerpt.ts';
import { Block } from './block.ts';
import { Blocks } from './blocks.ts';
import { peelHeader } from './grammar.ts';
import { Histogram } from './histogram.ts';
import type { Sieve } from './sieve.ts';
import { Tallies, type Sighting } from './tallies.ts';
import type { Wordings } from './wordings.ts';

export const TALLIES_PER_LOG = 256;
const LAST_LINES = 8;
/** A short text is decoded whole, since its calm lines show whether an error recovered. */
export const SHORT_TEXT_LINES = 1000;
const LONGEST_MATCHED = 6000;
const LONGEST_UNMATCHED = 1500;
/** A record up to this length is not cut until the log ends, as a later one may yet take its place. */
const LONGEST_UNCUT = 16_000;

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
  readonly #wordings: Wordings;
  readonly #whole: boolean;
  #ended = false;
  #mostTallies = Infinity;

  constructor(sieve: Sieve, wordings: Wordings, lineBytes: number, whole = false) {
    this.#wordings = wordings;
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

  /** `mostTallies` is how many to keep. */
  end(mostTallies: number): void {
    this.#ended = true;
    this.#mostTallies = mostTallies;
    this.#blocks.end();
  }

  #read(bytes: Buffer): void {
    const block = new Block(bytes);
    this.hasNul ||= block.hasNul;
    this.hasInvalidText ||= !isUtf8(block.bytes);
    const hits = this.#sieve.scan(block.bytes);
    hits.push(block.length, 0);
    const lastLines = this.#whole ? 0 : this.#ended ? block.linesBack(block.length, LAST_LINES) : block.length;
    let hit = 0;
    for (let start = 0; start < block.length;) {
      const lineEnd = block.lineEnd(start);
      const isWanted = start >= lastLines;
      const isTrouble = block.mayBeTrouble(start, lineEnd);
      if (!isWanted && !isTrouble && (hits[hit] ?? 0) >= lineEnd) {
        this.lines += 1;
        start = lineEnd + 1;
        continue;
      }
      const { carried, end, lines } = block.readRecord(start, lineEnd);
      const literals: number[] = [];
      for (; (hits[hit] ?? end) < end; hit += 2) literals.push(hits[hit + 1] ?? 0);
      const headed = peelHeader(carried.body, carried.time);
      const wording = this.#whole
        ? this.#wordings.read(headed, carried.node, literals, (message) => message)
        : this.#wordings.recall(block.hashBefore(end, headed.rest.length), headed, carried.node, literals);
      const level = headed.level ?? wording.level;
      const time = headed.time ?? wording.time;
      const trouble = level === undefined ? isTrouble : level !== 'info';
      const line = this.lines + 1;
      this.#tally(
        { wording, level, time, unit: carried.unit, trouble, line, offset: start, context: undefined },
        isWanted,
      );
      this.lines += lines;
      start = end + 1;
    }
    this.#keepLatest(block);
  }

  #tally(sighting: Sighting, isWanted: boolean): void {
    const { time, trouble, wording } = sighting;
    if (time !== undefined) this.lastSeen = Math.max(this.lastSeen ?? time, time);
    if (trouble && time !== undefined) this.errorTimes.add(time);
    if ((trouble || isWanted || wording.sifted) && wording.message.trim() !== '') this.tallies.add(sighting);
  }

  // Only the sightings that outlive their block pay for context, and for masking where they must be cut.
  #keepLatest(block: Block): void {
    this.tallies.trim(this.#mostTallies);
    for (const { latest } of this.tallies.values()) {
      latest.context ??= block.contextAt(latest.offset, latest.line);
      if (this.#ended || latest.wording.text.length > LONGEST_UNCUT) shorten(latest);
    }
  }
}

function shorten(sighting: Sighting): void {
  const { wording, unit } = sighting;
  const { text, message, sifted } = wording;
  const longest = sifted ? LONGEST_MATCHED : LONGEST_UNMATCHED;
  if (text.length <= longest) return;
  const brief = excerpt(message, longest, sifted?.focus);
  const focus = sifted?.focus ?? brief.slice(0, LONGEST_UNMATCHED / 2);
  // A clone shares no text with the long line, and so lets it go.
  const short = {
    ...wording,
    text: sifted && text === message ? brief : excerpt(text, longest, focus),
    message: brief,
  };
  Object.assign(sighting, structuredClone({ wording: short, unit }));
}
