import { compareText, groupBy } from '../collections.ts';
import type { Clause, Clauses, SignatureData } from './schema.ts';

export interface Signature extends SignatureData {
  /** The file it was read from, for messages. */
  file: string;
  area: string;
}

/** A signature that cannot be used. The message starts with its file and line. */
export class SignatureError extends Error {}

export function byArea(catalogue: readonly Signature[]): [area: string, signatures: Signature[]][] {
  return [...groupBy(catalogue, ({ area }) => area)].sort(([a], [b]) => compareText(a, b));
}

export function listOf(values: string | readonly string[] | undefined): readonly string[] {
  return typeof values === 'string' ? [values] : (values ?? []);
}

export function alternativesOf(clause: Clause): Clause[] {
  return clause.any ?? [clause];
}

export function isTextClause(clause: Clause): boolean {
  return !clause.object && !clause.each && !clause.any;
}

/** A text clause with no scope looks everywhere. */
export function looksIn(clause: Clause, source: 'log' | 'event' | 'condition'): boolean {
  return clause[source] !== undefined || !(clause.log ?? clause.event ?? clause.condition);
}

/** Each group of clauses, with its place in the file. */
export function clauseGroupsOf(signature: SignatureData): { path: (string | number)[]; clauses: Clauses }[] {
  return [
    { path: ['match'], clauses: signature.match },
    ...signature.confirm.map(({ match }, index) => ({ path: ['confirm', index, 'match'], clauses: match })),
    ...signature.unless.map(({ match }, index) => ({ path: ['unless', index, 'match'], clauses: match })),
    ...(signature.suspect ? [{ path: ['suspect', 'match'], clauses: signature.suspect.match }] : []),
  ];
}

/** Every clause that is not a list of alternatives, the one for recovery included. */
export function simpleClausesOf(signature: SignatureData): Clause[] {
  const clauses = clauseGroupsOf(signature).flatMap((group) => Object.values(group.clauses).flatMap(alternativesOf));
  return signature.recovered ? [...clauses, signature.recovered] : clauses;
}

/** The stretch of a literal that looks the same in every log format, however it is escaped. */
function anchorOf(literal: string): string {
  return literal.split(/[^ -~]|["\\<>&]/).reduce((longest, part) => (part.length > longest.length ? part : longest));
}

/** Literals of which one must stand in the raw bytes of any text that the clause matches. */
export function anchorsOf(clause: Clause): string[] {
  const shortest = (anchors: string[]): number =>
    anchors.length > 0 ? Math.min(...anchors.map(({ length }) => length)) : 0;
  const choices = [
    ...listOf(clause.contains).map((literal) => [anchorOf(literal)]),
    listOf(clause.oneOf).map(anchorOf),
  ];
  const best = choices.reduce((a, b) => (shortest(b) > shortest(a) ? b : a));
  return shortest(best) > 0 ? best : [];
}
