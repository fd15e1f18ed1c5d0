// Finds the fixes that share words, phrases or functions with an error, and weighs what they share.
import { once, sumBy, uniqBy } from 'es-toolkit';
import MiniSearch from 'minisearch';
import { append } from '../collections.ts';
import { KEY_LENGTH, shinglesOf, stemsOf, wordsOf } from './index-terms.ts';
import { sharedPhrases } from './phrases.ts';
import { listIn, readTable, type Row } from './tables.ts';

/** A fix's description quotes the phrase, or the code that it changed emits it. */
export type PhraseField = 'quoted' | 'emitted';

export interface Resemblance {
  terms: Row<'terms'>;
  /** The shared terms, the rarest first, and their BM25 score. */
  words: string[];
  wordScore: number;
  /** The weightiest first. */
  phrases: { text: string; field: PhraseField; weight: number }[];
  /** The frames that the fix changed, the innermost first. */
  functions: { name: string; weight: number }[];
}

const PHRASE_FIELDS: PhraseField[] = ['quoted', 'emitted'];
/** Length and term frequency are ignored: cells are cut to one length and hold each term once. */
const RANKING = { boost: { subject: 1.5 }, bm25: { k: 1.2, b: 0, d: 0 } };
/** A word found in more than this share of fixes, such as "failed", counts only within a phrase. */
const COMMON = 0.04;

const rows = once(() => readTable('terms'));
const rarity = (holders: readonly unknown[] | undefined): number => Math.log(rows().length / (holders?.length ?? 1));

export function termsOfFix(id: string): Row<'terms'> | undefined {
  return rows().find((row) => row.id === id);
}

interface WordSearch {
  holders: Map<string, string[]>;
  results: Map<string, { score: number; terms: string[] }>;
}

function searchWords(words: readonly string[]): WordSearch {
  // Only the query's terms are indexed, which gives the same scores in a fraction of the time.
  const wanted = new RegExp(`\\b(?:${words.join('|') || '(?!)'})\\b`, 'g');
  const holders = new Map<string, string[]>();
  const held = rows().map(({ id, subject, words: others }) => {
    const fields = [subject.match(wanted) ?? [], others.match(wanted) ?? []];
    for (const terms of fields) for (const term of terms) append(holders, term, id);
    return { id, fields };
  });
  const isRare = (word: string): boolean => (holders.get(word)?.length ?? 0) <= rows().length * COMMON;
  const index = new MiniSearch({ fields: ['subject', 'words'], tokenize: listIn });
  for (const { id, fields } of held) {
    const [subject, others] = fields.map((terms) => terms.filter(isRare).join(' ') || undefined);
    index.add({ id, subject, words: others });
  }
  // MiniSearch multiplies a score by the number of shared terms, which favours a long error.
  const results = index
    .search(words.join(' '), RANKING)
    .map(({ id, score, queryTerms: terms }) => [id as string, { score: score / terms.length, terms }] as const);
  return { holders, results: new Map(results) };
}

function keysAmong(cell: string, wanted: ReadonlySet<string>): string[] {
  const keys: string[] = [];
  for (let start = 0; start < cell.length; start += KEY_LENGTH) {
    const key = cell.slice(start, start + KEY_LENGTH);
    if (wanted.has(key)) keys.push(key);
  }
  return keys;
}

/** Every fix that has anything in common with a text or with a stack's frames, which come innermost first. */
export function resemblances(text: string, frames: readonly string[]): Resemblance[] {
  const { holders, results } = searchWords(wordsOf(text));
  const rarityOf = (term: string): number => rarity(holders.get(term));

  const shingles = shinglesOf(text);
  const keys = new Set(shingles.map(({ key }) => key));
  const held = rows().map((terms) => ({
    terms,
    quoted: keysAmong(terms.quoted, keys),
    emitted: keysAmong(terms.emitted, keys),
    changed: frames.length > 0 ? listIn(terms.functions).filter((name) => frames.includes(name)) : [],
  }));
  const sharers = new Map<string, string[]>();
  for (const { terms, quoted, emitted, changed } of held)
    for (const key of new Set([...quoted, ...emitted, ...changed])) append(sharers, key, terms.id);

  const phrasesIn = (field: PhraseField, own: string[]): Resemblance['phrases'] =>
    // Three words in a row are often chance.
    (own.length > 1 ? sharedPhrases(text, shingles, (key) => own.includes(key)) : [])
      .filter((phrase) => phrase.shingles.length > 1)
      .map((phrase) => {
        // A phrase weighs as much as its words together, and less when many fixes share it.
        const fewest = Math.min(...phrase.shingles.map(({ key }) => sharers.get(key)!.length));
        return { text: phrase.text, field, weight: sumBy(stemsOf(phrase.text), rarityOf) / Math.sqrt(fewest) };
      });

  return held.flatMap(({ terms, changed, ...own }): Resemblance | [] => {
    const result = results.get(terms.id);
    const phrases = PHRASE_FIELDS.flatMap((field) => phrasesIn(field, own[field])).sort((a, b) => b.weight - a.weight);
    if (!result && phrases.length + changed.length === 0) return [];
    return {
      terms,
      words: (result?.terms ?? []).toSorted((a, b) => rarityOf(b) - rarityOf(a)),
      wordScore: result?.score ?? 0,
      phrases: uniqBy(phrases, (phrase) => phrase.text),
      functions: frames.flatMap((name, depth) =>
        changed.includes(name) ? { name, weight: rarity(sharers.get(name)) / (1 + depth) } : [],
      ),
    };
  });
}
