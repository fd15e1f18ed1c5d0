// `oc` and `kubectl` print JSON objects in one narrow style of YAML, and a dump holds hundreds of megabytes of it.
// Rewriting that style as JSON, for JSON.parse, is several times as fast as a YAML parser.
import type { Json } from '../json.ts';

// The bundler inlines numbers that stand first in a file, which speeds up the loops below.
const NEWLINE = 10;
const SPACE = 32;
const QUOTE = 34;
const HASH = 35;
const APOSTROPHE = 39;
const PLUS = 43;
const COMMA = 44;
const DASH = 45;
const DOT = 46;
const COLON = 58;
const QUESTION = 63;
const OPEN_BRACKET = 91;
const BACKSLASH = 92;
const LETTER_L = 108;
const LETTER_U = 117;
const OPEN_BRACE = 123;
const BAR = 124;
const LOWER_CASE = 0x20;

const LONGEST = 1 << 20;
const DEEPEST = 40;
/** In bytes of JSON. A shorter list is not worth leaving out. */
const SHORTEST_OMITTED = 300;
const CODE_POINT = /^u[\dA-Fa-f]{4}$/;
const JSON_WORD = /^(?:true|false|null|0|-?[1-9]\d{0,14}|\d\.\d{1,15})$/;
const NOT_A_STRING =
  /^(?:true|false|null|~|<<|[-+]?(?:0[box]\w*|(?=[._]*\d)[\d_]*\.?[\d_]*(?:e[-+]?\d+)?|\.[\d_]+(?:e[-+]?\d+)?|\.inf|\.nan))$/i;

function setOf(characters: string): Uint8Array {
  const set = new Uint8Array(256);
  for (const byte of Buffer.from(characters)) set[byte] = 1;
  return set;
}

const INDICATOR = setOf(' \n,[]{}#&*!|>%@`');
const STARTS_NUMBER = setOf('0123456789+-._~<');
const STARTS_WORD = setOf('tTfFnN');
const JSON_ESCAPE = setOf('"\\/bfnrtu');
const PUNCTUATION = setOf('\n"\\\':#');
/** Also control characters, and the bytes that start those beyond ASCII, or a byte order mark. */
const SPECIAL = PUNCTUATION.map((is, byte) => Number(is || byte < SPACE || [0x7f, 0xc2, 0xef].includes(byte)));

// A character takes up to three bytes, and a byte becomes up to four.
const yaml = Buffer.allocUnsafeSlow(3 * LONGEST + 4);
const json = Buffer.allocUnsafeSlow(12 * LONGEST + 16);
let length = 0;
let at = 0;
let written = 0;
/** Of the byte at `at`, once a line's indentation is skipped; -1 at the end. */
let column = 0;
let omittable: ReadonlySet<string> | undefined;

/** Stands for a list that was left out. */
export const OMITTED = '\x7f';

const OTHER_STYLE = new Error('not as oc prints it');

/**
 * What a YAML parser makes of a map in `oc`'s style. Undefined for any other text, valid or not.
 * A long list under one of the keys in `omit` is checked like the rest, but not built.
 */
export function readOcYaml(text: string, omit?: ReadonlySet<string>): Json | undefined {
  if (text.length > LONGEST || !text.endsWith('\n')) return undefined;
  omittable = omit;
  length = yaml.write(text);
  yaml.fill(NEWLINE, length, length + 4);
  at = -1;
  written = 0;
  try {
    nextLine();
    if (column < 0) return undefined;
    map(0);
    return column < 0 ? (JSON.parse(json.toString('utf8', 0, written)) as Json) : undefined;
  } catch {
    return undefined;
  }
}

function put(text: string): void {
  for (let index = 0; index < text.length; index += 1) json[written++] = text.charCodeAt(index);
}

/** Moves from a line's end to the next text, and counts the empty lines on the way. */
function nextLine(): number {
  let next = at;
  for (let empty = 0; ; empty += 1) {
    const start = (next += 1);
    while (yaml[next] === SPACE) next += 1;
    if (next < length && yaml[next] === NEWLINE) continue;
    at = next;
    column = next < length ? next - start : -1;
    return empty;
  }
}

const isGap = (offset: number): boolean => yaml[offset] === SPACE || yaml[offset] === NEWLINE;
const isAtItem = (): boolean => yaml[at] === DASH && isGap(at + 1);
const isAtColon = (): boolean => yaml[at] === COLON && isGap(at + 1);

