// Values that nothing names, and that only their look gives away.
import { MASK } from './marker.ts';

const VALUE = /(?:\\[nrt])|([A-Za-z\d][\w+/~!#$%^&*-]*(?:={1,2}(?![\w"'/[{(<\\]))?)/g;
const SYLLABLE = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^A-Za-z\d]/g;
const TERM = /[Xx]509|[Kk]8[Ss]|I[Pp]v[46]|(?:SHA|[Ss]ha)\d{3}|[Bb]ase64|O[Aa]uth2?|V\d(?:[Aa]lpha|[Bb]eta)\d/g;
const CAMEL_CASE = /^(?:[A-Z][a-z]{2,}){2,}[A-Z]{0,5}\d{0,3}$/;
const UUID = /^[\da-f]{8}(?:[-_][\da-f]{4}){3}[-_][\da-f]{12}$/i;
/** What stands before a checksum or an id. */
const NAMES_AN_ID =
  /(?:(?<![a-z])[kui]?ids?|[a-z]I[Dd]s?|U?U?ID|[Hh]ash|[Ss]ha\d*|md5|MD5|Boot|[Vv]ersion|hypershift|[Cc]hecksum[\w/-]{0,20}|[Dd]igest|[Cc]ommit\w{0,9}|[Rr]evision|-ref|[Ee][Tt]ag|[Ss]erial|[Ff]ingerprint|[Tt]humbprint)\W{1,9}$/;
/** Times, API versions, processors and machine sizes mix letters and digits too. */
const HARMLESS = /^(?:\d+T[\dZ]+|(?:\d+(?:ms|[dhmsw]))+|0x[\da-f]+|(?:[A-Za-z]+\d+){0,1}v\d+(?:(?:alpha|beta)\d+)?)$/i;

/** Whether this is the base64 of readable text, as a Secret's values are. */
export function isEncodedText(word: string): boolean {
  if (word.length < 8 || word.length % 4 !== 0 || !/^[A-Za-z\d+/]+={0,2}$/.test(word)) return false;
  return (
    /^[ -~\n]+$/.test(Buffer.from(word, 'base64').toString('latin1')) &&
    !/^[A-Z]?[a-z]{3,}(?:[A-Z][a-z]{2,})*$/.test(word)
  );
}

/** Names are made of words. Generated text changes between lower case, upper case and digits every other character. */
export function looksRandom(word: string): boolean {
  if (word.length < 8 || word.length > 9999 || HARMLESS.test(word) || CAMEL_CASE.test(word)) return false;
  const syllables = word.replace(TERM, 'Term').match(SYLLABLE) ?? [];
  if (!/[A-Z]/.test(word) || !/[a-z]/.test(word)) return word.length >= 16 && syllables.length >= 4;
  const inWords = syllables.filter((syllable) => /^[A-Z]?[a-z]{3,}$/.test(syllable) && /[aeiouy]/i.test(syllable));
  const isShort = word.length / syllables.length < (/\d/.test(word) ? 3.4 : 2.6);
  return syllables.length >= 4 && isShort && inWords.join('').length < 0.55 * word.length;
}

/** Whether a value that some word introduces as a key or token is one, rather than its name. */
export function looksGenerated(value: string): boolean {
  return value.split(/[-_.:/]/).some(looksRandom)
    ? !/^sha\d+:|^\/|^(?:[a-z]+[-/.:])+[\da-f]+$/.test(value)
    : looksRandom(value) && /[A-Z]/.test(value) && /[a-z]/.test(value) && !/[:.]|[a-z]{4}[-_/]/.test(value);
}

function isUnnamedSecret(part: string, isAlone: boolean, before: string): boolean {
  if (/^[\da-f]+$|^[\dA-F]+$/.test(part)) {
    // A container's id is longer, and a static pod's uid stands in brackets.
    return isAlone && part.length >= 32 && (part.length < 60 || part.length > 64) && !before.endsWith('(');
  }
  // In lower case, a part of a longer name is a generated suffix.
  if (!/[A-Z]/.test(part) && !isAlone) return false;
  return looksRandom(part);
}

function maskValue(value: string, before: string, after: string): string {
  if (UUID.test(value) || NAMES_AN_ID.test(before)) return value;
  if (isEncodedText(value) || /^[A-Za-z\d+/]{14,}==$/.test(value)) return MASK;
  const parts = value.split(/([-_/+]|%[\dA-F]{2})/);
  const isAlone = parts.length === 1 && !/[./]$/.test(before) && !/^\.\w/.test(after);
  if (!parts.some((part) => isUnnamedSecret(part, isAlone, before))) return value;
  // The words of a path or a name around it stay.
  const isWord = (part: string): boolean => /^(?:[a-z]{3,}|[-_/+])?$/.test(part);
  const [first, last] = [parts.findIndex((part) => !isWord(part)), parts.findLastIndex((part) => !isWord(part))];
  return parts.slice(0, first).join('') + MASK + parts.slice(last + 1).join('');
}

/** Masks all that looks random and is no digest, uid or generated name. Too eager for a quote, but not for its context. */
export function maskRandomValues(line: string): string {
  return line.replace(VALUE, (match: string, value: string | undefined, at: number) =>
    value === undefined || value.length < 8
      ? match
      : maskValue(value, line.slice(Math.max(0, at - 30), at), line.slice(at + value.length, at + value.length + 2)),
  );
}
