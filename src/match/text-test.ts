import { memoize } from 'es-toolkit';
import type { Clause } from '../signature/schema.ts';
import { listOf } from '../signature/signature.ts';

export interface TextMatch {
  captures: Record<string, string>;
  /** The stretch of the text that the clause matched. */
  focus: string;
  /** How much literal text it took; the more, the more specific the clause. */
  literalLength: number;
}

const FOCUS_LENGTH = 600;

/** The match, or the reason why there is none. */
export function testText(clause: Clause, text: string): TextMatch | string {
  const needed = listOf(clause.contains);
  const missing = needed.find((literal) => !text.includes(literal));
  if (missing !== undefined) return `the text lacks "${missing}"`;
  const chosen = clause.oneOf?.find((literal) => text.includes(literal));
  if (clause.oneOf && chosen === undefined) return 'the text has none of `oneOf`';
  const excluded = listOf(clause.excludes).find((literal) => text.includes(literal));
  if (excluded !== undefined) return `the text has "${excluded}", which is excluded`;
  const found = clause.regex === undefined ? undefined : patternOf(clause.regex).exec(text);
  if (found === null) return 'the regex does not match';

  const literals = chosen === undefined ? needed : [...needed, chosen];
  const starts = literals.map((literal) => text.indexOf(literal));
  let end = 0;
  let literalLength = 0;
  literals.forEach(({ length }, index) => {
    end = Math.max(end, (starts[index] ?? 0) + length);
    literalLength += length;
  });
  if (found && starts.length === 0) end = (starts[0] = found.index) + found[0].length;
  const start = starts.reduce((least, at) => (at >= end - FOCUS_LENGTH ? Math.min(least, at) : least), end);
  const captures: TextMatch['captures'] = {};
  for (const name in found?.groups) captures[name] = found.groups[name] ?? '';
  return { captures, focus: text.slice(start, end), literalLength };
}

const patternOf = memoize((source: string) => new RegExp(source, 's'));
