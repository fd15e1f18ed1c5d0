import { CONTEXT_LINES, CONTEXT_WIDTH, cutBetweenWords } from '../excerpt.ts';
import type { ContextLine } from '../model.ts';
import type { TextStore } from '../text-store.ts';
import { NEWLINE } from './block-splitter.ts';
import { stripColour } from './grammar.ts';

const SHOWN_BYTES = CONTEXT_WIDTH + 1;
const scratch = Buffer.alloc((2 * CONTEXT_LINES + 1) * (SHOWN_BYTES + 2));

/** The lines around a statement. Few are ever quoted, so they are kept undecoded. */
export class Context {
  readonly #first: number;
  #latin1: string | (() => string);

  constructor(first: number, latin1: string) {
    this.#first = first;
    this.#latin1 = latin1;
  }

  /** `first` is the number of the first line. */
  static of(first: number, lines: readonly Buffer[]): Context {
    let size = 0;
    for (const line of lines) {
      // The byte after those shown tells that a line was cut.
      size += line.copy(scratch, size, 0, SHOWN_BYTES + 1);
      scratch[size++] = NEWLINE;
    }
    return new Context(first, scratch.toString('latin1', 0, size));
  }

  serialize(): [first: number, latin1: string] {
    return [this.#first, typeof this.#latin1 === 'string' ? this.#latin1 : this.#latin1()];
  }

  /** For a statement that is there to stay. */
  moveTo(textStore: TextStore): void {
    if (typeof this.#latin1 === 'string') this.#latin1 = textStore.put(this.#latin1);
  }

  lines(): ContextLine[] {
    const [, latin1] = this.serialize();
    return latin1.split('\n').flatMap((raw, index) => {
      const decoded = stripColour(Buffer.from(raw.slice(0, SHOWN_BYTES), 'latin1').toString());
      // Colour codes and wide characters shorten a line, so one that was cut is padded to show it.
      const text = cutBetweenWords(raw.length > SHOWN_BYTES ? decoded.padEnd(SHOWN_BYTES, '…') : decoded);
      return text.trim() ? { line: this.#first + index, text } : [];
    });
  }
}
