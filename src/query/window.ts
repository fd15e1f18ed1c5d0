import type { ContextLine } from '../dump/model.ts';
import { maskLines } from '../mask/lines.ts';
import { WithheldLines } from './withheld.ts';

/** Lines masked along with the window, on each side, since it can start or end inside a key. */
const MARGIN = 200;
const MARGIN_LINE_BYTES = 16 << 10;
const LINE_FEED = 0x0a;

export interface WindowLine extends ContextLine {
  /** The kind of the object, such as "Secret", for which the text was left out. */
  withheld?: string;
}

/** Half a credential might not be recognised, so the cut word goes too. */
function markCut(text: string): string {
  let end = text.length;
  while (end > 0 && text.length - end < 256 && !/[\s",]/.test(text.charAt(end - 1))) end--;
  return `${text.slice(0, end)}…`;
}

/** Keeps a range of lines out of a stream of UTF-8, in bounded memory. */
export class LineWindow {
  /** Lines read so far. */
  count = 0;
  readonly #first: number;
  readonly #last: number;
  readonly #lineBytes: number;
  readonly #kept: string[] = [];
  readonly #secrets: WithheldLines;
  #pieces: Buffer[] = [];
  #length = 0;

  constructor(first: number, last: number, lineBytes: number, isPasted: boolean) {
    this.#secrets = new WithheldLines(isPasted);
    this.#first = first;
    this.#last = last;
    this.#lineBytes = lineBytes;
  }

  /** Nothing that follows can change the window. */
  get isComplete(): boolean {
    return this.count >= this.#last + MARGIN && !this.#secrets.isUndecided(this.#last);
  }

  write(chunk: Buffer): void {
    for (let start = 0; start < chunk.length;) {
      const feed = chunk.indexOf(LINE_FEED, start);
      const end = feed < 0 ? chunk.length : feed;
      const piece = chunk.subarray(start, Math.min(end, start + Math.max(0, this.#room - this.#length)));
      if (piece.length > 0) this.#pieces.push(feed < 0 ? Buffer.from(piece) : piece);
      this.#length += end - start;
      if (feed >= 0) this.#endLine();
      start = end + 1;
    }
  }

  /** Masked, and without the lines of any Secret. */
  finish(): WindowLine[] {
    if (this.#length > 0) this.#endLine();
    this.#secrets.end(this.count);
    const firstKept = Math.max(1, this.#first - MARGIN);
    const masked = maskLines(this.#kept);
    return masked.slice(this.#first - firstKept, this.#last - firstKept + 1).map((text, index) => {
      const line = this.#first + index;
      const withheld = this.#secrets.at(line);
      return withheld ? { line, text: '', withheld } : { line, text };
    });
  }

  get #room(): number {
    const isShown = this.count + 1 >= this.#first && this.count < this.#last;
    return isShown ? this.#lineBytes : MARGIN_LINE_BYTES;
  }

  #endLine(): void {
    const raw = (this.#pieces.length === 1 ? this.#pieces[0]! : Buffer.concat(this.#pieces)).toString();
    // A colour code or a NUL inside a credential would hide it from the masking.
    const clean = raw.replace(/\x1b\[[\d;]*[mK]|\0|\r$/g, '');
    const text = this.#length > this.#room ? markCut(clean) : clean;
    this.#pieces = [];
    this.#length = 0;
    this.#secrets.add(++this.count, text);
    if (this.count >= this.#first - MARGIN && this.count <= this.#last + MARGIN) this.#kept.push(text);
  }
}
