import { templateOf } from '../../../dump/template.ts';
import { SHORTEST_SAMPLED } from '../../../match/scanner.ts';
import { anchorsOf } from '../../../signature/signature.ts';

const CUT = '\0';
const MOST_LITERALS = 3;
const SHORTEST_LITERAL = 6;
const LONGEST_LITERAL = 90;

const NEVER_STABLE = /\[masked\]|…|[\n\t]|\{\{|\}\}/g;
const QUOTED = /(?<!\w)(?:"[^"]*"|'[^']*'|`[^`]*`)(?!\w)|\[[^\]]*\]|\{[^}]*\}|"[,:]"/g;
/** Paths, addresses, host names, and the values of fields. */
const PLACES = /[^\s"'(]*(?:(?<!\bi|\binput)\/|@|\w\.\w+\.\w|\w\.[a-z]{2,}\b|\barn:)[^\s"',)]*|(?<==)\S+/g;

export function isScannable(literals: string[]): boolean {
  return anchorsOf({ contains: literals }).some(({ length }) => length >= SHORTEST_SAMPLED);
}

/** Replaces each word that could be an object's name and for which `replacementOf` gives something. */
export function replaceNames(text: string, replacementOf: (name: string) => string | undefined): string {
  return text.replace(/[\w-]+(?:\.[\w-]+)*/g, (word) => replacementOf(word) ?? word);
}

/**
 * The stretches of a masked error that another cluster would word alike, in their order. `names` are those of the
 * dump's objects. Quotes and places are kept only where too little would be left without them.
 */
export function stableLiterals(error: string, names: ReadonlySet<string>): string[] {
  const attempts = [[QUOTED, PLACES], [QUOTED], [PLACES], []].map((patterns) => {
    const bare = [NEVER_STABLE, ...patterns].reduce((text, pattern) => text.replace(pattern, CUT), error);
    const nameless = replaceNames(bare, (word) => (word.includes('-') && names.has(word) ? CUT : undefined));
    return choose(nameless.split(CUT).flatMap((piece) => templateOf(piece).split(/[*…]/)));
  });
  return attempts.find(isScannable) ?? attempts.find(({ length }) => length > 0) ?? [];
}

// Always takes the last piece, since a wrapped error names its cause last, and adds the longest others.
function choose(pieces: readonly string[]): string[] {
  const stretches = [...new Set(pieces.map(trimmed))].filter(({ length }) => length >= SHORTEST_LITERAL);
  const phrases = stretches.filter((stretch) => stretch.includes(' ') || stretch.length >= SHORTEST_SAMPLED);
  const usable = phrases.length > 0 ? phrases : stretches;
  const longest = usable.slice(0, -1).sort((a, b) => b.length - a.length);
  const chosen = new Set([usable.at(-1), ...longest.slice(0, MOST_LITERALS - 1)]);
  return usable.filter((stretch) => chosen.has(stretch));
}

function trimmed(piece: string): string {
  const tail = piece.length > LONGEST_LITERAL ? piece.slice(-LONGEST_LITERAL).replace(/^.*?: |^\S*/, '') : piece;
  return tail.replace(/^[^A-Za-z]+|[^A-Za-z]+$/g, '');
}