function map(depth: number): void {
  const indent = column;
  if (depth > DEEPEST) throw OTHER_STYLE;
  put('{');
  do {
    const name = at;
    key();
    if (yaml[at] === SPACE) {
      at += 1;
      scalar(indent);
    } else {
      const colon = at - 1;
      nextLine();
      if (column >= indent && isAtItem()) listUnder(name, colon, depth + 1);
      else if (column > indent) map(depth + 1);
      else put('null');
    }
    json[written++] = COMMA;
  } while (column === indent && !isAtItem());
  written -= 1;
  put('}');
}

/** The last long list that was left out under each key, up to the first two bytes of what followed it. */
const lastOmitted = new Map<string, { bytes: Buffer; column: number }>();

function listUnder(keyStart: number, keyEnd: number, depth: number): void {
  const name = omittable && yaml.toString('latin1', keyStart, keyEnd);
  if (name === undefined || !omittable?.has(name)) return list(depth);
  const start = at - column;
  const opening = written;
  const last = lastOmitted.get(name);
  // The pods of a workload stand side by side, and a list that has been checked once needs no second check.
  if (last && start + last.bytes.length <= length && last.bytes.compare(yaml, start, start + last.bytes.length) === 0) {
    at = start + last.bytes.length - 2;
    column = last.column;
  } else {
    list(depth);
    if (written - opening < SHORTEST_OMITTED) return;
    if (column >= 0) lastOmitted.set(name, { bytes: Buffer.from(yaml.subarray(start, at + 2)), column });
  }
  written = opening;
  put(`"${OMITTED}"`);
}

function list(depth: number): void {
  const indent = column;
  if (depth > DEEPEST) throw OTHER_STYLE;
  put('[');
  do {
    if (yaml[at + 1] !== SPACE) throw OTHER_STYLE;
    at += 2;
    column += 2;
    if (isAtItem()) list(depth + 1);
    else if (isAtKey()) map(depth + 1);
    else scalar(indent);
    json[written++] = COMMA;
  } while (column === indent && isAtItem());
  written -= 1;
  put(']');
}

function isAtKey(): boolean {
  const first = yaml[at]!;
  const isQuoted = first === QUOTE || first === APOSTROPHE;
  let end = at + 1;
  while (yaml[end] !== NEWLINE && !(isQuoted ? yaml[end] === first : yaml[end] === COLON && isGap(end + 1))) end += 1;
  return yaml[end] !== NEWLINE && (!isQuoted || yaml[end + 1] === COLON);
}

function key(): void {
  const start = at;
  // Such a line may be a document marker.
  if (column === 0 && (yaml[at] === DASH || yaml[at] === DOT)) throw OTHER_STYLE;
  json[written++] = QUOTE;
  if (yaml[at] === QUOTE || yaml[at] === APOSTROPHE) quoted(Infinity);
  else {
    firstPlainLine();
    if (nonString(start, at) !== undefined) throw OTHER_STYLE;
  }
  if (!isAtColon()) throw OTHER_STYLE;
  at += 1;
  json[written++] = QUOTE;
  json[written++] = COLON;
}

/** Reads a value up to the next line that is not part of it. `indent` is that of its key or dash. */
function scalar(indent: number): void {
  const first = yaml[at];
  if (first === BAR) return literal(indent);
  if (first === QUOTE || first === APOSTROPHE) {
    json[written++] = QUOTE;
    quoted(indent);
    json[written++] = QUOTE;
  } else if ((first === OPEN_BRACE || first === OPEN_BRACKET) && yaml[at + 1] === first + 2) {
    put(first === OPEN_BRACE ? '{}' : '[]');
    at += 2;
  } else return plain(indent);
  if (yaml[at] !== NEWLINE) throw OTHER_STYLE;
  nextLine();
}

function plain(indent: number): void {
  const start = at;
  const opening = written;
  json[written++] = QUOTE;
  firstPlainLine();
  let word = nonString(start, at);
  for (;;) {
    if (yaml[at] !== NEWLINE) throw OTHER_STYLE;
    const empty = nextLine();
    if (column <= indent) break;
    word = undefined;
    fold(empty);
    plainLine();
  }
  json[written++] = QUOTE;
  if (word === undefined) return;
  if (!JSON_WORD.test(word)) throw OTHER_STYLE;
  written = opening;
  put(word);
}

