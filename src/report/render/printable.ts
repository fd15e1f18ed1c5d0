/** Controls other than tab and line feed, the characters that reorder or break a line, and halves of a surrogate pair. */
const UNPRINTABLE = /[\0-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]/gu;

/** Spells out what a terminal or browser would act on. The notation is JSON's, so JSON text keeps its meaning. */
export function escapeControls(text: string): string {
  return text.replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The text as one harmless line. */
export function printable(text: string): string {
  return escapeControls(text.replace(/\r?\n|\t/g, ' '));
}

/** A cut moves this far to fall between words, or between the items of a list. */
const LONGEST_WORD_DROPPED = 70;

const reachWithin = (length: number): number => Math.min(LONGEST_WORD_DROPPED, Math.floor(length / 2));

/** The start of the text, in at most `length` characters. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const head = text.slice(0, length);
  const gap = head.search(/[\s,]+[^\s,]*$/);
  const end = gap >= length - 1 - reachWithin(length) ? gap : length - 1;
  return `${head.slice(0, end).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** The end of the text, in at most `length` characters. */
export function clipStart(text: string, length: number): string {
  if (text.length <= length) return text;
  const tail = text.slice(-length);
  const gaps = [tail.search(/[\s,]/), tail.indexOf('/')];
  const start = (gaps.find((gap) => gap >= 0 && gap <= reachWithin(length)) ?? 0) + 1;
  return `…${tail.slice(start).replace(/^[\s\udc00-\udfff]/u, '')}`;
}
