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
const patterns = new Map<string, RegExp>();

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
  const spans = literals.map((literal) => [text.indexOf(literal), text.indexOf(literal) + literal.length] as const);
  if (found && spans.length === 0) spans.push([found.index, found.index + found[0].length]);
  const end = Math.max(0, ...spans.map((span) => span[1]));
  const start = Math.min(end, ...spans.map((span) => span[0]).filter((at) => at >= end - FOCUS_LENGTH));
  return {
    captures: Object.fromEntries(Object.entries(found?.groups ?? {}).map(([name, value]) => [name, value ?? ''])),
    focus: text.slice(start, end),
    literalLength: literals.join('').length,
  };
}

function patternOf(source: string): RegExp {
  let pattern = patterns.get(source);
  if (!pattern) patterns.set(source, (pattern = new RegExp(source, 's')));
  return pattern;
}
