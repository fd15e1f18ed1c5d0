import { excerpt } from '../excerpt.ts';
import type { Log } from '../model.ts';
import { isYearless } from '../time.ts';
import { Block } from './block.ts';
import { splitHeader } from './grammar.ts';
import { Histogram } from './histogram.ts';
import type { ScannedBlock } from './scan-block.ts';
import { Tallies, type Occurrence } from './tallies.ts';
import type { Wordings } from './wordings.ts';

/** How much of a log is kept: its tallies, and its last lines whatever they say. */
export interface Retention {
  tallies: number;
  lastLines: number;
}

/** A pod's status tells whether its errors are over. Of any other log, only the calm lines at its end can. */
export const RETENTION = {
  container: { tallies: 256, lastLines: 8 },
  other: { tallies: 1024, lastLines: 1000 },
} satisfies Record<string, Retention>;

const LONGEST_MATCHED = 6000;
const LONGEST_UNMATCHED = 1500;
/** A statement up to this length is not cut until the log ends, as a later one may yet take its place. */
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
  readonly #retention: Retention;

  constructor(wordings: Wordings, retention: Retention) {
    this.#wordings = wordings;
    this.#retention = retention;
    this.summary = {
      tallies: new Tallies(retention.tallies),
      errorTimes: new Histogram(),
      lines: 0,
      length: 0,
      lastSeen: undefined,
      lastLocal: undefined,
      hasNul: false,
      hasInvalidText: false,
    };
  }

  read({ bytes, literalsFound, hasNul, hasControls, hasInvalidText }: ScannedBlock, isLast: boolean): void {
    const { summary } = this;
    const block = new Block(bytes, hasControls);
    summary.hasNul ||= hasNul;
    summary.hasInvalidText ||= hasInvalidText;
    // A sentinel, so that the loop needs no bounds check.
    literalsFound.push(block.length, 0);
    const tailStart = isLast ? block.linesBack(block.length, this.#retention.lastLines) : block.length;
    let next = 0;
    for (let start = 0; start < block.length;) {
      const lineEnd = block.lineEnd(start);
      // A script's trace says nothing of how far its program got.
      if (!block.isTrace(start)) summary.length += 1;
      const isInTail = start >= tailStart;
      const isTrouble = block.mayBeTrouble(start, lineEnd);
      if (!isInTail && !isTrouble && (literalsFound[next] ?? 0) >= lineEnd) {
        summary.lines += 1;
        start = lineEnd + 1;
        continue;
      }
      const { unprefixed, end, lines } = block.readStatement(start, lineEnd);
      const literals: number[] = [];
      for (; (literalsFound[next] ?? end) < end; next += 2) literals.push(literalsFound[next + 1] ?? 0);
      const split = splitHeader(unprefixed.body, unprefixed.time);
      const wording = this.#wordings.parse(block.hashBefore(end, split.rest.length), split, unprefixed.node, literals);
      const level = split.level ?? wording.level;
      const time = split.time ?? wording.time;
      const trouble = level === undefined ? isTrouble : level !== 'info';
      const line = summary.lines + 1;
      const isLocal = split.isLocal === true || (time !== undefined && isYearless(time));
      this.#tally(
        {
          wording,
          level,
          time,
          isLocal,
          unit: unprefixed.unit,
          trouble,
          line,
          position: summary.length,
          offset: start,
          context: undefined,
        },
        isInTail,
      );
      summary.lines += lines;
      start = end + 1;
    }
    this.#detachFromBlock(block, isLast);
  }

  #tally(occurrence: Occurrence, isInTail: boolean): void {
    const { summary } = this;
    const { time, isLocal, trouble, wording } = occurrence;
    if (time !== undefined && isLocal) summary.lastLocal = Math.max(summary.lastLocal ?? time, time);
    else if (time !== undefined) summary.lastSeen = Math.max(summary.lastSeen ?? time, time);
    if (trouble && time !== undefined) summary.errorTimes.add(time);
    if ((trouble || isInTail || wording.matched) && wording.message.trim() !== '') summary.tallies.add(occurrence);
  }

  // Only the occurrences that outlive their block pay for context, and for masking where they must be cut.
  #detachFromBlock(block: Block, isLast: boolean): void {
    const { summary } = this;
    if (isLast) summary.tallies.trim(this.#retention.tallies);
    for (const { latest } of summary.tallies.values()) {
      latest.context ??= block.contextAt(latest.offset, latest.line);
      if (isLast || latest.wording.text.length > LONGEST_UNCUT) shorten(latest);
    }
  }
}

function shorten(occurrence: Occurrence): void {
  const { wording, unit } = occurrence;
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
  Object.assign(occurrence, structuredClone({ wording: short, unit }));
}
