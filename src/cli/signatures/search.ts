import { uniqBy } from 'es-toolkit';
import { readExample } from '../../match/example-dump.ts';
import { findHits } from '../../match/hits.ts';
import { Matcher } from '../../match/matcher.ts';
import { Prefilter } from '../../match/prefilter.ts';
import { asJson } from '../../report/render/json.ts';
import { SearchIndex } from '../../signature/search.ts';
import { alternativesOf, listOf, simpleClausesOf, type Signature } from '../../signature/signature.ts';
import type { CatalogueArgs } from '../options.ts';
import { queryOf } from '../search-options.ts';
import { catalogueOf, withDefect } from './catalogue.ts';
import { bold, entryOf, summaryOf } from './entry.ts';

const SHORTEST_PHRASE = 8;
const LEAST_CLOSENESS = 0.08;
const LEAST_SHARE_OF_BEST = 0.4;

const REASONS = {
  id: 'has this id',
  match: 'matches this text',
  'partial-match': 'matches this text, but needs a dump to be sure',
  phrase: 'looks for these words',
  words: 'has similar words',
};

export interface Found {
  signature: Signature;
  foundBy: keyof typeof REASONS;
}

/** The signatures that answer a query, the surest first. */
export function findSignatures(query: string, catalogue: readonly Signature[]): Found[] {
  const names = new Set(query.match(/\w+(?:-\w+)+/g));
  const named = [...names].flatMap((name) => [
    ...catalogue.filter(({ id }) => id === name),
    ...withDefect(catalogue, name),
  ]);

  const prefilter = new Prefilter(catalogue);
  const dump = readExample({ paste: query }, prefilter);
  const hits = findHits(dump, prefilter);
  const matching = new Matcher(dump, hits).matchAll(catalogue).map(({ signature }) => signature);
  const partly = catalogue.filter(({ match }) =>
    Object.values(match).some((clause) => !clause.absent && alternativesOf(clause).some((one) => hits.has(one))),
  );

  // Ticket ids are removed, or an unknown OCPBUGS-123 would match every signature that mentions OCPBUGS.
  const results = new SearchIndex(catalogue).search(query.replace(/\b[A-Z]{3,}-\d+/g, '\n'));
  const closeness = new Map(results.map((result) => [result.signature, result.closeness]));
  const least = Math.max(LEAST_CLOSENESS, LEAST_SHARE_OF_BEST * (results[0]?.closeness ?? 0));
  const tier = (foundBy: Found['foundBy'], signatures: readonly Signature[]): Found[] =>
    signatures
      .toSorted((a, b) => (closeness.get(b) ?? 0) - (closeness.get(a) ?? 0))
      .map((signature) => ({ signature, foundBy }));
  const tiers = [
    tier('id', named),
    tier('match', matching),
    tier('partial-match', partly),
    tier('phrase', withPhrase(catalogue, query.trim().toLowerCase())),
    tier(
      'words',
      results.flatMap((result) => (result.closeness >= least ? result.signature : [])),
    ),
  ];
  const isOnlyIds = named.length > 0 && !/\s/.test(query.trim());
  return uniqBy(tiers.slice(0, isOnlyIds ? 1 : undefined).flat(), ({ signature }) => signature);
}

function withPhrase(catalogue: readonly Signature[], phrase: string): Signature[] {
  if (phrase.length < SHORTEST_PHRASE || !phrase.includes(' ')) return [];
  return catalogue.filter((signature) =>
    simpleClausesOf(signature).some(({ contains, oneOf }) =>
      [...listOf(contains), ...listOf(oneOf)].some((literal) => literal.toLowerCase().includes(phrase)),
    ),
  );
}

export async function search(
  args: CatalogueArgs & { words: string[]; json?: boolean },
  limit: number,
): Promise<string> {
  const query = await queryOf(args);
  const found = findSignatures(query, await catalogueOf(args));
  const entries = found.slice(0, limit).map(({ signature, foundBy }) => ({ ...entryOf(signature), foundBy }));
  if (args.json) return asJson(entries);
  if (entries.length === 0) return 'No signature is close. `analyze signatures new` drafts one from a dump.\n';
  const rows = entries.map((entry) => `${bold(entry.id)} (${REASONS[entry.foundBy]})\n  ${summaryOf(entry)}\n`);
  const rest = found.length > limit ? `${found.length - limit} more with --limit ${found.length}. ` : '';
  return `${rows.join('')}\n${rest}\`analyze signatures show ID\` gives the meaning and the remedy.\n`;
}
