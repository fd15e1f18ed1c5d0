/** What stands in the place of a credential. */
export const MASK = '[masked]';

/** Pattern for the start of a word, where the "n" of an escaped line break is no part of the word that follows. */
export const WORD_START = String.raw`(?:(?<=\\[nrt])|(?<![A-Za-z0-9])(?!(?<=\\)[nrt]))`;

/** Masks all of a stretch of text but its line breaks and indentation. */
export function maskStretch(text: string): string {
  return text.replace(/\S[^\r\n]*/g, MASK);
}
