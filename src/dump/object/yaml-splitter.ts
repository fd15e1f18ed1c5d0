import { memoize } from 'es-toolkit';
import { DocumentBuffer, type DocumentSink, type Splitter } from './document.ts';

const TOP_LEVEL = /^(?:---|\.\.\.)(?=\s|$)|^items: *(?:\[\]|null)? *(?:#.*)?\r?$|^-(?=\s)/gm;
const FIRST_ITEM = /^ *-(?=\s)|^ *[^\s#]/gm;
const DASH = /^ *-\s/;
const LONGEST_CARRY = 1 << 20;

const nextItemPattern = memoize((indent: number) => new RegExp(String.raw`^ {${indent}}-(?=\s)|^[^\s#]`, 'gm'));
const UNINDENTED_ITEM = nextItemPattern(0);

// Jumping from line to line is four times as fast as a pattern that looks at every character.
function skipIndented(text: string, from: number): number {
  let at = from;
  while (text.charCodeAt(at) === 0x20) at = text.indexOf('\n', at) + 1 || text.length;
  return at;
}

/** Splits YAML at document markers and at the items of a List or of a bare list. */
export class YamlSplitter implements Splitter {
  #state: 'document' | 'before-items' | 'items' | 'after-items' = 'document';
  #nextItem = FIRST_ITEM;
  #dashed = false;
  #carry = '';
  #itemKind: string | undefined;
  readonly #buffer: DocumentBuffer;

  constructor(sink: DocumentSink, documentBytes: number) {
    this.#buffer = new DocumentBuffer(sink, documentBytes);
  }

  write(text: string): void {
    const end = text.lastIndexOf('\n') + 1;
    if (end > 0) {
      this.#split(this.#carry + text.slice(0, end));
      this.#carry = text.slice(end);
    } else if (this.#carry.length > LONGEST_CARRY) {
      this.#buffer.append(this.#carry);
      this.#carry = text;
    } else this.#carry += text;
  }

  end(): void {
    this.#split(this.#carry);
    this.#close();
  }

  #split(text: string): void {
    let taken = 0;
    for (let from = 0; ;) {
      const pattern =
        this.#state === 'items' ? this.#nextItem : this.#state === 'before-items' ? FIRST_ITEM : TOP_LEVEL;
      pattern.lastIndex = pattern === UNINDENTED_ITEM ? skipIndented(text, from) : from;
      const found = pattern.exec(text);
      if (!found) break;
      this.#buffer.append(text.slice(taken, found.index));
      taken = found.index;
      const consumed = this.#atBoundary(found[0], DASH.test(text.slice(taken, taken + found[0].length + 1)));
      from = consumed ? found.index + found[0].length : found.index;
      if (found[0] === '---' || found[0] === '...') taken = from;
    }
    this.#buffer.append(text.slice(taken));
  }

  /** False when the same line must be looked at again, in the new state. */
  #atBoundary(mark: string, isItem: boolean): boolean {
    if (this.#state === 'items' || this.#state === 'before-items') {
      this.#close();
      if (this.#state === 'before-items') this.#nextItem = nextItemPattern(mark.length - 1);
      // What is indented under `items:` without a dash counts as one item, so that it is read or reported.
      const goesOn = isItem || mark.startsWith(' ');
      this.#state = goesOn ? 'items' : 'after-items';
      this.#dashed = isItem;
      return goesOn;
    }
    if (mark.startsWith('items:')) {
      this.#itemKind = /^kind: (\w+)List/m.exec(this.#buffer.text)?.[1];
      this.#state = 'before-items';
    } else if (!isItem) {
      this.#close();
      this.#state = 'document';
      this.#itemKind = undefined;
    } else if (this.#state === 'document' && !/^[^\s#]/m.test(this.#buffer.text)) {
      this.#state = 'before-items';
      return false;
    }
    return true;
  }

  #close(): void {
    if (this.#state === 'document' || this.#state === 'items')
      this.#buffer.emit(this.#state === 'items' && this.#dashed, this.#itemKind);
    else this.#buffer.discard();
  }
}
