import { uniqBy } from 'es-toolkit';

const MOST_PHRASES = 2;
const WORDS = { fewest: 3, most: 12 };
/** What stands in quotes or brackets is a value. An apostrophe within a word opens no quote. */
const VALUE = /"[^"\s]{0,300}"|(?<!\w)'[^'\s]{0,300}'|`[^`\s]{0,300}`|\[[^\]]{0,300}\]|\{[^}]{0,300}\}/g;
/** Letters alone: a name mostly has a digit, a dot, a slash or a hyphen. */
const FIXED_WORD = /^(?:[A-Za-z]+(?:'[a-z]+)?|x509|i\/o|[45]\d\d)$/;
const LEVEL = /^(?:FATAL|ERROR|WARN(?:ING)?|INFO)$/;

/**
 * The phrases of an error that are the same on any cluster, in quotes for a search engine; '' where it has none.
 * `names` are the dump's own, some of which are plain words.
 */
export function searchStringOf(error: string, names: ReadonlySet<string>): string {
  const runs: string[][] = [[]];
  for (const [token] of error.replace(VALUE, ' | ').matchAll(/[^\s"(),;]+?(?=[:.]?(?:[\s"(),;]|$))|\S|\n/g)) {
    if (FIXED_WORD.test(token) && !LEVEL.test(token) && !names.has(token)) runs.at(-1)!.push(token);
    else runs.push([]);
  }
  const phrases = uniqBy(
    runs.filter(({ length }) => length >= WORDS.fewest).map((run) => run.slice(0, WORDS.most).join(' ')),
    String,
  );
  // A wrapped error names its cause last, however briefly.
  const others = phrases.slice(0, -1).sort((a, b) => b.length - a.length);
  const chosen = [phrases.at(-1), ...others].slice(0, MOST_PHRASES);
  return phrases
    .filter((phrase) => chosen.includes(phrase))
    .map((phrase) => `"${phrase}"`)
    .join(' ');
}
