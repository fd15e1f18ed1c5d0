import { DocumentBuffer, type DocumentSink, type Splitter } from './document.ts';

const STRUCTURE = /["{}[\]]/g;
const STRING_END = /["\\]/g;
const ITEMS_KEY = /"items"\s*:\s*$/;

/** Splits JSON into top-level values, and into the items of a List or of a bare array. */
export class JsonSplitter implements Splitter {
  #depth = 0;
  #inString = false;
  #escaped = false;
  /** The depth at which items lie, while the current value is a list. */
  #itemDepth: number | undefined;
  #isList = false;
  #itemKind: string | undefined;
  readonly #buffer: DocumentBuffer;

  constructor(sink: DocumentSink, documentBytes: number) {
    this.#buffer = new DocumentBuffer(sink, documentBytes);
  }

  /** The text ended inside a value. */
  get isCutOff(): boolean {
    return this.#depth > 0;
  }

  write(text: string): void {
    let taken = 0;
    const takeUpTo = (end: number): void => {
      this.#buffer.append(text.slice(taken, end));
      taken = end;
    };
    for (let at = this.#nextBracket(text, 0); at >= 0; at = this.#nextBracket(text, at + 1)) {
      const bracket = text[at];
      if (bracket === '{' || bracket === '[') {
        if (this.#depth <= 1 || this.#depth === this.#itemDepth) {
          takeUpTo(at);
          this.#open(bracket);
        }
        this.#depth += 1;
      } else if (this.#depth > 0) {
        this.#depth -= 1;
        if (this.#depth <= 1 || this.#depth === this.#itemDepth) {
          takeUpTo(at + 1);
          this.#close();
        }
      }
    }
    takeUpTo(text.length);
  }

  end(): void {
    if (this.#depth > 0 && !this.#isList) this.#buffer.emit(false);
  }

  #open(bracket: string): void {
    if (this.#depth === 0) {
      this.#isList = false;
      this.#itemKind = undefined;
    }
    if (this.#depth === 0 || this.#depth === this.#itemDepth) this.#buffer.discard();
    if (bracket !== '[' || this.#itemDepth !== undefined) return;
    if (this.#depth === 0 || ITEMS_KEY.test(this.#buffer.text.slice(-64))) {
      this.#itemKind = /"kind"\s*:\s*"(\w+)List"/.exec(this.#buffer.text)?.[1];
      this.#itemDepth = this.#depth + 1;
      this.#isList = true;
    }
  }

  #close(): void {
    if (this.#depth === this.#itemDepth) this.#buffer.emit(false, this.#itemKind);
    else if (this.#itemDepth !== undefined && this.#depth < this.#itemDepth) this.#itemDepth = undefined;
    else if (this.#depth === 0 && !this.#isList) this.#buffer.emit(false);
  }

  #nextBracket(text: string, from: number): number {
    for (let at = from; at < text.length; at += 1) {
      if (this.#escaped) {
        this.#escaped = false;
        continue;
      }
      const pattern = this.#inString ? STRING_END : STRUCTURE;
      pattern.lastIndex = at;
      if (!pattern.test(text)) break;
      at = pattern.lastIndex - 1;
      if (text[at] === '\\') this.#escaped = true;
      else if (text[at] === '"') this.#inString = !this.#inString;
      else return at;
    }
    return -1;
  }
}
