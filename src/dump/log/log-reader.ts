import { excerpt } from '../excerpt.ts';
import type { Log } from '../model.ts';
import { isYearless } from '../time.ts';
import { Block } from './block.ts';
import { peelHeader } from './grammar.ts';
import { Histogram } from './histogram.ts';
import type { ScannedBlock } from './scan-block.ts';
import { Tallies, type Sighting } from './tallies.ts';
import type { Wordings } from './wordings.ts';

/** How much of a log is kept: its distinct records, and its last lines whatever they say. */
export interface Depth {
  tallies: number;
  lastLines: number;
}

/** A pod's status tells whether its errors are over. Of any other log, only the calm lines at its end can. */
export const DEPTHS = {
  container: { tallies: 256, lastLines: 8 },
  other: { tallies: 1024, lastLines: 1000 },
} satisfies Record<string, Depth>;

const LONGEST_MATCHED = 6000;
const LONGEST_UNMATCHED = 1500;
/** A record up to this length is not cut until the log ends, as a later one may yet take its place. */
const LONGEST_UNCUT = 16_000;

/** All that is kept of a log. */
export interface LogSummary extends Pick<Log, 'errorTimes' | 'length' | 'lastSeen' | 'lastLocal'> {
  tallies: Tallies;
  lines: number;
  hasNul: boolean;
  hasInvalidText: boolean;
}

/** Takes a log's blocks in order. The bytes are valid only during the call. */
export type ReadBlock = (bytes: Buffer, isLast: boolean) => void;

/** Reads one log block by block, and keeps tallies of its signature hits, its errors and its last lines. */
export class LogReader {
  readonly summary: LogSummary;
  readonly #wordings: Wordings;
  readonly #depth: Depth;

  constructor(wordings: Wordings, depth: Depth) {
    this.#wordings = wordings;
    this.#depth = depth;
    this.summary = {
      tallies: new Tallies(depth.tallies),
      errorTimes: new Histogram(),
      lines: 0,
      length: 0,
      lastSeen: undefined,
      lastLocal: undefined,
      hasNul: false,
      hasInvalidText: false,
    };
  }

  read({ bytes, hits, hasNul, hasControls, hasInvalidText }: ScannedBlock, isLast: boolean): void {
    const { summary } = this;
    const block = new Block(bytes, hasControls);
    summary.hasNul ||= hasNul;
    summary.hasInvalidText ||= hasInvalidText;
    hits.push(block.length, 0);
    const lastLines = isLast ? block.linesBack(block.length, this.#depth.lastLines) : block.length;
    let hit = 0;
    for (let start = 0; start < block.length;) {
      const lineEnd = block.lineEnd(start);
      // A script's trace says nothing of how far its program got.
      if (!block.isTrace(start)) summary.length += 1;
      const isWanted = start >= lastLines;
      const isTrouble = block.mayBeTrouble(start, lineEnd);
      if (!isWanted && !isTrouble && (hits[hit] ?? 0) >= lineEnd) {
        summary.lines += 1;
        start = lineEnd + 1;
        continue;
      }
      const { carried, end, lines } = block.readRecord(start, lineEnd);
      const literals: number[] = [];
      for (; (hits[hit] ?? end) < end; hit += 2) literals.push(hits[hit + 1] ?? 0);
      const headed = peelHeader(carried.body, carried.time);
      const wording = this.#wordings.recall(block.hashBefore(end, headed.rest.length), headed, carried.node, literals);
      const level = headed.level ?? wording.level;
      const time = headed.time ?? wording.time;
      const trouble = level === undefined ? isTrouble : level !== 'info';
      const line = summary.lines + 1;
      const isLocal = headed.isLocal === true || (time !== undefined && isYearless(time));
      this.#tally(
        {
          wording,
          level,
          time,
          isLocal,
          unit: carried.unit,
          trouble,
          line,
          position: summary.length,
          offset: start,
          context: undefined,
        },
        isWanted,
      );
      summary.lines += lines;
      start = end + 1;
    }
    this.#keepLatest(block, isLast);
  }

  #tally(sighting: Sighting, isWanted: boolean): void {
    const { summary } = this;
    const { time, isLocal, trouble, wording } = sighting;
    if (time !== undefined && isLocal) summary.lastLocal = Math.max(summary.lastLocal ?? time, time);
    else if (time !== undefined) summary.lastSeen = Math.max(summary.lastSeen ?? time, time);
    if (trouble && time !== undefined) summary.errorTimes.add(time);
    if ((trouble || isWanted || wording.matched) && wording.message.trim() !== '') summary.tallies.add(sighting);
  }

  // Only the sightings that outlive their block pay for context, and for masking where they must be cut.
  #keepLatest(block: Block, isLast: boolean): void {
    const { summary } = this;
    if (isLast) summary.tallies.trim(this.#depth.tallies);
    for (const { latest } of summary.tallies.values()) {
      latest.context ??= block.contextAt(latest.offset, latest.line);
      if (isLast || latest.wording.text.length > LONGEST_UNCUT) shorten(latest);
    }
  }
}

function shorten(sighting: Sighting): void {
  const { wording, unit } = sighting;
  const { text, message, matched } = wording;
  const longest = matched ? LONGEST_MATCHED : LONGEST_UNMATCHED;
  if (text.length <= longest) return;
  const brief = excerpt(message, longest, matched?.focus);
  const focus = matched?.focus ?? brief.slice(0, LONGEST_UNMATCHED / 2);
  // A clone shares no text with the long line, and so lets it go.
  const short = {
    ...wording,
    text: matched && text === message ? brief : excerpt(text, longest, focus),
    message: brief,
  };
  Object.assign(sighting, structuredClone({ wording: short, unit }));
}
