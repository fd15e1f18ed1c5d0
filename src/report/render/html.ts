import { amount, figure } from '../../dump/quantities.ts';
import { bound } from '../bound.ts';
import { omittedFrom, withRole } from '../queries.ts';
import type { Report } from '../report.ts';
import { blocksMarkup, panel } from './html/blocks.ts';
import { clusterOverview } from './html/clusters.ts';
import { citedEvidence } from './html/evidence.ts';
import { anchorOf, findingCards } from './html/findings.ts';
import { causeGraph } from './html/graph.ts';
import { markup, type Markup } from './html/markup.ts';
import { pageOf } from './html/page.ts';
import { SCRIPT } from './html/script.ts';
import { timelineChart } from './html/timeline.ts';
import { baselineSection, gapSections, noteSection } from './view/background.ts';
import { checkSection, incidentSection } from './view/checks.ts';
import { clusterName, releaseOf } from './view/cluster-wording.ts';
import { consideredSection } from './view/considered.ts';
import { section, type Section } from './view/document.ts';
import { changesBefore, reasoningOf } from './view/faults.ts';
import { leadSection } from './view/lead-wording.ts';
import { inputLine, openingOf, scopeLine, verdictOf } from './view/opening.ts';
import { Selection, type Room } from './view/selection.ts';

const PAGE_ROOM: Room = {
  causes: Infinity,
  effects: Infinity,
  citations: 3,
  items: 200,
  setAsideItems: 2000,
  quoteLength: 800,
};
const CLUSTERS_IN_HEADER = 3;
const OTHER_CAUSES_LISTED = 10;

interface Chapter {
  heading: string;
  body: Markup;
}

const idOf = ({ heading }: Chapter): string => `part-${heading.toLowerCase().replaceAll(' ', '-')}`;

function header(report: Report, chapters: Chapter[]): Markup {
  const { heading, tone } = verdictOf(report);
  const clusters = report.clusters
    .filter(({ version, platform }) => version ?? platform)
    .slice(0, CLUSTERS_IN_HEADER)
    .map((cluster) => `${clusterName(cluster)}: ${releaseOf(cluster)}`);
  return markup`<header class="${tone}">
<p class="verdict">${heading}</p>
<h1>${report.headline}</h1>
${clusters.length > 0 && markup`<p>${clusters.join(' · ')}</p>`}
${blocksMarkup([...inputLine(report), ...scopeLine(report)])}
<nav aria-label="Contents">${chapters.map((one) => markup`<a href="#${idOf(one)}">${one.heading}</a>`)}</nav>
</header>`;
}

function otherCauses(report: Report): Markup | false {
  const others = withRole(report, 'cause').slice(1);
  const total = others.length + omittedFrom(report, 'cause');
  const items = others
    .slice(0, OTHER_CAUSES_LISTED)
    .map((cause) => markup`<li><a href="#${anchorOf(cause, report)}">${cause.title}</a></li>`);
  const counted = `${items.length < total ? `${figure(items.length)} of ` : ''}${amount(total, 'separate cause')}`;
  return (
    total > 0 &&
    panel(
      { heading: 'Also wrong', tone: 'bad' },
      markup`<p>${counted}, not explained by this one:</p><ul>${items}</ul>`,
    )
  );
}

function summaryCard(report: Report, selection: Selection): Markup {
  const [cause] = withRole(report, 'cause');
  const panels = [
    ...openingOf(report, selection),
    ...leadSection(cause),
    ...reasoningOf(cause),
    ...(cause ? [] : noteSection('in-progress', report, selection)),
    ...(report.verdict === 'inconclusive' ? noteSection('related', report, selection) : []),
    ...section('Changed', cause ? changesBefore(cause, report, selection) : []),
  ].map((part) => panel(part, blocksMarkup(part.blocks)));
  const { citations } = selection;
  const evidence = citations.length > 0 && panel({ heading: 'Evidence', tone: 'neutral' }, citedEvidence(citations));
  return markup`<div class="card">${panels}${otherCauses(report)}${evidence}</div>`;
}

function chaptersOf(report: Report, selection: Selection): Chapter[] {
  const drawn = (heading: string, body: Markup | undefined): Chapter[] => (body ? [{ heading, body }] : []);
  // Each part is followed by the evidence that it is the first to cite.
  const written = (write: (report: Report, selection: Selection) => Section[]): Chapter[] => {
    const cited = selection.citations.length;
    return write(report, selection).map(({ heading, blocks }) => ({
      heading,
      body: markup`<div class="card padded">${blocksMarkup(blocks)}${citedEvidence(selection.citations.slice(cited))}</div>`,
    }));
  };
  return [
    ...drawn('From cause to symptoms', causeGraph(report)),
    ...written(checkSection),
    ...drawn('Timeline', timelineChart(report)),
    ...written(incidentSection),
    ...drawn('Clusters', clusterOverview(report.clusters)),
    ...drawn('Findings and evidence', findingCards(report)),
    ...[baselineSection, gapSections, consideredSection].flatMap(written),
  ];
}

export function renderHtml(given: Report): string {
  // A report that 0.1.0 saved may be of any size.
  const report = bound(given);
  const selection = new Selection(PAGE_ROOM);
  const summary = summaryCard(report, selection);
  const chapters = chaptersOf(report, selection);
  const body = markup`<a class="skip" href="#summary">Skip to the summary</a>
${header(report, chapters)}
<main id="summary" tabindex="-1">
${summary}
${chapters.map((one) => markup`<section class="chapter" id="${idOf(one)}"><h2>${one.heading}</h2>\n${one.body}</section>\n`)}
</main>`;
  return pageOf(`${verdictOf(report).heading}: ${report.input.name}`, body, SCRIPT);
}
