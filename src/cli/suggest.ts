import distance from 'damerau-levenshtein';
import { minBy } from 'es-toolkit';

const MOST_EDITS = 2;

/** The word that was probably meant, if any is close. */
export function closest(word: string, choices: readonly string[]): string | undefined {
  const near = choices
    // The distance takes quadratic time, and a whole log can be given as an argument.
    .filter((choice) => Math.abs(choice.length - word.length) <= MOST_EDITS)
    .map((choice) => ({ choice, edits: distance(word.toLowerCase(), choice).steps }))
    .filter(({ edits }) => edits <= Math.min(MOST_EDITS, word.length / 3));
  return (
    minBy(near, ({ edits }) => edits)?.choice ?? choices.find((choice) => word.length > 2 && choice.startsWith(word))
  );
}
