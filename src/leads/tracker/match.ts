// Finds the tickets that quote an error.
import weakMemoize from '@emotion/weak-memoize';
import { sumBy } from 'es-toolkit';
import { compareText } from '../../collections.ts';
import { shinglesOf, stemsOf } from '../../defects/index-terms.ts';
import { sharedPhrases } from '../../defects/phrases.ts';
import type { Lead } from '../../diagnose/finding.ts';
import { recordsIn, withoutStack, type Clue } from '../clue.ts';
import { framesOf } from '../stack.ts';
import { leadOf } from './lead.ts';
import type { Ticket } from './ticket.ts';

interface Quotation {
  ticket: Ticket;
  phrase: string;
  /** How much of the cause's error it holds, from 0 to 1. */
  share: number;
}

/** Only so many tickets, those with the most of the error's rare words, are read as pastes. */
const SHORTLIST = 25;
const MOST_WORDS = 24;
const LONGEST_DESCRIPTION = 100_000;
/** A ticket quotes an error if it holds half of it, or a long part of it and little else on that line. */
const ENOUGH = { share: 0.5, stems: 4, part: { stems: 7, ofLine: 0.7 } };
const WIKI_MARKUP = /\{(?:code|noformat|quote|panel)(?::[^}\n]*)?\}|```\w*/g;

function shortlist(error: string, tickets: readonly Ticket[]): Ticket[] {
  const words = [...new Set(error.match(/\b[A-Za-z]{4,40}\b/g))].sort((a, b) => b.length - a.length);
  const scores = new Map<Ticket, number>();
  for (const word of words.slice(0, MOST_WORDS)) {
    const holders = tickets.filter(({ summary, description }) => description.includes(word) || summary.includes(word));
    const rarity = Math.log(1 + tickets.length / holders.length);
    for (const ticket of holders) scores.set(ticket, (scores.get(ticket) ?? 0) + rarity);
  }
  return [...scores]
    .sort(([, a], [, b]) => b - a)
    .slice(0, SHORTLIST)
    .map(([ticket]) => ticket);
}

/** What a ticket's text would give as a paste: its errors, decoded. */
const errorsOf = weakMemoize(({ summary, description }: Ticket): string[] => {
  const paste = description.slice(0, LONGEST_DESCRIPTION).replace(WIKI_MARKUP, '\n');
  const records = recordsIn(paste);
  // A long error is often wrapped over lines that no reader knows for one.
  return [summary, ...records.map(({ message }) => withoutStack(message)), ...paste.split(/\n\s*\n/).filter(isWrapped)];
});

const isWrapped = (paragraph: string): boolean => paragraph.trim().includes('\n') && paragraph.length < 1000;

function quotationOf(error: string, ticket: Ticket, texts: readonly string[]): Quotation[] {
  const shingles = shinglesOf(error);
  return texts.flatMap((text): Quotation | [] => {
    const keys = new Set(shinglesOf(text).map(({ key }) => key));
    const phrases = sharedPhrases(error, shingles, (key) => keys.has(key));
    const shared = sumBy(phrases, (phrase) => phrase.shingles.length);
    const stems = stemsOf(phrases.map((phrase) => phrase.text).join('\n')).length;
    const share = shared / shingles.length;
    const isQuoted =
      (share >= ENOUGH.share && stems >= ENOUGH.stems) ||
      (shared >= keys.size * ENOUGH.part.ofLine && stems >= ENOUGH.part.stems);
    const [longest] = phrases.sort((a, b) => b.text.length - a.text.length);
    return isQuoted && longest ? { ticket, phrase: longest.text, share } : [];
  });
}

/** The best first. */
export function ticketLeads(
  clue: Clue,
  tickets: readonly Ticket[],
  most: number,
  isExcluded: (id: string) => boolean,
): Lead[] {
  // Every nil pointer has the same message, so a panic is known by where it happened.
  const [frame = ''] = framesOf(clue.lines);
  const quotations = shortlist(`${frame} ${clue.errors.join(' ')}`, tickets)
    .filter(
      ({ key, summary, description }) => !isExcluded(key) && (description.includes(frame) || summary.includes(frame)),
    )
    .flatMap((ticket) => {
      const texts = errorsOf(ticket);
      const own = clue.errors.flatMap((error) => quotationOf(error, ticket, texts));
      return own.sort((a, b) => b.share - a.share).slice(0, 1);
    });
  return quotations
    .sort((a, b) => b.share - a.share || compareText(a.ticket.key, b.ticket.key))
    .slice(0, most)
    .map(({ ticket, phrase }) => leadOf(ticket, phrase, clue));
}
