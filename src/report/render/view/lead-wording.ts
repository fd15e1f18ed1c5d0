import type { Finding, Lead } from '../../../diagnose/finding.ts';
import { reasonOf } from './defect-wording.ts';
import { link, list, paragraph, plain, quiet, section, type Block, type Item, type Section } from './document.ts';
import { sentence } from './wording.ts';

function itemOf({ id, url, why, fixed, fixes, ticket }: Lead): Item {
  const pr = fixes.find((fix) => fix.pr)?.pr;
  return {
    line: [plain('Lead, not confirmed: '), link(id, url)],
    blocks: [
      ...(ticket
        ? paragraph({ style: 'quoted', text: ticket.summary }, quiet(ticket.state && ` (${ticket.state})`))
        : []),
      ...paragraph(plain(`${sentence(why)} `), ...reasonOf({ reason: fixed })),
      // The tracker may ask for a login; the pull request never does.
      ...paragraph(...(pr ? [quiet('The fix: '), link(pr, pr)] : [])),
    ],
  };
}

export function leadsOf({ leads = [] }: Finding): Block[] {
  return list('bullet', leads.map(itemOf));
}

export function leadSection(cause: Finding | undefined): Section[] {
  return section('Leads', cause ? leadsOf(cause) : [], 'doubt');
}

export function searchOf({ role, signature, defects, leads = [], search, leadsAsOf }: Finding): Block[] {
  if (role !== 'cause' || defects.length + leads.length > 0 || (signature && !search)) return [];
  const none = `No known defect matches${leadsAsOf ? ` as of ${leadsAsOf}` : ''}.`;
  return paragraph(quiet(search ? `${none} Search for: ` : none), { style: 'quoted', text: search ?? '' });
}
