import weakMemoize from '@emotion/weak-memoize';
import { append } from '../collections.ts';
import type { FieldPath } from '../dump/json.ts';
import type { Clause } from '../signature/schema.ts';
import { anchorsOf, clauseGroupsOf, isTextClause, listOf, looksIn, type Signature } from '../signature/signature.ts';
import type { Fault } from '../signature/validate.ts';
import { blowUpOf } from './backtracking.ts';
import { SHORTEST_SAMPLED } from './scanner.ts';

const CURES = {
  exponential: 'a repeated group can read the same text in several ways, so end each round with a separator',
  cubic: 'three repeats in a row can read the same text, so merge them',
};

/** What makes a signature unsound although it loads. `catalogue` is all that its links may name. */
export function* lint(signature: Signature, catalogue: readonly Signature[]): Generator<Fault> {
  const expectations = signature.examples.map(({ expect }) => expect);
  if (!expectations.includes('match')) yield { path: ['examples'], message: 'needs an example that matches' };
  if (!expectations.includes('no-match'))
    yield { path: ['examples'], message: 'needs a near miss, with `expect: no-match`' };

  for (const key of ['explains', 'explainedBy'] as const) {
    for (const [index, link] of signature[key].entries()) {
      const isDangling = typeof link === 'string' && !catalogue.some(({ id }) => id === link);
      if (isDangling) yield { path: [key, index], message: `there is no signature ${link}` };
    }
  }
  const circle = circleThrough(signature.id, catalogue);
  if (circle)
    yield {
      path: [signature.explains.length > 0 ? 'explains' : 'explainedBy'],
      message: `the links form a circle: ${circle.join(' > ')}`,
    };

  for (const { path, clauses } of clauseGroupsOf(signature)) {
    for (const [name, clause] of Object.entries(clauses)) yield* lintClause(clause, [...path, name]);
  }
  if (signature.recovered) yield* lintClause(signature.recovered, ['recovered']);
}

function* lintClause(clause: Clause, path: FieldPath): Generator<Fault> {
  for (const [index, alternative] of (clause.any ?? []).entries())
    yield* lintClause(alternative, [...path, 'any', index]);
  const short = anchorsOf(clause).find(({ length }) => length < SHORTEST_SAMPLED);
  if (isTextClause(clause) && looksIn(clause, 'log') && short !== undefined) {
    yield {
      path,
      message: `"${short}" slows the scan; use at least ${SHORTEST_SAMPLED} characters without quotes, \\, <, > or &`,
    };
  }
  const escaped = [clause.contains, clause.oneOf, clause.excludes]
    .flatMap(listOf)
    .find((literal) => literal.includes('\\"'));
  if (escaped) yield { path, message: `text is matched after decoding, so write " for \\" in: ${escaped}` };
  const blowUp = blowUpOf(clause.regex ?? '');
  if (blowUp) yield { path: [...path, 'regex'], message: `can take ${blowUp} time; ${CURES[blowUp]}` };
  if (clause.regex !== undefined && /\\d[^.]{0,6}\\\.\\d[^.]{0,6}\\\.\\d[^.]{0,6}\\\./.test(clause.regex)) {
    yield { path: [...path, 'regex'], message: 'needs digits where an obfuscated address may stand; use \\S+' };
  }
}

const effectsIn = weakMemoize((catalogue: readonly Signature[]) => {
  const effects = new Map<string, string[]>();
  for (const { id, explains, explainedBy } of catalogue) {
    for (const link of explains) if (typeof link === 'string') append(effects, id, link);
    for (const link of explainedBy) if (typeof link === 'string') append(effects, link, id);
  }
  return effects;
});

function circleThrough(start: string, catalogue: readonly Signature[]): string[] | undefined {
  const routes = new Map([[start, [start]]]);
  for (const [id, route] of routes) {
    for (const effect of effectsIn(catalogue).get(id) ?? []) {
      if (effect === start) return [...route, start];
      if (!routes.has(effect)) routes.set(effect, [...route, effect]);
    }
  }
  return undefined;
}
