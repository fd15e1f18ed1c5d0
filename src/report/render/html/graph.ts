// The chain of effects, drawn from left to right.
import type { Report } from '../../report.ts';
import { clip } from '../printable.ts';
import { plain } from '../view/document.ts';
import { effectTrees, flatten, prune, type Effect } from '../view/effects.ts';
import { amount } from '../view/quantities.ts';
import { wrap } from '../wrap.ts';
import { anchorOf, ROLE_TONES } from './findings.ts';
import { markup, type Markup } from './markup.ts';

const PAGE_WIDTH = 1040;
const BOX = { narrowest: 150, widest: 340, padding: 9, across: 34, down: 10 };
const TEXT = { lineHeight: 16, characterWidth: 6.7, lines: 5 };
const TREES_DRAWN = 8;
const EFFECTS_DRAWN = 30;

interface Box {
  effect: Effect;
  lines: string[];
  x: number;
  y: number;
  height: number;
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

/** Each box is level with its first child, or as near below as its column has room. */
function layOut(trees: Effect[], width: number): Box[] {
  const boxes: Box[] = [];
  const bottoms: number[] = [];
  const place = (effect: Effect, highest: number): void => {
    const lines = titleLines(effect.finding.title, width);
    const height = Math.max(lines.length, 1) * TEXT.lineHeight + 2 * BOX.padding;
    const below = effect.children.length > 0 ? (bottoms[effect.depth + 1] ?? 0) : 0;
    const y = Math.max(highest, bottoms[effect.depth] ?? 0, below);
    bottoms[effect.depth] = y + height + BOX.down;
    boxes.push({ effect, lines, x: effect.depth * (width + BOX.across), y, height });
    for (const child of effect.children) place(child, y);
  };
  for (const tree of trees) place(tree, Math.max(0, ...bottoms));
  return boxes;
}

function edge(from: Box, to: Box, width: number): Markup {
  const level = BOX.padding + TEXT.lineHeight / 2;
  const [x1, y1, x2, y2] = [from.x + width, from.y + level, to.x - 2, to.y + level];
  const isInferred = to.effect.finding.inferredFrom.includes(from.effect.finding.id);
  return markup`<path class="edge${isInferred && ' inferred'}" marker-end="url(#arrow)" d="M${x1} ${y1}H${x2 - BOX.across / 2}V${y2}H${x2}"/>\n`;
}

function boxMarkup({ effect: { finding }, lines, x, y, height }: Box, width: number, report: Report): Markup {
  const rows = lines.map(
    (line, index) =>
      markup`<tspan x="${x + BOX.padding}" y="${y + BOX.padding + 12 + index * TEXT.lineHeight}">${line} </tspan>`,
  );
  return markup`<a class="node ${ROLE_TONES[finding.role]}" href="#${anchorOf(finding, report)}"><title>${finding.title}</title>
<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="6"/><text>${rows}</text></a>\n`;
}

export function causeGraph(report: Report): Markup | undefined {
  const roots = effectTrees(report.findings);
  if (roots.every(({ children }) => children.length === 0)) return undefined;
  const trees = roots.slice(0, TREES_DRAWN).map((root) => prune(root, EFFECTS_DRAWN));
  const columns = Math.max(...trees.flatMap(flatten).map(({ depth }) => depth)) + 1;
  const width = Math.min(
    BOX.widest,
    Math.max(BOX.narrowest, Math.floor((PAGE_WIDTH + BOX.across) / columns) - BOX.across),
  );
  const boxes = layOut(trees, width);
  const edges = boxes.flatMap((from) =>
    boxes.filter((to) => from.effect.children.includes(to.effect)).map((to) => edge(from, to, width)),
  );
  const total = {
    width: Math.max(PAGE_WIDTH, columns * (width + BOX.across) - BOX.across) + 2,
    height: Math.max(...boxes.map(({ y, height }) => y + height)) + 2,
  };
  const undrawn = roots.flatMap(flatten).length - boxes.length;
  return markup`<figure class="card padded"><div class="scroll"><svg id="graph" viewBox="-1 -1 ${total.width} ${total.height}" role="group" aria-label="Causes and the symptoms they explain">
<defs><marker id="arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8z"/></marker></defs>
${edges}${boxes.map((box) => boxMarkup(box, width, report))}</svg></div>
<figcaption>Causes are on the left. A dashed link is inferred from how components depend on each other. Each box leads to its evidence, and to anything else that explains it.${undrawn > 0 && ` Not drawn: ${amount(undrawn, 'finding')}, listed below.`}</figcaption></figure>`;
}
