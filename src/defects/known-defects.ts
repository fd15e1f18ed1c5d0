// A defect as the tables know it, by any of its ids.
import { once } from 'es-toolkit';
import { groupBy } from '../collections.ts';
import type { Axis } from './components.ts';
import { knownReleases } from './releases.ts';
import { linesOf, listIn, parseRow, readTable, type Row } from './tables.ts';

export interface Fix {
  /** A release branch such as "4.19", or "main". */
  branch: string;
  /** For main: the first minor that was branched with the fix. */
  since?: string;
  date?: string;
  /** The first release of the branch that surely has the fix, where it is known. */
  release?: string;
  /** Only where the data leaves a range: releases before this one lack the fix. */
  earliest?: string;
  /** The advisory of `release`, such as RHSA-2025:4019. */
  advisory?: string;
  /** The pull request's address. */
  pr?: string;
  commit?: string;
}

export interface KnownDefect {
  id: string;
  url: string;
  aliases?: string[];
  component: string;
  axis: Axis;
  fixes: Fix[];
  reverts?: Fix[];
  /** The day on which the history behind `fixes` ends. */
  asOf?: string;
}

/** A defect as a signature completes it. */
export interface DefectData extends KnownDefect {
  /** Where and when the fault came in. */
  introduced?: { branch?: string; date?: string };
}

export const NOTES_REPOSITORY = 'openshift/lightspeed-rag-content';
export const UNKNOWN_COMPONENT = 'OpenShift';
export const JIRA_KEY = /^[A-Z][A-Z\d_]{0,30}-\d{1,10}$/;

const families = once(() => {
  const byId = new Map<string, Row<'families'>>();
  for (const family of readTable('families'))
    for (const id of [family.id, ...listIn(family.aliases)]) byId.set(id, family);
  return byId;
});
const fixLines = once(() => groupBy(linesOf('fixes'), (line) => line.slice(0, line.indexOf('\t'))));
const endsOfHistory = once(() => new Map(readTable('sources').map(({ repository, date }) => [repository, date])));

export const ticketUrl = (id: string): string => `https://redhat.atlassian.net/browse/${id}`;
export const advisoryUrl = (advisory: string): string => `https://access.redhat.com/errata/${advisory}`;

export function fixName({ branch, since, date, release, earliest }: Fix): string {
  if (release) return `${release}${earliest ? ` (perhaps from ${earliest})` : ''}${since ? ' and later' : ''}`;
  if (since) return `${since}${date ? ` builds after ${date},` : ''} and all later releases`;
  return date ? `${branch} builds after ${date}` : branch;
}

export const releaseList = (merges: readonly Fix[]): string => merges.map(fixName).join('; ');

export function familyOf(id: string): Row<'families'> | undefined {
  return families().get(id.toUpperCase());
}

/** The day on which the newest of the tables' sources ends. */
export function dateOfTables(): string {
  return [...endsOfHistory().values()].sort().at(-1) ?? '';
}

/** The fix without its empty fields, and with the advisory of its release. */
export function withAdvisory(fix: Fix): Fix {
  const advisory = knownReleases().get(fix.release ?? '')?.advisory;
  return Object.fromEntries(Object.entries({ ...fix, advisory }).filter(([, value]) => value)) as Partial<Fix> as Fix;
}

function fixOf({ branch, since, date, pr, commit, earliest, release, tag }: Row<'fixes'>, axis: Axis): Fix {
  // The HyperShift operator is no part of a release, whose numbers therefore say nothing about it.
  const shipped = axis === 'operator' ? { release: tag } : { release, earliest };
  const address = pr && `https://github.com/openshift/${pr.replace('#', '/pull/')}`;
  return withAdvisory({ branch, since, date, ...shipped, pr: address, commit });
}

/** `axis` overrules the table's, which is guessed from the files that the fix changed. */
export function knownDefect(id: string, axis?: Axis): KnownDefect | undefined {
  const family = familyOf(id);
  if (!family) return undefined;
  const own = id.toUpperCase();
  const chosen = axis ?? ((family.axis || 'release') as Axis);
  const rows = (fixLines().get(family.id) ?? []).map((line) => parseRow('fixes', line));
  const reverts = rows.filter((row) => row.reverts).map((row) => fixOf(row, chosen));
  return {
    id: own,
    url: ticketUrl(own),
    aliases: [family.id, ...listIn(family.aliases)].filter((other) => other !== own),
    component: family.component || UNKNOWN_COMPONENT,
    axis: chosen,
    fixes: rows.filter((row) => !row.reverts).map((row) => fixOf(row, chosen)),
    ...(reverts.length > 0 && { reverts }),
    asOf: endsOfHistory().get(family.repository || NOTES_REPOSITORY),
  };
}
