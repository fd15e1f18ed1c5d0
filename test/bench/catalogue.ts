import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { COMPILED_CATALOGUE } from '../../src/signature/load.ts';
import { anchorsOf, isTextClause, looksIn, simpleClausesOf, type Signature } from '../../src/signature/signature.ts';

export function builtCatalogue(dist: string): Signature[] {
  return JSON.parse(readFileSync(join(dist, COMPILED_CATALOGUE), 'utf8')) as Signature[];
}

/** The literals by which the catalogue finds log lines. */
export function logLiterals(catalogue: readonly Signature[]): string[] {
  const clauses = catalogue.flatMap(simpleClausesOf).filter((clause) => isTextClause(clause) && looksIn(clause, 'log'));
  return [...new Set(clauses.flatMap(anchorsOf))];
}

/** A signature whose literals have their words in reverse: as costly to look for, with the same vocabulary. */
function variantOf(signature: Signature, copy: number): Signature {
  const reword = (literal: string): string => `${literal.split(' ').reverse().join(' ')} ${copy}`;
  const variant = JSON.parse(JSON.stringify(signature), (key, value: string | string[]) => {
    if (key !== 'contains' && key !== 'oneOf') return value;
    return Array.isArray(value) ? value.map(reword) : reword(value);
  }) as Signature;
  return { ...variant, id: `${signature.id}-${copy}` };
}

/** An even sample of the catalogue, or all of it and as many variants as it takes. */
function resized(catalogue: readonly Signature[], size: number): Signature[] {
  const step = Math.max(1, catalogue.length / size);
  return Array.from({ length: size }, (_, index) => {
    const place = Math.floor(index * step);
    const signature = catalogue[place % catalogue.length]!;
    return place < catalogue.length ? signature : variantOf(signature, Math.floor(place / catalogue.length));
  });
}

/** Copies the built program to `folder`, with `size` built-in signatures, and gives the copy's command. */
export function buildWithSignatures(dist: string, size: number, folder: string): string {
  cpSync(dist, join(folder, 'dist'), { recursive: true });
  cpSync(join(dist, '../package.json'), join(folder, 'package.json'));
  cpSync(join(dist, '../signatures'), join(folder, 'signatures'), { recursive: true });
  writeFileSync(join(folder, 'dist', COMPILED_CATALOGUE), JSON.stringify(resized(builtCatalogue(dist), size)));
  return join(folder, 'dist/cli.js');
}
