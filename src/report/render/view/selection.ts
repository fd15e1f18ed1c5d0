import type { Evidence } from '../../../diagnose/finding.ts';
import { amount } from '../../quantities.ts';
import { plain, quiet, type Block, type Item, type Line } from './document.ts';
import { shortened } from './gist.ts';

/** How much of each part a format has room for. */
export interface Room {
  causes: number;
  effects: number;
  /** Citations for each cause. Any other finding has one at most. */
  citations: number;
  /** Items of each minor list: errors, changes, notes and the like. */
  items: number;
  /** The errors that `--all` lists. */
  setAsideItems: number;
  quoteLength: number;
}

export interface Citation {
  number: number;
  evidence: Evidence;
  /** Its text already stands in the report, so the list of evidence need not repeat it. */
  quoted: boolean;
}

/** Keeps track of what one rendering cites and what it has no room for. */
export class Selection {
  readonly room: Room;
  readonly #citations = new Map<string, Citation>();
  #leftOut = false;

  constructor(room: Room) {
    this.room = room;
  }

  get citations(): Citation[] {
    return [...this.#citations.values()];
  }

  get leftOut(): boolean {
    return this.#leftOut;
  }

  /** Numbers follow the order of first use, and one line of the dump has one number. */
  cite(evidence: Evidence[], quoted = false): Line {
    const numbers = new Set(evidence.map((item) => this.#register(item, quoted)));
    if (numbers.size === 0) return [];
    return [plain(' '), ...[...numbers].map((number) => ({ style: 'citation' as const, text: `[${number}]`, number }))];
  }

  quote(evidence: Evidence | undefined): Block[] {
    if (!evidence) return [];
    return [{ kind: 'quote', text: this.gist(evidence), citation: this.cite([evidence], true) }];
  }

  gist(evidence: Evidence, length = this.room.quoteLength): string {
    return shortened(evidence.gist || evidence.text, length);
  }

  /** The first few as items, and a last item that counts the rest. */
  first<T>(all: T[], noun: string, toItem: (value: T, index: number) => Item, limit = this.room.items): Item[] {
    // Saying "1 more" takes as much room as showing it.
    const shown = limit > 0 && all.length === limit + 1 ? all : all.slice(0, limit);
    return [...shown.map(toItem), ...this.more(all.length - shown.length, noun)];
  }

  more(count: number, noun: string): Item[] {
    if (count === 0) return [];
    this.#leftOut = true;
    return [{ line: [quiet(`${amount(count, `more ${noun}`)} not shown`)] }];
  }

  #register(evidence: Evidence, quoted: boolean): number {
    const key = `${evidence.path}:${evidence.line}`;
    const citation = this.#citations.get(key) ?? { number: this.#citations.size + 1, evidence, quoted };
    citation.quoted ||= quoted;
    this.#citations.set(key, citation);
    return citation.number;
  }
}
