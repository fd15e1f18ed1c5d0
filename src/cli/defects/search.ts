import { uniqBy } from 'es-toolkit';
import { dateOfTables, familyOf, knownDefect, type DefectData } from '../../defects/known-defects.ts';
import { judgeDefect, mayHold } from '../../defects/status.ts';
import type { Lead } from '../../diagnose/finding.ts';
import { clueOfText } from '../../leads/clue.ts';
import { leadOf, whereFixed } from '../../leads/history-leads.ts';
import { CLOSE, rankFixes } from '../../leads/rank.ts';
import { ticketLeads } from '../../leads/tracker/match.ts';
import { asJson } from '../../report/render/json.ts';
import { printable } from '../../report/render/printable.ts';
import { unfilled } from '../../signature/expression.ts';
import { queryOf } from '../search-options.ts';
import { bold } from '../signatures/entry.ts';
import { findSignatures } from '../signatures/search.ts';
import { sourcesFor, type DefectArgs, type DefectSources } from './sources.ts';

/** A search shows weaker matches than a report does, since the user asked for them. */
const WEAKEST = { score: CLOSE / 5, shareOfBest: 0.5 };

const STRENGTHS = {
  id: 'has this id',
  signature: 'a signature looks for this text',
  close: 'lead, not confirmed',
  weak: 'weak likeness',
};

type Result = Lead & { strength: keyof typeof STRENGTHS };

function resultsFor(query: string, { catalogue, tickets, cluster }: DefectSources, limit: number): Result[] {
  const resultOf = (defect: DefectData, strength: Result['strength'], why: string): Result => {
    const { id, url, fixes } = defect;
    const fixed = whereFixed(defect, judgeDefect(defect, cluster, undefined));
    return { id, url, source: 'history', strength, why, fixed, fixes };
  };
  const named = (query.match(/\b[A-Z]+-\d+\b/gi) ?? [])
    .flatMap((id) => knownDefect(id) ?? [])
    .map((defect) => resultOf(defect, 'id', `In ${defect.component}.`));
  const asserting = catalogue.filter(({ defects }) => defects.length > 0);
  const reviewed = findSignatures(query, asserting)
    .filter(({ foundBy }) => foundBy !== 'words')
    .flatMap(({ signature: { id, title, defects } }) =>
      defects
        .filter((defect) => mayHold(judgeDefect(defect, cluster, undefined)))
        .map((defect) => resultOf(defect, 'signature', `${unfilled(title).replace(/\s+/g, ' ')} (${id}).`)),
    );

  const clue = { ...clueOfText(query.replace(/\bOCPBUGS-\d+/gi, ' ')), cluster };
  const quoting = ticketLeads(clue, tickets, limit, () => false).map((lead): Result => ({
    ...lead,
    strength: 'close',
  }));
  const alike: Result[] = [];
  let least = WEAKEST.score;
  for (const ranked of rankFixes(
    clue,
    asserting.flatMap(({ defects }) => defects),
  )) {
    if (alike.length === limit || ranked.score < least) break;
    least = Math.max(least, ranked.score * WEAKEST.shareOfBest);
    alike.push({ ...leadOf(ranked, clue), strength: ranked.score < CLOSE ? 'weak' : 'close' });
  }
  return uniqBy([...named, ...quoting, ...reviewed, ...alike], ({ id }) => familyOf(id)?.id ?? id).slice(0, limit);
}

export async function search(args: DefectArgs & { words: string[] }, limit: number): Promise<string> {
  const sources = await sourcesFor(args);
  const query = await queryOf(args);
  const results = resultsFor(query, sources, limit);
  if (args.format === 'json') return asJson(results);
  if (results.length === 0) return `No defect is close, as of ${dateOfTables()}.\n`;
  const rows = results.flatMap(({ id, url, strength, ticket, why, fixed }) => [
    `${bold(id)} (${STRENGTHS[strength]}) ${printable(url)}`.trimEnd(),
    ...[ticket && `${ticket.summary} (${ticket.state})`, why, fixed].flatMap((row) =>
      row ? `  ${printable(row)}` : [],
    ),
  ]);
  return `${rows.join('\n')}\n\n\`analyze defects show ID\` gives the pull requests and advisories.\n`;
}
