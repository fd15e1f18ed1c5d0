// YAML folds a long text at any space, which can part a credential from the word that gives it away.
import { maskCredentials } from './credentials.ts';
import { MASK } from './marker.ts';
import { behindPrefixes } from './prefix.ts';

/** An indented line that starts neither a field nor an item. */
const CONTINUATION = /^\s+(?!\s|- |["']?[\w./-]+["']?:(?: |$))/;

const indentOf = (line: string): number => line.search(/\S|$/);

function foldedTexts(lines: readonly string[]): string[][] {
  const texts: string[][] = [];
  for (const line of lines) {
    const text = texts.at(-1);
    // Within a folded text, a line's first word may only look like a field.
    const isWithin = text !== undefined && text.length > 1 && indentOf(line) === indentOf(text.at(-1)!);
    if (text && (isWithin || CONTINUATION.test(line))) text.push(line);
    else texts.push([line]);
  }
  return texts;
}

/** The words that outlive masking when the lines are read as one, or undefined when that adds nothing. */
function harmlessWords(lines: string[]): Set<string> | undefined {
  if (lines.length === 1) return undefined;
  const unfolded = lines.map((line) => line.trim()).join(' ');
  const masked = maskCredentials(unfolded);
  return masked === unfolded ? undefined : new Set(masked.split(/\s+/));
}

/** Masks neighbouring lines of a file, as they stand and as they read once unfolded. */
export function maskLines(lines: readonly string[]): string[] {
  return behindPrefixes(lines, maskBodies);
}

function maskBodies(lines: readonly string[]): string[] {
  const masked = maskCredentials(lines.join('\n')).split('\n');
  return foldedTexts(lines)
    .flatMap((text) => Array<Set<string> | undefined>(text.length).fill(harmlessWords(text)))
    .map((harmless, index) =>
      (masked[index] ?? '').replace(/\S+/g, (word) =>
        harmless?.has(word) === false && !word.includes(MASK) ? MASK : word,
      ),
    );
}
