import { termsOfFix } from '../../defects/fix-index.ts';
import {
  advisoryUrl,
  dateOfTables,
  familyOf,
  fixName,
  JIRA_KEY,
  knownDefect,
  ticketUrl,
  type Fix,
} from '../../defects/known-defects.ts';
import { knownReleases, supportDates } from '../../defects/releases.ts';
import { judgeDefect } from '../../defects/status.ts';
import { listIn } from '../../defects/tables.ts';
import { minorOf } from '../../dump/version.ts';
import { addressOf, detailsOf } from '../../leads/tracker/lead.ts';
import { asJson } from '../../report/render/json.ts';
import { printable } from '../../report/render/printable.ts';
import { STATUSES } from '../../report/render/view/defect-wording.ts';
import { UsageError } from '../failure.ts';
import { withDefect } from '../signatures/catalogue.ts';
import { bold, entryOf } from '../signatures/entry.ts';
import { sourcesFor, type DefectArgs } from './sources.ts';

const UPGRADES = { release: "the cluster's release", operator: 'the HyperShift operator', other: 'that component' };

/** An id as people paste it: in any case, as an address, or as a bare number. */
function idIn(text: string): string {
  const id = text.trim().replace(/^https?:\/\/.*\/([^/?#]+)\/?(?:[?#].*)?$/, '$1');
  return /^\d+$/.test(id) ? `OCPBUGS-${id}` : id.toUpperCase();
}

function supportOf({ branch, since }: Fix): string {
  const dates = supportDates().find(({ minor }) => minorOf(minor) === minorOf(since ?? branch));
  if (!dates) return '';
  const extended = dates.extendedEnds && `, extended to ${dates.extendedEnds}`;
  return `${dates.minor} is maintained until ${dates.maintenanceEnds}${extended}`;
}

function rowsOf(fix: Fix): string[] {
  const released = knownReleases().get(fix.release ?? '')?.date;
  const facts = [fix.date && `merged ${fix.date}`, released && `released ${released}`, released && supportOf(fix)];
  const links = [fix.pr, fix.advisory && advisoryUrl(fix.advisory)];
  return [fixName(fix), ...[facts.filter(Boolean).join('; '), ...links].flatMap((row) => (row ? `  ${row}` : []))];
}

export async function show(args: DefectArgs & { id: string }): Promise<string> {
  const id = idIn(args.id);
  const { catalogue, tickets, cluster } = await sourcesFor(args);
  const signatures = withDefect(catalogue, id);
  // A signature may know what the history does not show.
  const reviewed = signatures
    .flatMap(({ defects }) => defects)
    .map((one) => ({ ...one, ids: [one.id, ...(one.aliases ?? [])] }))
    .find(({ ids }) => ids.some((one) => one.toUpperCase() === id));
  const defect = reviewed ?? knownDefect(familyOf(id)?.id ?? id);
  const ticket = tickets.find(({ key }) => key === id);
  if (!defect && !ticket) {
    const hint = JIRA_KEY.test(id) ? `see ${ticketUrl(id)}` : '`analyze defects search` takes words';
    throw new UsageError(`no defect ${id} is known as of ${dateOfTables()}; ${hint}`);
  }

  const terms = termsOfFix(familyOf(id)?.id ?? '');
  const verdict = defect && cluster && judgeDefect(defect, cluster, undefined);
  const { component, axis, fixes = [], reverts = [], aliases = [], asOf } = defect ?? {};
  const shown = {
    id: defect?.id ?? id,
    url: defect?.url ?? (ticket ? addressOf(ticket) : ''),
    aliases,
    component,
    axis,
    ...verdict,
    fixes,
    reverts,
    asOf,
    terms: listIn(terms?.subject ?? ''),
    functions: listIn(terms?.functions ?? ''),
    signatures: signatures.map(entryOf).map((entry) => ({ id: entry.id, title: entry.title })),
    ticket: ticket && detailsOf(ticket),
  };
  if (args.format === 'json') return asJson(shown);

  const sections = Object.entries({
    [`On ${args.release}`]: verdict ? [`${verdict.reason} So: ${STATUSES[verdict.status]}.`] : [],
    'Fixed in': fixes.length > 0 || !defect ? fixes.flatMap(rowsOf) : ['No fix is known.'],
    'Reverted in': reverts.flatMap(rowsOf),
    Ticket: shown.ticket ? [shown.ticket.summary, shown.ticket.state, shown.ticket.fixVersions.join(', ')] : [],
    'Other ids': [aliases.join(', ')],
    Signatures: shown.signatures.map((one) => `${one.id}: ${one.title}`),
    'Functions changed': [shown.functions.join(', ')],
  }).map(([heading, rows]) => [heading, rows.filter(Boolean)] as const);
  return [
    `${bold(shown.id)} ${printable(shown.url)}`.trimEnd(),
    ...(axis ? [printable(`In ${component}. A fix comes with ${UPGRADES[axis]}.`)] : []),
    ...sections.flatMap(([heading, rows]) =>
      rows.length > 0 ? ['', bold(heading), ...rows.map((row) => `  ${printable(row)}`)] : [],
    ),
    ...(asOf ? ['', `The history ends on ${asOf}.`] : []),
    '',
  ].join('\n');
}
