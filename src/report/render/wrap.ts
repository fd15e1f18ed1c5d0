import { sumBy } from 'es-toolkit';
import { printable } from './printable.ts';
import type { Line, Span } from './view/document.ts';

/** Pieces of spans with no space between them, which stay on one row. */
type Word = Span[];

export const lengthOf = (line: Line): number => sumBy(line, ({ text }) => text.length);

function wordsOf(line: Line): Word[] {
  const words: Word[] = [[]];
  for (const span of line) {
    const text = printable(span.text);
    const pieces = span.style === 'code' || span.style === 'path' ? [text] : text.split(' ');
    for (const [index, piece] of pieces.entries()) {
      if (index > 0) words.push([]);
      if (piece !== '') words.at(-1)?.push({ ...span, text: piece });
    }
  }
  return words.filter((word) => word.length > 0);
}

/** Breaks at spaces only: a word, command or path that is too long overflows, so that it can still be copied. */
export function wrap(line: Line, width: number): Line[] {
  const rows: Line[] = [];
  for (const word of wordsOf(line)) {
    const row = rows.at(-1);
    if (row && lengthOf(row) + 1 + lengthOf(word) <= width) row.push({ style: 'plain', text: ' ' }, ...word);
    else rows.push(word);
  }
  return rows;
}
