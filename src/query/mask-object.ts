// A value is often known to be a credential only by its key or its neighbours, so an object is masked as one text.
import { memoize } from 'es-toolkit';
import { isObject, type Json, type JsonObject } from '../dump/json.ts';
import { maskCredentials } from '../mask/credentials.ts';
import { maskLines } from '../mask/lines.ts';
import { MASK } from '../mask/marker.ts';

/** Takes a value back out of the masked lines. */
type Reader = (masked: readonly string[]) => Json;

const BARE = /^[\w/-][\w./:@=+-]*$/;

function scalarIn(line: string, before: string, isQuoted: boolean): string {
  const text = line.slice(before.length);
  if (!line.startsWith(before)) return MASK;
  if (!isQuoted) return text;
  try {
    return String(JSON.parse(text));
  } catch {
    return MASK;
  }
}

/** Adds a value to `lines` as YAML in which nothing is folded. `head` is its key or its dash, with the indentation. */
function write(value: Json, head: string, lines: string[]): Reader {
  const indent = ' '.repeat(head.search(/[^ -]|$/) + (head.endsWith(': ') ? 2 : 0));
  if (typeof value === 'object' && value !== null) {
    const entries = Object.entries(value).filter((entry): entry is [string, Json] => entry[1] !== undefined);
    if (head.endsWith(': ') || entries.length === 0) lines.push(head + (entries.length === 0 ? '{}' : ''));
    const readers = entries.map(([key, item], index) => {
      const start = index === 0 && !head.endsWith(': ') ? head : indent;
      const name = BARE.test(key) ? key : JSON.stringify(key);
      return write(item, start + (Array.isArray(value) ? '- ' : `${name}: `), lines);
    });
    if (Array.isArray(value)) return (masked) => readers.map((read) => read(masked));
    const keyOf = (key: string): string => (key.length < 16 ? key : maskedKey(key));
    return (masked) => Object.fromEntries(entries.map(([key], index) => [keyOf(key), readers[index]!(masked)]));
  }

  const first = lines.length;
  if (typeof value === 'string' && value.includes('\n')) {
    const own = value.split('\n');
    lines.push(`${head}|`);
    for (const line of own) lines.push(`${indent}  ${line}`);
    return (masked) => {
      const block = masked.slice(first + 1, first + 1 + own.length);
      return maskLines(block.map((line) => line && scalarIn(line, `${indent}  `, false))).join('\n');
    };
  }
  const isQuoted = typeof value === 'string' && !BARE.test(value);
  const line = head + (isQuoted ? JSON.stringify(value) : String(value));
  lines.push(line);
  return (masked) => {
    const kept = masked[first] === line ? value : scalarIn(masked[first] ?? '', head, isQuoted);
    return isQuoted ? maskCredentials(String(kept)) : kept;
  };
}

const maskedKey = memoize((key: string) => maskCredentials(key));

/** A copy with the same fields, and no credential in them. */
export function maskObject(value: JsonObject): JsonObject {
  const lines: string[] = [];
  const read = write(value, '', lines);
  return read(maskCredentials(lines.join('\n')).split('\n')) as JsonObject;
}

/** A copy with every key and text replaced. */
export function mapTexts(value: Json, map: (text: string) => string): Json {
  if (typeof value === 'string') return map(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, map));
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [map(key), mapTexts(item ?? null, map)]));
}
