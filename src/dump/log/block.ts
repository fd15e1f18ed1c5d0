import { CONTEXT_LINES, CONTEXT_WIDTH, cutBetweenWords } from '../excerpt.ts';
import type { ContextLine } from '../model.ts';
import { CARRIER_PATTERN, peelCarrier } from './carrier.ts';
import { joinFragments } from './cri.ts';
import { hasHeader, parseStatement, startsPanic, stripColour } from './grammar.ts';
import type { Sighting } from './tallies.ts';

const QUIET = new RegExp(
  String.raw`${CARRIER_PATTERN}(?:I\d{4} |\{"level":"(?:info|debug|Level)|(?:time="[^"\n]*" |ts=\S+ (?:caller=\S+ )?)?level=(?:info|debug)|[^\t\n]{0,40}\t(?:INFO|DEBUG)\t|\S+\|(?:INFO|DBG)\||Trace\[|[ \t\n])`,
  'y',
);
const LOUD = new RegExp(String.raw`${CARRIER_PATTERN}[EWF]\d{4} `, 'y');
const TROUBLE =
  /err|fail|fatal|panic|warn|crit|emer|alert|denied|refused|unable|cannot|can't|could not|couldn't|invalid|not found|no such|timed out|timeout|forbidden|unauthori|exception|traceback|killed|no space|out of memory|unknown|unrecogni/i;
const TROUBLE_REACH = 600;
const MOST_RECORD_LINES = 60;

/** Whole lines of a log, which are decoded only on request. Offsets are in bytes. */
export class Block {
  readonly bytes: Buffer;
  readonly length: number;
  // One character per byte, so that patterns run on it and offsets agree.
  readonly #latin1: string;

  constructor(bytes: Buffer) {
    const raw = bytes.toString('latin1');
    this.#latin1 = joinFragments(raw);
    this.bytes = this.#latin1 === raw ? bytes : Buffer.from(this.#latin1, 'latin1');
    this.length = this.bytes.length;
  }

  lineEnd(start: number): number {
    const end = this.#latin1.indexOf('\n', start);
    return end < 0 ? this.length : end;
  }

  /** Where the line `count` lines before the one at `start` begins, or 0. */
  linesBack(start: number, count: number): number {
    let offset = start;
    for (let left = count; left > 0 && offset > 0; left -= 1) {
      offset = offset < 2 ? 0 : this.#latin1.lastIndexOf('\n', offset - 2) + 1;
    }
    return offset;
  }

  /** Whether a line may be an error or a warning, judged without decoding it. */
  mayBeTrouble(start: number, end: number): boolean {
    QUIET.lastIndex = LOUD.lastIndex = start;
    if (QUIET.test(this.#latin1)) return false;
    return LOUD.test(this.#latin1) || TROUBLE.test(this.#latin1.slice(start, Math.min(end, start + TROUBLE_REACH)));
  }

  /** Decodes the record that starts at a line, with the lines that go on with it. */
  readRecord(start: number, line: number): { sighting: Sighting; end: number; lines: number } {
    let end = this.lineEnd(start);
    const first = peelCarrier(this.#decode(start, end));
    const isStack = startsPanic(first.body);
    const canGoOn = isStack || hasHeader(first.body);
    let { body } = first;
    let lines = 1;
    while (canGoOn && lines < MOST_RECORD_LINES && end + 1 < this.length) {
      const opensList = body.endsWith(':') || body.endsWith('}');
      if (!isStack && !opensList && !this.#isIndented(end + 1)) break;
      const nextEnd = this.lineEnd(end + 1);
      const next = peelCarrier(this.#decode(end + 1, nextEnd));
      const isIndented = /^[ \t]/.test(next.body);
      if (hasHeader(next.body) || (next.unit !== undefined && next.unit !== first.unit)) break;
      if (!isStack && !isIndented && !body.endsWith(':') && !next.body.startsWith('{')) break;
      body += `\n${next.body}`;
      end = nextEnd;
      lines += 1;
    }
    const statement = parseStatement(body);
    const sighting: Sighting = { ...statement, time: first.time ?? statement.time, line, offset: start };
    sighting.node = first.node;
    sighting.unit = first.unit;
    return { sighting, end, lines };
  }

  contextAt(start: number, line: number): ContextLine[] {
    const context: ContextLine[] = [];
    let offset = start;
    let number = line;
    for (; number > line - CONTEXT_LINES && offset > 0; number -= 1) offset = this.linesBack(offset, 1);
    for (; number <= line + CONTEXT_LINES && offset < this.length; number += 1) {
      const end = this.lineEnd(offset);
      const text = cutBetweenWords(this.#decode(offset, Math.min(end, offset + CONTEXT_WIDTH + 1), end));
      if (text.trim()) context.push({ line: number, text });
      offset = end + 1;
    }
    return context;
  }

  // Colour codes and wide characters shorten a line, so one that was cut is padded to show it.
  #decode(start: number, end: number, lineEnd = end): string {
    const text = stripColour(this.bytes.toString('utf8', start, end));
    return end < lineEnd ? text.padEnd(CONTEXT_WIDTH + 1, '…') : text;
  }

  #isIndented(start: number): boolean {
    INDENTED.lastIndex = start;
    return INDENTED.test(this.#latin1);
  }
}

const INDENTED = new RegExp(String.raw`${CARRIER_PATTERN}[ \t]`, 'y');
