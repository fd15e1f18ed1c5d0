// A line can be masked only beside its neighbours, and a file can be larger than memory.
import { isAscii } from 'node:buffer';
import type { EntryReader } from '../archive/entry.ts';
import { DEFAULT_LIMITS, LIMIT_FLAGS } from '../archive/limits.ts';
import { BlockSplitter } from '../dump/log/block-splitter.ts';
import { joinFragments } from '../dump/log/cri.ts';
import { stripColour } from '../dump/log/grammar.ts';
import { countLines } from '../dump/object/document.ts';
import type { QueryOptions } from './answer.ts';

const OWN_LENGTH = 8 << 20;
/** More than the largest object that etcd stores. */
const MARGIN_LENGTH = 2 << 20;

/** A stretch of a file, with some of what surrounds it. Each block is whole lines. */
export interface Segment {
  before: string[];
  own: string[];
  after: string[];
  /** The lines of the file that precede `own`. */
  linesBefore: number;
}

/** A colour code or a NUL inside a credential would hide it from the masking. */
export function textOf(bytes: Buffer): string {
  const text = bytes.toString(isAscii(bytes) ? 'latin1' : 'utf8');
  return bytes.includes(0x1b) || bytes.includes(0) || bytes.includes(0x0d) ? stripColour(text) : text;
}

/** Gives an entry as blocks of text whose lines all end in a line feed, and keep their numbers. */
export function inBlocks(
  path: string,
  take: (block: string) => void,
  end: () => void,
  options: QueryOptions,
): EntryReader {
  const blocks = new BlockSplitter(options.limits?.lineBytes ?? DEFAULT_LIMITS.lineBytes, (raw) => {
    if (raw.length === 0) return;
    const text = textOf(joinFragments(raw));
    take(text.endsWith('\n') ? text : `${text}\n`);
  });
  return {
    write: (chunk) => blocks.write(chunk),
    end() {
      blocks.end();
      if (blocks.overlong > 0)
        options.note(`${path}: the rest of a long line was skipped; raise ${LIMIT_FLAGS.lineBytes}`);
      end();
    },
  };
}

export const linesOf = (blocks: readonly string[]): string[] =>
  blocks.flatMap((block) => block.slice(0, -1).split('\n'));

const lengthOf = (blocks: readonly string[]): number => blocks.reduce((sum, { length }) => sum + length, 0);

/** Regroups blocks into segments. Most files are one. */
export class Segments {
  #next: Segment = { before: [], own: [], after: [], linesBefore: 0 };

  /** Gives a segment once enough follows it. */
  add(block: string): Segment | undefined {
    const segment = this.#next;
    const { own, after } = segment;
    (after.length === 0 && lengthOf(own) < OWN_LENGTH ? own : after).push(block);
    if (lengthOf(after) < MARGIN_LENGTH) return undefined;
    const start = own.findLastIndex((_, index) => lengthOf(own.slice(index)) >= MARGIN_LENGTH);
    const linesBefore = own.reduce((sum, text) => sum + countLines(text), segment.linesBefore);
    this.#next = { before: own.slice(start), own: [...after], after: [], linesBefore };
    return segment;
  }

  end(): Segment {
    const { own, after } = this.#next;
    return { ...this.#next, own: [...own, ...after], after: [] };
  }
}
