import type { Evidence } from '../../../diagnose/finding.ts';
import { amount, figure } from '../../../dump/quantities.ts';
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
  /** The reader has the command line, and so can use a flag. */
  namesFlags?: boolean;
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

  /** Numbers follow the order of first use, and one passage of the dump has one number. */
  cite(evidence: Evidence[], quoted = false): Line {
    const numbers = new Set(evidence.map((item) => this.#register(item, quoted)));
    if (numbers.size === 0) return [];
    return [plain(' '), ...[...numbers].map((number) => ({ style: 'citation' as const, text: `[${number}]`, number }))];
  }

  /** Cites the further evidence, except any on the same line as the key quote. */
  citeBeside(key: Evidence | undefined, more: Evidence[]): Line {
    return this.cite(more.filter(({ path, line }) => path !== key?.path || line !== key.line));
  }

  quote(evidence: Evidence | undefined): Block[] {
    if (!evidence) return [];
    return [{ kind: 'quote', text: this.gist(evidence), citation: this.cite([evidence], true) }];
  }

  gist(evidence: Evidence): string {
    return shortened(evidence.gist || evidence.text, this.room.quoteLength);
  }

  /** The first few as items, and a last item that counts the rest. `omitted` are those that the report itself lacks. */
  first<T>(
    all: T[],
    noun: string,
    toItem: (value: T, index: number) => Item,
    limit = this.room.items,
    omitted = 0,
  ): Item[] {
    const total = all.length + omitted;
    // Saying that one is missing takes as much room as showing it.
    const shown = limit > 0 && total === limit + 1 ? all : all.slice(0, limit);
    return [...shown.map(toItem), ...this.cut(shown.length, total, noun, all.length)];
  }

  /** Says that a list is cut, if it is. The report holds `held` of its items. */
  cut(shown: number, total: number, noun: string, held = total): Item[] {
    if (shown >= total) return [];
    this.#leftOut ||= shown < held;
    return [{ line: [quiet(`${figure(shown)} of ${amount(total, noun)} shown`)] }];
  }

  #register(evidence: Evidence, quoted: boolean): number {
    // One line may hold many objects, as minified JSON does.
    const key = `${evidence.path}:${evidence.line}:${evidence.source}`;
    const citation = this.#citations.get(key) ?? { number: this.#citations.size + 1, evidence, quoted };
    citation.quoted ||= quoted;
    this.#citations.set(key, citation);
    return citation.number;
  }
}
