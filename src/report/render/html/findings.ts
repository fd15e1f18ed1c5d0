import { upperFirst } from 'es-toolkit';
import type { Finding } from '../../../diagnose/finding.ts';
import { amount, figure } from '../../../dump/quantities.ts';
import { omittedFrom } from '../../queries.ts';
import type { Report } from '../../report.ts';
import { noteHeading } from '../view/background.ts';
import { defectOf } from '../view/defect-wording.ts';
import type { Tone } from '../view/document.ts';
import { checksOf, explanationOf, linksOf } from '../view/faults.ts';
import { leadsOf, searchOf } from '../view/lead-wording.ts';
import { factsOf } from '../view/opening.ts';
import { changeOf, remedyOf, titleOf, totalSubjectsOf } from '../view/wording.ts';
import { blocksMarkup, lineMarkup } from './blocks.ts';
import { errorMarkup, evidenceMarkup } from './evidence.ts';
import { markup, type Markup } from './markup.ts';

export const ROLE_TONES: Record<Finding['role'], Tone> = {
  cause: 'bad',
  symptom: 'doubt',
  note: 'action',
  past: 'neutral',
};

/** By position, since an id may hold characters that an address may not. */
export function anchorOf(finding: Finding, report: Report): string {
  return `finding-${report.findings.indexOf(finding) + 1}`;
}

function objectList(finding: Finding): Markup {
  const { subjects } = finding;
  const total = totalSubjectsOf(finding);
  const cut =
    total > subjects.length && markup`<p class="quiet">${figure(subjects.length)} of ${figure(total)} shown</p>`;
  return markup`<p class="objects" tabindex="0">${subjects.join(', ')}</p>${cut}`;
}

function part(heading: string, contents: Markup[]): Markup | false {
  return contents.some(({ source }) => source !== '') && markup`<h4>${heading}</h4>${contents}`;
}

function findingCard(finding: Finding, report: Report): Markup {
  const causes = new Set(finding.causedBy);
  const parents = report.findings
    .filter(({ id }) => causes.has(id))
    .map(
      (parent) =>
        markup`<p><a href="#${anchorOf(parent, report)}">${parent.title}</a>${finding.inferredFrom.includes(parent.id) && ' (inferred)'}</p>`,
    );
  const changes = finding.changes.map(
    (change) => markup`<p>${lineMarkup(changeOf(change, report.input.capturedAt, finding.firstSeen))}</p>`,
  );
  const kind = finding.noteKind ? noteHeading(finding.noteKind, report) : upperFirst(finding.role);
  return markup`<details class="finding card ${ROLE_TONES[finding.role]}" id="${anchorOf(finding, report)}" data-role="${finding.role}">
<summary><span class="badge">${kind}</span><span>${titleOf(finding)}</span></summary><div>
${blocksMarkup([...factsOf(finding, report), ...explanationOf(finding), ...linksOf(finding)])}
${part('Explained by', parents)}
${part(
  'Defect',
  finding.defects.map((defect) => blocksMarkup(defectOf(defect, finding))),
)}
${part('Leads', [blocksMarkup([...leadsOf(finding), ...searchOf(finding)])])}
${(finding.noteKind !== 'in-progress' || report.verdict === 'healthy') && part('Do', [blocksMarkup(remedyOf(finding))])}
${part('Checks', [blocksMarkup(checksOf(finding))])}
${part('Changed shortly before', changes)}
${finding.subjects.length > 1 && part('Objects', [objectList(finding)])}
${part(
  'Evidence',
  finding.evidence.map((evidence) => evidenceMarkup(evidence)),
)}
${part('Recent errors', finding.errors.map(errorMarkup))}
</div></details>\n`;
}

export function findingCards(report: Report): Markup | undefined {
  if (report.findings.length === 0) return undefined;
  const roles = [...new Set(report.findings.map(({ role }) => role))];
  const harmlessLast = report.findings.toSorted(
    (a, b) => Number(a.noteKind === 'harmless') - Number(b.noteKind === 'harmless'),
  );
  const { length } = report.findings;
  const total = length + omittedFrom(report);
  return markup`${total > length && markup`<p>${figure(length)} of ${amount(total, 'finding')} shown: the likeliest causes, the effects nearest to them, and the first notes.</p>`}
<div id="filter" hidden>
<input type="search" aria-label="Filter findings" placeholder="Filter by any text: a pod, a namespace, an error">
<select aria-label="Kind of finding"><option value="">All kinds</option>${roles.map((role) => markup`<option value="${role}">${upperFirst(role)}</option>`)}</select>
<output class="quiet"></output>
</div>
<p id="no-match" role="status" hidden>No finding matches the filter.</p>
${harmlessLast.map((finding) => findingCard(finding, report))}`;
}
