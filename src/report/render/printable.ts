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

export function clip(text: string, length: number): string {
  return text.length <= length
    ? text
    : `${text
        .slice(0, length - 1)
        .replace(/[\ud800-\udbff]$/, '')
        .trimEnd()}…`;
}
