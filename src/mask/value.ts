// Finds where a field's value starts and ends, in YAML, JSON at any depth of escaping, shell and Go's struct notation.

export interface Value {
  start: number;
  end: number;
  quoted: boolean;
}

const OPENING_QUOTE = /(\\{0,15})(["'`])/y;
const BYTES = /\[\d{1,3}(?:,? ?\d{1,3})*\]?|\[\](?:byte|uint8)\{[^}\n]*\}?/y;
const BLOCK_HEADER = /[|>][+-]?\r?\n( +)/y;
const WORD_END = /[\s"]|\\+["nr]|'(?!\w)|[,;&](?=\s|$|[\w.-]{1,40}[:=])|\\+u0026|[})]{1,8}(?=[\s,\]]|$)|`(?=[\s.,]|$)/y;

const PLACEHOLDER =
  /^(?:|…|true|false|nil|null|none|<[\w .-]*>?|\*+|\$\{?[A-Z_]+\}?|\$\(.*|\{\{.*|%[svq]|\[?redacted\]?|\[masked\]|\[\]|\{\}?|[|>][+-]?|\d+ bytes)$/i;

/** Whether a value only stands in for a credential. */
export const isPlaceholder = (value: string): boolean => PLACEHOLDER.test(value);

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

export function endOfLine(text: string, from: number): number {
  let end = from;
  while (end < text.length && text[end] !== '\n' && text[end] !== '\r') end++;
  return end;
}

/** A quote closes the value when it is escaped just as deeply as the opening one. Without one, the line's end does. */
function endOfQuoted(text: string, start: number, quote: string, depth: number): number {
  let backslashes = 0;
  for (let at = start; at < text.length; at++) {
    const character = text[at];
    if (character === '\n' || character === '\r') return at;
    if (character === "'" && quote === "'" && text[at + 1] === "'") at++;
    else if (character === quote && backslashes % (2 * depth + 2) === depth) return at - depth;
    backslashes = character === '\\' ? backslashes + 1 : 0;
  }
  return text.length;
}

function endOfWord(text: string, start: number): number {
  let end = start;
  while (end < text.length && !matchAt(WORD_END, text, end)) {
    if (text[end] === '\\') while (text[end + 1] === '\\') end++;
    end++;
  }
  return end;
}

/** The lines of a YAML block scalar whose header is at `at`, if they are indented further than `keyColumn`. */
export function readBlock(text: string, at: number, keyColumn: number): Value | undefined {
  const [header, indent] = matchAt(BLOCK_HEADER, text, at) ?? [];
  if (header === undefined || indent === undefined || indent.length <= keyColumn) return undefined;
  const start = at + header.length;
  let end = endOfLine(text, start);
  for (;;) {
    const next = end + (text[end] === '\r' ? 2 : 1);
    if (!text.startsWith(indent, next)) return { start, end, quoted: true };
    end = endOfLine(text, next);
  }
}

/** The value at `at`, without its quotes. An unquoted one is a single word, or with `toLineEnd` the rest of the line. */
export function readValue(text: string, at: number, toLineEnd: boolean): Value {
  const [opening, escapes = '', quote = ''] = matchAt(OPENING_QUOTE, text, at) ?? [];
  if (opening !== undefined) {
    const start = at + opening.length;
    return { start, end: endOfQuoted(text, start, quote, escapes.length), quoted: true };
  }
  const bytes = matchAt(BYTES, text, at);
  if (bytes) return { start: at, end: at + bytes[0].length, quoted: true };
  return { start: at, end: toLineEnd ? endOfLine(text, at) : endOfWord(text, at), quoted: false };
}
