import type { ErrorTemplate, Evidence, Finding } from '../../../diagnose/finding.ts';
import type { Report } from '../../report.ts';
import { NOTE_HEADINGS } from '../view/background.ts';
import { defectOf } from '../view/defect-wording.ts';
import type { Tone } from '../view/document.ts';
import { checksOf, explanationOf, linksOf } from '../view/faults.ts';
import { leadsOf, searchOf } from '../view/lead-wording.ts';
import { factsOf } from '../view/opening.ts';
import type { Citation } from '../view/selection.ts';
import { capitalized, changeOf, remedyOf, times, titleOf } from '../view/wording.ts';
import { blocksMarkup, lineMarkup, panel } from './blocks.ts';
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

function evidenceBody({ path, line, text, context }: Evidence): Markup {
  const rows = context.map(
    (row) =>
      markup`<tr class="${row.line === line ? 'cited' : 'around'}"><th>${row.line}</th><td>${row.text}</td></tr>`,
  );
  return markup`<p class="path"><samp>${path}:${line}</samp></p>
<blockquote>${text}</blockquote>
${rows.length > 0 && markup`<div class="context" tabindex="0"><table>${rows}</table></div>`}`;
}

function unfolding(label: Markup, gist: string, evidence: Evidence): Markup {
  return markup`<details class="evidence"><summary>${label} <samp>${gist}</samp></summary>${evidenceBody(evidence)}</details>\n`;
}

function evidenceMarkup(evidence: Evidence, number = ''): Markup {
  const label = markup`${number}${evidence.source}${evidence.count > 1 && markup` <span class="quiet">${times(evidence.count)}</span>`}`;
  return unfolding(label, evidence.gist, evidence);
}

function errorMarkup({ count, component, template, example }: ErrorTemplate): Markup {
  return unfolding(markup`${component} <span class="quiet">${times(count)}</span>`, template, example);
}

/** The evidence that the opening card refers to by number. */
export function citedEvidence(citations: Citation[]): Markup | false {
  const items = citations.map(
    ({ number, evidence }) => markup`<div id="evidence-${number}">${evidenceMarkup(evidence, `[${number}] `)}</div>`,
  );
  return items.length > 0 && panel({ heading: 'Evidence', tone: 'neutral' }, markup`${items}`);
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
  const kind = finding.noteKind ? NOTE_HEADINGS[finding.noteKind] : capitalized(finding.role);
  return markup`<details class="finding card ${ROLE_TONES[finding.role]}" id="${anchorOf(finding, report)}" data-role="${finding.role}">
<summary><span class="badge">${kind}</span><span>${titleOf(finding)}</span></summary><div>
${blocksMarkup([...factsOf(finding, report), ...explanationOf(finding), ...linksOf(finding)])}
${part('Explained by', parents)}
${part(
  'Defect',
  finding.defects.map((defect) => blocksMarkup(defectOf(defect, finding))),
)}
${part('Leads', [blocksMarkup([...leadsOf(finding), ...searchOf(finding)])])}
${part('Do', [blocksMarkup(remedyOf(finding))])}
${part('Checks', [blocksMarkup(checksOf(finding))])}
${part('Changed shortly before', changes)}
${finding.subjects.length > 1 && part('Objects', [markup`<p>${finding.subjects.join(', ')}</p>`])}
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
  return markup`<div id="filter" hidden>
<input type="search" aria-label="Filter findings" placeholder="Filter by any text: a pod, a namespace, an error">
<select aria-label="Kind of finding"><option value="">All kinds</option>${roles.map((role) => markup`<option value="${role}">${capitalized(role)}</option>`)}</select>
<output class="quiet"></output>
</div>
${report.findings.map((finding) => findingCard(finding, report))}`;
}
