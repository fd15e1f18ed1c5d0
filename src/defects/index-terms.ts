// How a text becomes index terms. The importer and the search must agree on it, so a change here needs a new import.
import { termsOf } from './terms.ts';

/** A run of words, and where it stands in its text. */
export interface Shingle {
  key: string;
  start: number;
  end: number;
}

export const SHINGLE_WORDS = 3;
export const KEY_LENGTH = 5;

const WEB_ADDRESS = /https?:\/\/\S+/g;
/** Names such as nodeip-configuration, KubeletDown and max_connections, which say more whole than in parts. */
const COMPOUND = /\b[A-Za-z][a-z\d]*(?:(?:[A-Z]+|[-_][A-Za-z])[a-z\d]*){1,7}\b/g;
const LONGEST_NAME = 48;
/** A format verb, or a word with what a path or a name would add to it. */
const TOKEN = /%[-+#\d.[\]]*[a-zA-Z]|\w(?:[\w./'-]{0,120}\w)?/g;
const IS_VARIABLE = /^\d|\d.*\d.*\d.*\d|[a-z]\d+[a-z].*\d/;

export function stemsOf(text: string): string[] {
  return [...new Set(termsOf(text).filter((term) => !term.includes(' ')))];
}

export function namesOf(text: string): string[] {
  const names = (text.replace(WEB_ADDRESS, ' ').match(COMPOUND) ?? [])
    .filter((name) => /[a-z]/.test(name) && name.length > 7 && name.length <= LONGEST_NAME)
    .map((name) => name.toLowerCase())
    .filter((name) => !IS_VARIABLE.test(name));
  return [...new Set(names.map((name) => name.replace(/[-_]/g, '')))];
}

/** The stems of a text's words, and its compound names. */
export function wordsOf(text: string): string[] {
  return [...new Set([...stemsOf(text), ...namesOf(text)])];
}

/** FNV-1a, cut to 30 bits. */
function keyOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  const bytes = Buffer.alloc(4);
  bytes.writeInt32BE(hash);
  return bytes.toString('base64url').slice(0, KEY_LENGTH);
}

/**
 * Every three words in a row, as a hash: enough to know a phrase again, while the table holds no one's sentence. Ids
 * and numbers are passed over, and a format verb ends a phrase.
 */
export function shinglesOf(text: string): Shingle[] {
  const shingles: Shingle[] = [];
  let run: { word: string; start: number }[] = [];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    const word = token.toLowerCase();
    if (word.startsWith('%')) run = [];
    else if (!IS_VARIABLE.test(word)) {
      run = [...run.slice(1 - SHINGLE_WORDS), { word, start: index }];
      if (run.length < SHINGLE_WORDS) continue;
      const key = keyOf(run.map((one) => one.word).join(' '));
      shingles.push({ key, start: run[0]!.start, end: index + token.length });
    }
  }
  return shingles;
}
