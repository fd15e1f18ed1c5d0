// A quote that unfolds to its file, its line and the lines around it.
import type { ErrorTemplate, Evidence } from '../../../diagnose/finding.ts';
import type { Citation } from '../view/selection.ts';
import { times } from '../view/wording.ts';
import { markup, type Markup } from './markup.ts';

/** Fewer characters than this may stand in a quote by chance. */
const SHORTEST_PASSAGE = 12;

const uncut = (text: string): string => text.replace(/^…|…$/g, '').trim();

function citedCell(row: string, { gist, text }: Evidence): Markup {
  const passages = [gist, text].map(uncut).filter(Boolean);
  // A long line is kept only up to a point, which may come before the quoted words.
  const shown = row.endsWith('…') && !passages.some((passage) => row.includes(passage)) ? text : row;
  const words = passages.find((passage) => shown.includes(passage));
  if (!words) return markup`${shown}`;
  const start = shown.indexOf(words);
  return markup`${shown.slice(0, start)}<b>${words}</b>${shown.slice(start + words.length)}`;
}

function contextTable(evidence: Evidence): Markup | false {
  const indent = Math.min(...evidence.context.map(({ text }) => text.length - text.trimStart().length));
  const rows = evidence.context.map(({ line, text }) => {
    // A message in YAML is folded over several lines.
    const piece = uncut(text).replace(/['"]$/, '');
    const goesOn = line > evidence.line && piece.length >= SHORTEST_PASSAGE && evidence.text.includes(piece);
    const cell = line === evidence.line ? citedCell(text.slice(indent), evidence) : text.slice(indent);
    return markup`<tr class="${line === evidence.line || goesOn ? 'cited' : 'around'}"><th>${line}</th><td>${cell}</td></tr>`;
  });
  return rows.length > 0 && markup`<div class="context"><table>${rows}</table></div>`;
}

function unfolding(label: Markup, evidence: Evidence): Markup {
  const { gist, path, line, text } = evidence;
  return markup`<details class="evidence"><summary>${label} <samp>${gist}</samp></summary><p class="path"><samp>${path}:${line}</samp></p>
<blockquote>${text}</blockquote>
${contextTable(evidence)}</details>\n`;
}

const tally = (count: number): Markup | false => count > 1 && markup` <span class="quiet">${times(count)}</span>`;

export function evidenceMarkup(evidence: Evidence, number = ''): Markup {
  return unfolding(markup`${number}${evidence.source}${tally(evidence.count)}`, evidence);
}

export function errorMarkup({ count, component, example }: ErrorTemplate): Markup {
  return unfolding(markup`${component}${tally(count)}`, example);
}

/** The evidence that the text above refers to by number. */
export function citedEvidence(citations: Citation[]): Markup {
  return markup`${citations.map(({ number, evidence }) => markup`<div id="evidence-${number}">${evidenceMarkup(evidence, `[${number}] `)}</div>`)}`;
}
