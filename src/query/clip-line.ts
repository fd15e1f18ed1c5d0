import { figure } from '../dump/quantities.ts';

export const USUAL_COLUMNS = 2000;

/** At most `columns` characters of a masked line, around the place `focus`, and how long it was. 0 keeps all. */
export function clipLine(text: string, columns: number, focus = 0): string {
  if (columns === 0 || text.length <= columns) return text;
  const start = Math.max(0, Math.min(focus - Math.floor(columns / 4), text.length - columns));
  const end = start + columns;
  const part = `${start > 0 ? '…' : ''}${text.slice(start, end).toWellFormed()}${end < text.length ? '…' : ''}`;
  return `${part} [cut from ${figure(text.length)} characters]`;
}

/** Where a quote stands in its line, whose escapes may differ: at the longest of its runs of plain words that is found. */
export function placeOfQuote(line: string, quote: string): number {
  const runs = (quote.match(/[\w .,:/-]{12,}/g) ?? []).toSorted((a, b) => b.length - a.length);
  return runs.map((run) => line.indexOf(run.trim())).find((at) => at >= 0) ?? 0;
}