/** The plain text in a range, if YAML may read it as a number, a truth value, null or a merge key. */
function nonString(start: number, end: number): string | undefined {
  const first = yaml[start]!;
  // The third letter of "true", "false" and "null" is U or L, unlike that of "name" and "type".
  const third = yaml[start + 2]! | LOWER_CASE;
  const mayBeWord = end - start <= 5 && (third === LETTER_U || third === LETTER_L) && STARTS_WORD[first] === 1;
  if (!mayBeWord && STARTS_NUMBER[first] === 0) return undefined;
  const text = yaml.toString('latin1', start, end);
  return NOT_A_STRING.test(text) ? text : undefined;
}

function firstPlainLine(): void {
  const first = yaml[at]!;
  if (INDICATOR[first] || ((first === DASH || first === QUESTION || first === COLON) && isGap(at + 1)))
    throw OTHER_STYLE;
  plainLine();
}

/** Copies up to the line's end, or to the colon after a key. */
function plainLine(): void {
  for (copyOrdinary(); yaml[at] !== NEWLINE && !isAtColon(); copyOrdinary()) {
    if (yaml[at] === HASH && isGap(at - 1)) throw OTHER_STYLE;
    copyEscaped();
  }
  if (yaml[at - 1] === SPACE) throw OTHER_STYLE;
}

/** Copies what stands between quotes. Its further lines must be indented by more than `indent`. */
function quoted(indent: number): void {
  const quote = yaml[at++];
  for (;;) {
    copyOrdinary();
    const byte = yaml[at];
    if (byte === quote) {
      at += 1;
      if (quote === QUOTE || yaml[at] !== APOSTROPHE) return;
      copyEscaped();
    } else if (byte === NEWLINE) {
      if (yaml[at - 1] === SPACE) throw OTHER_STYLE;
      fold(nextLine());
      if (column <= indent) throw OTHER_STYLE;
    } else if (byte === BACKSLASH && quote === QUOTE) escape(indent);
    else copyEscaped();
  }
}

function escape(indent: number): void {
  const byte = yaml[(at += 1)]!;
  if (byte === NEWLINE) {
    if (nextLine() > 0 || column <= indent) throw OTHER_STYLE;
    return;
  }
  if (byte === LETTER_U && !CODE_POINT.test(yaml.toString('latin1', at, at + 5))) throw OTHER_STYLE;
  if (JSON_ESCAPE[byte]) json[written++] = BACKSLASH;
  else if (byte !== SPACE) throw OTHER_STYLE;
  json[written++] = byte;
  at += 1;
}

/** A block after `|`, whose lines stand as they are. */
function literal(parent: number): void {
  const stated = yaml[at + 1]! - 0x30;
  const isStated = stated >= 1 && stated <= 9;
  at += isStated ? 2 : 1;
  const chomping = yaml[at] === DASH || yaml[at] === PLUS ? yaml[at++] : undefined;
  let start = at + 1;
  if (yaml[at] !== NEWLINE || nextLine() > 0 || column <= parent) throw OTHER_STYLE;
  const indent = isStated ? parent + stated : column;
  if (column < indent) throw OTHER_STYLE;
  json[written++] = QUOTE;
  let breaks = 0;
  for (; start < length; start = at + 1, breaks += 1) {
    at = start;
    while (yaml[at] === SPACE && at < start + indent) at += 1;
    if (yaml[at] === NEWLINE) continue;
    if (at < start + indent) break;
    for (; breaks > 0; breaks -= 1) put('\\n');
    for (copyOrdinary(); yaml[at] !== NEWLINE; copyOrdinary()) copyEscaped();
  }
  for (breaks = chomping === PLUS ? breaks : Number(chomping !== DASH); breaks > 0; breaks -= 1) put('\\n');
  json[written++] = QUOTE;
  at = start - 1;
  nextLine();
}

/** A line break within a value is a space, unless empty lines follow. */
function fold(emptyLines: number): void {
  put(emptyLines === 0 ? ' ' : '\\n'.repeat(emptyLines));
}

function copyOrdinary(): void {
  const source = yaml;
  const target = json;
  const special = SPECIAL;
  let from = at;
  let to = written;
  for (let byte = source[from]!; special[byte] === 0; byte = source[++from]!) target[to++] = byte;
  at = from;
  written = to;
}

function copyEscaped(): void {
  const byte = yaml[at++]!;
  if (!PUNCTUATION[byte] && !(byte === 0xc2 && yaml[at]! > 0xa0)) throw OTHER_STYLE;
  if (byte === QUOTE || byte === BACKSLASH) json[written++] = BACKSLASH;
  json[written++] = byte;
}
