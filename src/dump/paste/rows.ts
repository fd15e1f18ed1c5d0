import type { PastedObject } from './pasted.ts';

/** A line of the paste, or one piece of a flattened line, with its 1-based line number. */
export interface Row {
  text: string;
  line: number;
}

/** What a reader made of the rows from its start up to `end`. Rows in `rest` stay lines. */
export interface Block {
  end: number;
  objects: PastedObject[];
  rest: Row[];
}

export function indentOf(text: string): number {
  return text.length - text.trimStart().length;
}

export function collapse(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Where the sender left something out: `...`, `[...]`, `<snip>`. */
export function isElision(text: string): boolean {
  return /^[[(<]?(?:\.{3,9}|…|-{0,3} ?(?:snip|snipped|truncated|omitted|output omitted) ?-{0,3})[\])>]?$/i.test(
    text.trim(),
  );
}

/** Cuts before each of the ascending offsets, dropping blank pieces. */
export function cutAt(text: string, offsets: number[]): string[] {
  return [0, ...offsets].map((start, index) => text.slice(start, offsets[index]).trim()).filter(Boolean);
}

/** The index of the first row from `start` on that is not blank, or the number of rows. */
export function skipBlank(rows: Row[], start: number): number {
  let index = start;
  while (rows[index]?.text === '') index++;
  return index;
}
