import { CONTEXT_WIDTH, cutBetweenWords } from '../excerpt.ts';
import type { ContextLine } from '../model.ts';
import { stripColour } from './grammar.ts';

const SHOWN_BYTES = CONTEXT_WIDTH + 1;

/** The lines around a record. Few are ever quoted, so they are kept undecoded. */
export class Context {
  readonly #first: number;
  readonly #latin1: string;

  /** `lines` have one character per byte. */
  constructor(first: number, lines: readonly string[]) {
    this.#first = first;
    // Joining copies them out of their block. The byte after those shown tells that a line was cut.
    this.#latin1 = [...lines.map((line) => line.slice(0, SHOWN_BYTES + 1)), ''].join('\n');
  }

  lines(): ContextLine[] {
    return this.#latin1.split('\n').flatMap((raw, index) => {
      const decoded = stripColour(Buffer.from(raw.slice(0, SHOWN_BYTES), 'latin1').toString());
      // Colour codes and wide characters shorten a line, so one that was cut is padded to show it.
      const text = cutBetweenWords(raw.length > SHOWN_BYTES ? decoded.padEnd(SHOWN_BYTES, '…') : decoded);
      return text.trim() ? { line: this.#first + index, text } : [];
    });
  }
}
