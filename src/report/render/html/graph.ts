// The chain of effects, drawn from the top down.
import { amount, figure } from '../../../dump/quantities.ts';
import { effectTrees, flatten, prune, type Effect } from '../../effects.ts';
import { omittedFrom } from '../../queries.ts';
import type { Report } from '../../report.ts';
import { clip } from '../printable.ts';
import { plain } from '../view/document.ts';
import { titleAmongEffects } from '../view/wording.ts';
import { wrap } from '../wrap.ts';
import { anchorOf, ROLE_TONES } from './findings.ts';
import { markup, type Markup } from './markup.ts';

const PAGE_WIDTH = 1040;
const BOX = { narrowest: 240, widest: 680, padding: 7, across: 16, down: 20, indent: 34 };
const TEXT = { lineHeight: 17, characterWidth: 7.2, lines: 3 };
const TREES_DRAWN = 8;
const EFFECTS_DRAWN = 30;

interface Area {
  x: number;
  y: number;
  width: number;
}

interface Box extends Area {
  effect: Effect;
  lines: string[];
  height: number;
  /** The path of the arrow from its parent. */
  arrow: string | undefined;
}

function titleLines(title: string, width: number): string[] {
  const columns = Math.floor((width - 2 * BOX.padding) / TEXT.characterWidth);
  // Names of objects are longer than a box is wide, so they may break after a slash or hyphen.
  const breakable = title.replace(new RegExp(`\\S{${columns + 1},}`, 'g'), (word) =>
    (word.match(new RegExp(`.{1,${columns}}$|.{1,${columns - 1}}[-/.]|.{${columns}}`, 'gu')) ?? []).join(' '),
  );
  const lines = wrap([plain(breakable)], columns).map((row) => row.map(({ text }) => text).join(''));
  const last = lines.slice(TEXT.lines - 1).join(' ');
  return last ? [...lines.slice(0, TEXT.lines - 1), clip(last, columns)] : lines;
}

const bottomOf = (boxes: Box[]): number => Math.max(0, ...boxes.map(({ y, height }) => y + height));

/** Children share their parent's area side by side while that leaves them wide enough, and are stacked otherwise. */
function layOut(effect: Effect, report: Report, { x, y, width }: Area, arrow?: string): Box[] {
  const boxWidth = Math.min(width, BOX.widest);
  const lines = titleLines(titleAmongEffects(effect.finding, report), boxWidth);
  const height = Math.max(lines.length, 1) * TEXT.lineHeight + 2 * BOX.padding;
  const boxes: Box[] = [{ effect, lines, x, y, width: boxWidth, height, arrow }];
  const share = (width + BOX.across) / effect.children.length;
  const stem = `M${x + BOX.indent / 2} ${y + height}`;
  for (const [index, child] of effect.children.entries()) {
    if (effect.children.length === 1 || share - BOX.across >= BOX.narrowest) {
      const area = {
        x: x + Math.floor(index * share),
        y: y + height + BOX.down,
        width: Math.floor(share) - BOX.across,
      };
      boxes.push(...layOut(child, report, area, `${stem}v7H${area.x + BOX.indent / 2}V${area.y - 1}`));
    } else {
      const area = {
        x: x + BOX.indent,
        y: bottomOf(boxes) + BOX.down / 2,
        width: Math.max(width - BOX.indent, BOX.narrowest / 2),
      };
      boxes.push(...layOut(child, report, area, `${stem}V${area.y + BOX.padding + TEXT.lineHeight / 2}H${area.x - 1}`));
    }
  }
  return boxes;
}

function arrowMarkup({ arrow, effect }: Box): Markup | false {
  return (
    arrow !== undefined &&
    markup`<path class="edge${effect.inferred && ' inferred'}" marker-end="url(#arrow)" d="${arrow}"/>\n`
  );
}

function boxMarkup({ effect: { finding, inferred }, lines, x, y, width, height }: Box, report: Report): Markup {
  const rows = lines.map(
    (line, index) =>
      markup`<tspan x="${x + BOX.padding + 2}" y="${y + BOX.padding + 13 + index * TEXT.lineHeight}">${line} </tspan>`,
  );
  return markup`<a class="node ${ROLE_TONES[finding.role]}" href="#${anchorOf(finding, report)}"><title>${finding.title}</title>
<rect${inferred && markup` class="inferred"`} x="${x}" y="${y}" width="${width}" height="${height}" rx="6"/><text>${rows}</text></a>\n`;
}

/** The same tree for a page too narrow to draw on. Only forks indent. */
function stacked(effect: Effect, report: Report): Markup {
  const { finding, inferred, children } = effect;
  const box = markup`<a class="box ${ROLE_TONES[finding.role]}${inferred && ' inferred'}" href="#${anchorOf(finding, report)}">${titleAmongEffects(finding, report)}</a>`;
  const below = children.map((child) => stacked(child, report));
  return below.length > 1
    ? markup`${box}<ul>${below.map((one) => markup`<li>${one}</li>`)}</ul>`
    : markup`${box}${below}`;
}

export function causeGraph(report: Report): Markup | undefined {
  const roots = effectTrees(report.findings);
  if (roots.every(({ children }) => children.length === 0)) return undefined;
  const boxes: Box[] = [];
  const trees = roots.slice(0, TREES_DRAWN).map((root) => prune(root, EFFECTS_DRAWN));
  for (const tree of trees) {
    const y = boxes.length > 0 ? bottomOf(boxes) + BOX.down : 0;
    boxes.push(...layOut(tree, report, { x: 0, y, width: PAGE_WIDTH }));
  }
  const total = roots.flatMap(flatten).length + omittedFrom(report, 'cause') + omittedFrom(report, 'symptom');
  return markup`<figure class="card padded"><svg id="graph" viewBox="-1 -1 ${PAGE_WIDTH + 2} ${bottomOf(boxes) + 2}" role="group" aria-label="Causes and the symptoms they explain">
<defs><marker id="arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8z"/></marker></defs>
${boxes.map(arrowMarkup)}${boxes.map((box) => boxMarkup(box, report))}</svg>
<div id="stacked-graph">${trees.map((tree) => markup`<div>${stacked(tree, report)}</div>`)}</div>
<figcaption>Arrows lead from a cause to its effects; dashes mark an inferred link. Each box opens its evidence.${total > boxes.length && ` ${figure(boxes.length)} of ${amount(total, 'finding')} drawn.`}</figcaption></figure>`;
}
