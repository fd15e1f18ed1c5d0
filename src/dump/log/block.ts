import { CONTEXT_LINES } from '../excerpt.ts';
import { NEWLINE } from './block-splitter.ts';
import { bodyStart, stripPrefix, type Unprefixed } from './line-prefix.ts';
import { Context } from './context.ts';
import { continuationOf, isFrame, isLoggedByLine, isThrown, mayGoOn } from './continuation.ts';
import { stripColour, USUAL_HEADER } from './grammar.ts';
import { hasKubeletPrefix, KUBELET_PREFIX_LENGTH, kubeletTime } from './kubelet-prefix.ts';

const QUIET =
  /I\d{4} |\{"level":"(?:info|debug|Level)|(?:time="[^"\n]*" |ts=\S+ (?:caller=\S+ )?)?level=(?:info|debug)(?! msg="?[EF]\d{4} )|[^\t\n]{0,40}\t(?:INFO|DEBUG)\t|\S+\|(?:INFO|DBG)\||Trace\[|[ \t\n]/y;
const LOUD = /[EWF]\d{4} /y;
const TROUBLE =
  /err|fail|fatal|panic|warn|crit|emer|alert|denied|refused|unable|cannot|can't|could not|couldn't|invalid|not found|no such|timed out|timeout|forbidden|unauthori|exception|traceback|killed|no space|out of memory|unknown|unrecogni|[EWF]\d{4} \d\d:/i;
const TROUBLE_REACH = 600;
const PLUS = 0x2b;
const SPACE = 0x20;
const MOST_STATEMENT_LINES = 60;
/** Of each exception in a chain. More would push its cause out of a quote. */
const MOST_FRAMES = 2;
// V8 frees strings of this size at no cost, whereas those of a whole block would keep its full collector running.
const WINDOW_BYTES = 64 << 10;

/** Whole lines of a log, which are decoded only on request. Offsets are in bytes. */
export class Block {
  readonly bytes: Buffer;
  readonly length: number;
  readonly #view: DataView;
  readonly #hasControls: boolean;
  // The lines being walked, one character per byte, so that patterns run on them and offsets agree.
  #window = '';
  #windowStart = 0;
  #lastPrefixed = -1;

  constructor(bytes: Buffer, hasControls: boolean) {
    this.bytes = bytes;
    this.length = this.bytes.length;
    this.#view = new DataView(this.bytes.buffer, this.bytes.byteOffset, this.length);
    this.#hasControls = hasControls;
  }

  lineEnd(start: number): number {
    const at = this.#inWindow(start);
    const end = this.#window.indexOf('\n', at);
    return end < 0 ? this.length : this.#windowStart + end;
  }

  /** Where the line `count` lines before the one at `start` begins, or 0. */
  linesBack(start: number, count: number): number {
    let offset = start;
    for (let left = count; left > 0 && offset > 0; left -= 1) {
      offset = offset < 2 ? 0 : this.bytes.lastIndexOf(NEWLINE, offset - 2) + 1;
    }
    return offset;
  }

  /** Whether a line may be an error or a warning, judged without decoding it. */
  mayBeTrouble(start: number, end: number): boolean {
    const from = this.#inWindow(start);
    const to = from + end - start;
    const text = this.#window;
    const body = bodyStart(text, from, to);
    QUIET.lastIndex = LOUD.lastIndex = body;
    if (text[body] !== 'I' && LOUD.test(text)) return true;
    return !QUIET.test(text) && TROUBLE.test(text.slice(from, Math.min(to, from + TROUBLE_REACH)));
  }

  /** Decodes the statement that starts at a line, with the lines that go on with it. */
  readStatement(start: number, lineEnd: number): { unprefixed: Unprefixed; end: number; lines: number } {
    let end = lineEnd;
    const first = this.#unprefixed(start, end);
    if (this.#startsStatement(end + 1) && !isLoggedByLine(first.body)) return { unprefixed: first, end, lines: 1 };
    const kept = [first.body];
    let last = first.body;
    let frames = 0;
    let hasThrown = false;
    let lines = 1;
    while (end + 1 < this.length && (mayGoOn(first.body, last) || this.#startsAsRest(end + 1))) {
      const nextEnd = this.lineEnd(end + 1);
      const next = this.#unprefixed(end + 1, nextEnd);
      const isOfSameUnit = next.unit === undefined || next.unit === first.unit;
      const more = isOfSameUnit ? continuationOf(first.body, last, next.body, hasThrown) : undefined;
      // Past the limit only a stack goes on, since anything else may hold errors of its own.
      if (more === undefined || (kept.length >= MOST_STATEMENT_LINES && !/^\t|\)$|^$/.test(more))) break;
      frames = isFrame(more) ? frames + 1 : 0;
      if (frames <= MOST_FRAMES && kept.length < MOST_STATEMENT_LINES) kept.push(more);
      hasThrown ||= isThrown(more);
      last = more;
      end = nextEnd;
      lines += 1;
    }
    const body = kept.length > 1 ? kept.join('\n').trimEnd() : first.body;
    first.body = body;
    return { unprefixed: first, end, lines };
  }

  isTrace(start: number): boolean {
    return this.bytes[start] === PLUS && [PLUS, SPACE].includes(this.bytes[start + 1] ?? 0);
  }

  contextAt(start: number, line: number): Context {
    let offset = start;
    let first = line;
    for (; first > line - CONTEXT_LINES && offset > 0; first -= 1) offset = this.linesBack(offset, 1);
    const lines: Buffer[] = [];
    while (first + lines.length <= line + CONTEXT_LINES && offset < this.length) {
      const end = this.#newlineFrom(offset);
      lines.push(this.bytes.subarray(offset, end));
      offset = end + 1;
    }
    return Context.of(first, lines);
  }

  /** A hash of the `length` bytes before `end`. */
  hashBefore(end: number, length: number): number {
    let hash = length;
    for (let at = end - 8, first = Math.max(0, end - length); at >= first; at -= 8) {
      const words = Math.imul(this.#view.getInt32(at, true), 0x85ebca6b) ^ this.#view.getInt32(at + 4, true);
      hash = Math.imul(hash ^ (hash >>> 15) ^ words, 0x9e3779b1);
    }
    return hash ^ (hash >>> 15);
  }

  #unprefixed(start: number, end: number): Unprefixed {
    if (this.#hasControls || !this.#hasKubeletPrefix(start)) return stripPrefix(this.#decode(start, end));
    const time = kubeletTime(this.bytes, this.#view, start);
    return { body: this.#decode(start + KUBELET_PREFIX_LENGTH, end), time, node: undefined, unit: undefined };
  }

  #decode(start: number, end: number): string {
    const text = this.bytes.toString('utf8', start, end);
    return this.#hasControls ? stripColour(text) : text;
  }

  #hasKubeletPrefix(start: number): boolean {
    const from = this.#inWindow(start);
    if (start !== this.#lastPrefixed && hasKubeletPrefix(this.#window, from)) this.#lastPrefixed = start;
    return start === this.#lastPrefixed;
  }

  /** True for most lines that start a statement, without decoding them. */
  #startsStatement(start: number): boolean {
    if (start >= this.length) return true;
    USUAL_HEADER.lastIndex = this.#inWindow(start) + KUBELET_PREFIX_LENGTH;
    return this.#hasKubeletPrefix(start) && USUAL_HEADER.test(this.#window);
  }

  #startsAsRest(start: number): boolean {
    const from = this.#inWindow(start);
    const first = this.#window[bodyStart(this.#window, from, this.lineEnd(start) - this.#windowStart)];
    return first === ' ' || first === '\t' || first === ':';
  }

  /** Moves the window, if need be, to hold the whole line at `start`, and gives the line's place in it. */
  #inWindow(start: number): number {
    if (start < this.#windowStart || start >= this.#windowStart + this.#window.length) {
      this.#window = this.bytes.toString('latin1', start, this.#newlineFrom(start + WINDOW_BYTES) + 1);
      this.#windowStart = start;
    }
    return start - this.#windowStart;
  }

  #newlineFrom(offset: number): number {
    const end = this.bytes.indexOf(NEWLINE, offset);
    return end < 0 ? this.length : end;
  }
}
