import { templateOf } from '../template.ts';
import { parseStatement, type HeaderSplit, type Statement } from './grammar.ts';
import type { LineFilter, LineMatch } from './line-filter.ts';

/** All that follows from what a statement says after its header. Statements that say the same can share it. */
export interface Wording extends Statement {
  node?: string;
  matched?: LineMatch;
  template: string;
  /** Its clauses, node and object. */
  group: string;
  /** The same for statements that are tallied together. */
  key: string;
}

interface Known {
  split: HeaderSplit;
  literalCount: number;
  wording: Wording;
}

const SLOTS = 1 << 15;
const MOST_CHARACTERS = 4 << 20;

/** Works out wordings, and remembers those that recur. Whether one is remembered changes nothing but the time. */
export class Wordings {
  readonly #filter: LineFilter;
  readonly #hashes = new Int32Array(SLOTS);
  readonly #known = new Map<number, Known>();
  #characters = 0;

  constructor(filter: LineFilter) {
    this.#filter = filter;
  }

  /** `hash` is the same for the same text. */
  parse(hash: number, split: HeaderSplit, node: string | undefined, literals: readonly number[]): Wording {
    const slot = hash & (SLOTS - 1);
    // Only what comes a second time is kept, so that a log of unique lines pays nothing.
    const recurs = this.#hashes[slot] === hash;
    this.#hashes[slot] = hash;
    const known = recurs ? this.#known.get(slot) : undefined;
    const isSame = known?.split.rest === split.rest && known.split.header === split.header;
    if (isSame && known.literalCount === literals.length && known.wording.node === node) return known.wording;

    const wording = this.#read(split, node, literals);
    if (!recurs) return wording;
    if ((this.#characters += split.rest.length) > MOST_CHARACTERS) {
      this.#known.clear();
      this.#characters = 0;
    }
    this.#known.set(slot, { split, literalCount: literals.length, wording });
    return wording;
  }

  #read(split: HeaderSplit, node: string | undefined, literals: readonly number[]): Wording {
    const { text, message, level, time, about } = parseStatement(split);
    const matched = literals.length > 0 ? this.#filter.matchLine(text, literals) : undefined;
    const object = about ? `${about.kind}/${about.namespace}/${about.name}` : '';
    const [group, template] = [`${matched?.clauses ?? ''}|${node ?? ''}|${object}`, templateOf(message)];
    const key = `${group}|${matched?.captures ?? ''}|${template}`;
    return {
      text,
      message,
      level,
      time,
      about,
      node,
      matched,
      // As parts of the key, these two take no memory of their own.
      template: key.slice(key.length - template.length),
      group: key.slice(0, group.length),
      key,
    };
  }
}
