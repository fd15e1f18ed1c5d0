import { sum, sumBy } from 'es-toolkit';
import { append, compareText } from '../collections.ts';
import { termsOf } from '../defects/terms.ts';
import { TEMPLATE } from './expression.ts';
import { listOf, simpleClausesOf, type Signature } from './signature.ts';

export interface SearchResult {
  signature: Signature;
  /** The cosine between the text's terms and the signature's, from 0 to 1. */
  closeness: number;
  /** The weight of each term that they share. */
  shared: Map<string, number>;
}

/** A signature's texts, each with how much its words count. */
function fieldsOf(signature: Signature): [text: string, weight: number][] {
  const { id, title, keywords, explanation, remedy, defects } = signature;
  const literals = simpleClausesOf(signature).flatMap(({ contains, oneOf }) => [...listOf(contains), ...listOf(oneOf)]);
  return [
    [[id, title, ...keywords].join('\n'), 3],
    [[explanation, ...literals, ...defects.map(({ component }) => component)].join('\n'), 1.5],
    [remedy, 0.5],
  ];
}

/** Ranks signatures by the rare words and pairs of words that they share with a text. */
export class SearchIndex {
  readonly #catalogue: readonly Signature[];
  readonly #weights: Map<string, number>[];
  readonly #holders = new Map<string, number[]>();

  constructor(catalogue: readonly Signature[]) {
    this.#catalogue = catalogue;
    this.#weights = catalogue.map((signature, index) => {
      const weights = new Map<string, number>();
      for (const [text, weight] of fieldsOf(signature)) {
        for (const term of new Set(termsOf(text.replace(TEMPLATE, '\n'))))
          weights.set(term, (weights.get(term) ?? 0) + weight);
      }
      for (const term of weights.keys()) append(this.#holders, term, index);
      return weights;
    });
  }

  /** The closest first. */
  search(text: string): SearchResult[] {
    const counts = new Map<string, number>();
    for (const term of termsOf(text)) counts.set(term, (counts.get(term) ?? 0) + 1);
    const query = this.#unitVector([...counts].map(([term, count]) => [term, 1 + Math.log(Math.min(count, 5))]));
    const candidates = new Set([...query.keys()].flatMap((term) => this.#holders.get(term) ?? []));
    return [...candidates]
      .map((index): SearchResult => {
        const shared = new Map<string, number>();
        for (const [term, weight] of this.#unitVector([...this.#weights[index]!]))
          if (query.has(term)) shared.set(term, weight * query.get(term)!);
        return { signature: this.#catalogue[index]!, closeness: sum([...shared.values()]), shared };
      })
      .sort((a, b) => b.closeness - a.closeness || compareText(a.signature.id, b.signature.id));
  }

  #unitVector(weights: [string, number][]): Map<string, number> {
    const scaled = weights.map(([term, weight]) => [term, weight * this.#rarity(term)] as const);
    const length = Math.sqrt(sumBy(scaled, ([, weight]) => weight ** 2));
    return new Map(scaled.map(([term, weight]) => [term, weight / length]));
  }

  // An unknown word lowers every score, since the text is then about something else. An unknown pair does not.
  #rarity(term: string): number {
    const holders = this.#holders.get(term)?.length ?? 0;
    const isPair = term.includes(' ');
    if (holders === 0) return isPair ? 0 : Math.log(1 + this.#catalogue.length) / 2;
    return Math.log(1 + this.#catalogue.length / holders) * (isPair ? 0.6 : 1);
  }
}
