import { withRole } from '../../queries.ts';
import type { Report } from '../../report.ts';
import { baselineSection, evidenceSection, gapSections, noteSections } from './background.ts';
import { checkSection, incidentSection } from './checks.ts';
import { consideredSection } from './considered.ts';
import { code, paragraph, plain, section, strong, type View } from './document.ts';
import { faultSections } from './faults.ts';
import { clusterLines, inputLine, openingOf, scopeLine, settingLine, verdictOf } from './opening.ts';
import { Selection, type Room } from './selection.ts';

/** As much as a person reads in a terminal or a ticket. */
export const USUAL_ROOM: Room = {
  causes: 5,
  effects: 20,
  citations: 3,
  items: 5,
  setAsideItems: Infinity,
  quoteLength: 240,
};

/** The report as the text, Markdown and Jira formats tell it. Sections are built in order, since that numbers the evidence. */
export function viewOf(report: Report, room: Room, selection = new Selection(room)): View {
  const [cause] = withRole(report, 'cause');
  // Cluster health comes first only when there is no fault; otherwise the cause does.
  const overview = [...clusterLines(report), ...inputLine(report)];
  const verdict = {
    ...verdictOf(report),
    blocks: [
      ...paragraph(strong(report.headline)),
      ...(cause ? settingLine(cause, report) : overview),
      ...scopeLine(report),
    ],
  };
  const opening = openingOf(report, selection);
  const details = [
    ...faultSections(report, selection),
    ...section('Dump', cause ? overview : []),
    ...checkSection(report, selection),
    ...incidentSection(report, selection),
    ...noteSections(report, selection),
    ...evidenceSection(selection),
    ...baselineSection(report, selection),
    ...gapSections(report, selection),
    ...consideredSection(report),
  ];
  const formats = room.namesFlags
    ? [code('--format html'), plain(' and '), code('--format json')]
    : [plain('the HTML and JSON reports')];
  const pointer = paragraph(plain('More of each list is in '), ...formats, plain('.'));
  return { verdict, opening, details: [...details, ...section('More', selection.leftOut ? pointer : [])] };
}
