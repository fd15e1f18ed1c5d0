// What a report says of a ticket.
import { knownDefect, ticketUrl } from '../../defects/known-defects.ts';
import { judgeDefect } from '../../defects/status.ts';
import type { Lead } from '../../diagnose/finding.ts';
import { excerpt } from '../../dump/excerpt.ts';
import type { Clue } from '../clue.ts';
import { LONGEST_PHRASE, whereFixed } from '../history-leads.ts';
import type { Ticket } from './ticket.ts';

const LONGEST_FIELD = 200;
const MOST_VERSIONS = 10;
/** Only the site is kept, which leaves out any user name or token. */
const SITE = /^(https?:\/\/)(?:[^/]*@)?([\w.:-]+(?:\/[\w-]+){0,3}?)\/(?:browse|rest)\//;

const tidy = (text: string): string => excerpt(text, LONGEST_FIELD).replace(/\s+/g, ' ');

export function addressOf({ key, address }: Ticket): string {
  const [, scheme, site] = SITE.exec(address) ?? [];
  if (site && !site.startsWith('api.atlassian.com')) return `${scheme}${site}/browse/${key}`;
  return key.startsWith('OCPBUGS-') ? ticketUrl(key) : '';
}

export function detailsOf({ summary, status, resolution, fixVersions }: Ticket): NonNullable<Lead['ticket']> {
  const isResolved = !['', 'Unresolved', status].includes(resolution);
  return {
    summary: tidy(summary),
    state: tidy([status, isResolved ? resolution : ''].filter(Boolean).join(', ')),
    fixVersions: fixVersions.filter(Boolean).slice(0, MOST_VERSIONS).map(tidy),
  };
}

export function leadOf(ticket: Ticket, phrase: string, { cluster, capturedAt }: Clue): Lead {
  const details = detailsOf(ticket);
  const known = knownDefect(ticket.key);
  const fixed = [
    details.fixVersions.length > 0 ? `Its fix versions: ${details.fixVersions.join(', ')}.` : '',
    known?.fixes.length ? whereFixed(known, judgeDefect(known, cluster, capturedAt)) : '',
  ];
  return {
    id: ticket.key,
    url: addressOf(ticket),
    source: 'tracker',
    why: `A ticket that quotes "${excerpt(phrase, LONGEST_PHRASE)}".`,
    fixed: fixed.filter(Boolean).join(' ') || 'It names no fix version.',
    fixes: known?.fixes ?? [],
    ticket: details,
  };
}
