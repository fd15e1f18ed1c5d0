// Turns a ranked fix into a lead: why it is alike, and where it is fixed.
import { uniqBy } from 'es-toolkit';
import { wordsOf } from '../defects/index-terms.ts';
import { releaseList, UNKNOWN_COMPONENT, type DefectData, type KnownDefect } from '../defects/known-defects.ts';
import type { DefectVerdict } from '../defects/status.ts';
import type { Lead } from '../diagnose/finding.ts';
import { excerpt } from '../dump/excerpt.ts';
import type { Clue } from './clue.ts';
import { CLOSE, rankFixes, type Ranked } from './rank.ts';

const WORDS_SHOWN = 4;
export const LONGEST_PHRASE = 100;
/** A further lead needs this share of the best lead's score; a weaker one would only distract. */
const RUNNER_UP = 0.7;
/** The score that a lead needs is multiplied by this when a signature already explains the error. */
const EXPLAINED = 1.3;

/** The words of the error that the terms stand for, as it spells them. */
function spelled(terms: readonly string[], text: string): string[] {
  const words = [/[A-Z]?[a-z]+\d*/g, /[A-Za-z\d]+/g, /[\w-]+/g].flatMap((pattern) => [...new Set(text.match(pattern))]);
  const found = terms.flatMap((term) => words.find((word) => wordsOf(word).includes(term)) ?? []);
  return uniqBy(found, (word) => word.toLowerCase()).slice(0, WORDS_SHOWN);
}

function whyOf({ defect, resemblance: { words, phrases, functions }, file }: Ranked, { errors }: Clue): string {
  const fix = `${defect.fixes.length > 0 ? 'fix' : 'defect'}${defect.component === UNKNOWN_COMPONENT ? '' : ` in ${defect.component}`}`;
  const [phrase] = phrases;
  const quote = phrase && `"${excerpt(phrase.text, LONGEST_PHRASE)}"`;
  const shared = spelled(words, errors.join('\n')).join(', ');
  const reasons = [
    functions[0] && `changed ${functions.map(({ name }) => name).join(' and ')} of this stack`,
    phrase?.field === 'emitted' && `changed the code that reports ${quote}`,
    phrase?.field === 'quoted' && `is described with ${quote}`,
    !phrase && shared && `shares the words ${shared}`,
    file && functions.length === 0 && `changed ${file}, which wrote this line`,
  ];
  return `A ${fix} that ${reasons.filter(Boolean).join(' and ')}.`;
}

/** The verdict's reason, unless that leaves out where the fix is. */
export function whereFixed({ fixes, axis, reverts }: KnownDefect, { reason }: DefectVerdict): string {
  if (fixes.length === 0 || reason.startsWith('Fixed in')) return reason;
  const product = axis === 'operator' ? 'the HyperShift operator: ' : '';
  return `Fixed in ${product}${releaseList(fixes)}.${reverts ? ` Reverted in ${releaseList(reverts)}.` : ''}`;
}

export function leadOf(ranked: Ranked, clue: Clue): Lead {
  const { id, url, fixes } = ranked.defect;
  return {
    id,
    url,
    source: 'history',
    why: whyOf(ranked, clue),
    fixed: whereFixed(ranked.defect, ranked.verdict),
    fixes,
  };
}

/** The best first. `isExcluded` is asked only about those that are close enough. */
export function historyLeads(
  clue: Clue,
  most: number,
  isExcluded: (id: string) => boolean,
  reviewed: readonly DefectData[] = [],
): Lead[] {
  const least = CLOSE * (clue.isExplained ? EXPLAINED : 1);
  const close: Ranked[] = [];
  for (const ranked of rankFixes(clue, reviewed)) {
    if (close.length === most || ranked.score < Math.max(least, (close[0]?.score ?? 0) * RUNNER_UP)) break;
    if (!isExcluded(ranked.defect.id)) close.push(ranked);
  }
  return close.map((ranked) => leadOf(ranked, clue));
}
