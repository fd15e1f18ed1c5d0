// The stage after the diagnosis: each cause is looked up in the user's tracker and in the history of fixes.
import { once } from 'es-toolkit';
import { dateOfTables, familyOf } from '../defects/known-defects.ts';
import type { Finding } from '../diagnose/finding.ts';
import type { Dump } from '../dump/model.ts';
import { findHits } from '../match/hits.ts';
import { Matcher } from '../match/matcher.ts';
import type { Prefilter } from '../match/prefilter.ts';
import type { Signature } from '../signature/signature.ts';
import { clueOf } from './clue.ts';
import { historyLeads } from './history-leads.ts';
import { searchStringOf } from './search-string.ts';
import { ticketLeads } from './tracker/match.ts';
import type { Ticket } from './tracker/ticket.ts';

export interface LeadSources {
  dump: Dump;
  catalogue: readonly Signature[];
  prefilter: Prefilter;
  tickets: readonly Ticket[];
}

const MOST_LEADS = 3;
/** Only the top causes get leads, since each look-up is slow and few readers go further. */
const MOST_CAUSES = 10;

const rootOf = (id: string): string => familyOf(id)?.id ?? id;

export function withLeads(
  findings: readonly Finding[],
  { dump, catalogue, prefilter, tickets }: LeadSources,
): Finding[] {
  const causes = new Set(findings.filter(({ role }) => role === 'cause').slice(0, MOST_CAUSES));
  const reviewed = catalogue.flatMap(({ defects }) => defects);
  const matcher = once(() => new Matcher(dump, findHits(dump, prefilter)));
  // If a signature saw the error and ruled the defect out, that overrides a match by similar words.
  const isRuledOut = (root: string): boolean =>
    catalogue
      .filter(({ defects }) => defects.some(({ id, aliases = [] }) => id === root || aliases.includes(root)))
      .map((signature) => matcher().match(signature))
      .some(({ matches, rejectedBy }) => matches.length === 0 && rejectedBy !== undefined);

  return findings.map((finding) => {
    const isAsserted = finding.defects.length > 0;
    if (!causes.has(finding) || (isAsserted && tickets.length === 0)) return finding;
    const clue = clueOf(finding, dump);
    const own = ticketLeads(clue, tickets, MOST_LEADS, (id) => finding.defects.some((defect) => defect.id === id));
    if (isAsserted) return own.length > 0 ? { ...finding, leads: own } : finding;

    const told = new Set(
      [
        ...own,
        ...findings.flatMap(({ defects, confidence, role }) =>
          role === 'cause' || confidence !== 'possible' ? defects : [],
        ),
      ].map(({ id }) => rootOf(id)),
    );
    const leads = [
      ...own,
      ...historyLeads(clue, MOST_LEADS - own.length, (id) => told.has(id) || isRuledOut(id), reviewed),
    ];
    const names = new Set([
      ...finding.subjects.flatMap((one) => one.split(/[ /]/).slice(1)),
      ...dump.clusters.map(({ name }) => name),
    ]);
    const search = leads.length > 0 ? '' : searchStringOf(clue.errors[0] ?? '', names);
    return { ...finding, leads, ...(search && { search }), leadsAsOf: dateOfTables() };
  });
}
