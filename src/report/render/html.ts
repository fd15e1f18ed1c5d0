import { createHash } from 'node:crypto';
import { amount } from '../quantities.ts';
import { withRole } from '../queries.ts';
import type { Report } from '../report.ts';
import { blocksMarkup, panel } from './html/blocks.ts';
import { clusterOverview } from './html/clusters.ts';
import { anchorOf, citedEvidence, findingCards } from './html/findings.ts';
import { causeGraph } from './html/graph.ts';
import { markup, trusted, type Markup } from './html/markup.ts';
import { SCRIPT } from './html/script.ts';
import { STYLE } from './html/style.ts';
import { timelineChart } from './html/timeline.ts';
import { baselineSection, gapSections, noteSection } from './view/background.ts';
import { consideredSection } from './view/considered.ts';
import { clusterName, releaseOf } from './view/cluster-wording.ts';
import { section } from './view/document.ts';
import { changesBefore, reasoningOf } from './view/faults.ts';
import { leadSection } from './view/lead-wording.ts';
import { inputLine, openingOf, scopeLine, verdictOf } from './view/opening.ts';
import { Selection, type Room } from './view/selection.ts';

const WHOLE: Room = {
  causes: Infinity,
  effects: Infinity,
  citations: 3,
  items: Infinity,
  setAsideItems: Infinity,
  quoteLength: 800,
};
const CLUSTERS_IN_HEADER = 3;

const hashOf = (source: string): string => `'sha256-${createHash('sha256').update(source).digest('base64')}'`;

/** The page may load nothing, and run only its own style and script. */
const POLICY = `default-src 'none'; style-src ${hashOf(STYLE)}; script-src ${hashOf(SCRIPT)}; base-uri 'none'; form-action 'none'`;

function header(report: Report): Markup {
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
</header>`;
}

function otherCauses(report: Report): Markup | false {
  const others = withRole(report, 'cause').slice(1);
  const items = others.map((cause) => markup`<li><a href="#${anchorOf(cause, report)}">${cause.title}</a></li>`);
  return (
    others.length > 0 &&
    panel(
      { heading: 'Also wrong', tone: 'bad' },
      markup`<p>${amount(others.length, 'separate cause')}, not explained by this one:</p><ul>${items}</ul>`,
    )
  );
}

function chapter(heading: string, body: Markup | undefined): Markup | undefined {
  return body && markup`<section class="chapter"><h2>${heading}</h2>\n${body}</section>`;
}

export function renderHtml(report: Report): string {
  const selection = new Selection(WHOLE);
  const [cause] = withRole(report, 'cause');
  const opening = [
    ...openingOf(report, selection),
    ...leadSection(cause),
    ...reasoningOf(cause),
    ...(cause ? [] : noteSection('in-progress', report, selection)),
    ...section('Changed', cause ? changesBefore(cause, report, selection) : []),
  ];
  const closing = [
    ...baselineSection(report, selection),
    ...gapSections(report, selection),
    ...consideredSection(report),
  ];
  const page = markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${trusted(POLICY)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>${verdictOf(report).heading}: ${report.input.name}</title>
<style>${trusted(STYLE)}</style>
</head>
<body>
${header(report)}
<main>
<div class="card">${opening.map((part) => panel(part, blocksMarkup(part.blocks)))}${otherCauses(report)}${citedEvidence(selection.citations)}</div>
${chapter('From cause to symptoms', causeGraph(report))}
${chapter('Timeline', timelineChart(report))}
${chapter('Clusters', clusterOverview(report.clusters))}
${chapter('Findings and evidence', findingCards(report))}
${closing.map(({ heading, blocks }) => chapter(heading, markup`<div class="card padded">${blocksMarkup(blocks)}</div>`))}
</main>
<footer>Written by must-gather-analyzer. Times are UTC. Credentials in quoted text are masked.</footer>
<script>${trusted(SCRIPT)}</script>
</body>
</html>
`;
  return page.source;
}
