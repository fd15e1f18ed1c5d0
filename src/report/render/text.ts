import picocolors from 'picocolors';
import type { Report } from '../report.ts';
import { plain, quiet, section } from './view/document.ts';
import type { Block, Item, Line, Section, Span, Tone, View } from './view/document.ts';
import { USUAL_ROOM, viewOf } from './view/view.ts';
import { lengthOf, wrap } from './wrap.ts';

export interface TextOptions {
  /** Off unless asked for. */
  color?: boolean;
  /** Columns to wrap to; 100 unless given. */
  width?: number;
}

type Colors = ReturnType<typeof picocolors.createColors>;

const FIRST_SCREEN = 24;
const GUTTER = 8;
const NARROWEST = 40;

const spaces = (count: number): string => ' '.repeat(count);

function spelledOut(span: Span): Line {
  if (span.style === 'code') return [{ ...span, text: `\`${span.text}\`` }];
  if (span.style !== 'link' || span.aside || span.text === span.url) return [span];
  return [{ style: 'strong', text: span.text }, plain(' '), { ...span, text: span.url }];
}

function wrapped(line: Line, width: number): Line[] {
  return wrap(line.flatMap(spelledOut), width);
}

function indented(rows: Line[], first: string, rest = spaces(first.length)): Line[] {
  return rows.map((row, index) => [quiet(index === 0 ? first : rest), ...row]);
}

function itemRows({ line, blocks = [] }: Item, width: number): Line[] {
  return [...wrapped(line, width), ...blocks.flatMap((block) => blockRows(block, width))];
}

function treeRows(items: Item[], width: number): Line[] {
  const depths = items.map(({ depth = 0 }) => depth);
  return items.flatMap((item, index) => {
    const depth = depths[index] ?? 0;
    const continues = (level: number): boolean => depths.slice(index + 1).find((later) => later <= level) === level;
    const trunk = (level: number): string => (continues(level) ? '│ ' : '  ');
    const stem = Array.from({ length: depth }, (_, level) => trunk(level)).join('');
    return indented(
      itemRows(item, width - stem.length - 2),
      stem + (continues(depth) ? '├ ' : '└ '),
      stem + trunk(depth),
    );
  });
}

function blockRows(block: Block, width: number): Line[] {
  if (block.kind === 'paragraph') return wrapped(block.line, width);
  if (block.kind === 'quote') return indented(wrapped([plain(block.text), ...block.citation], width - 2), '> ', '> ');
  if (block.marker === 'tree') return treeRows(block.items, width);
  return block.items.flatMap((item, index) => {
    const marker = item.label
      ? `${item.label} `
      : { bullet: '- ', number: `${index + 1}. `, tree: '', none: '' }[block.marker];
    return indented(itemRows(item, width - marker.length), marker);
  });
}

/** A row of the output, and the heading that it starts with, if any. */
interface Row {
  heading?: { text: string; tone: Tone };
  line: Line;
}

function sectionRows({ heading, tone, blocks }: Section, width: number): Row[] {
  // Paths are long and cannot be wrapped, so they get the whole width.
  const gutter = heading === 'Evidence' ? 0 : GUTTER;
  const [first = [], ...rest] = blocks.flatMap((block) => blockRows(block, width - gutter));
  const label = { text: heading.toUpperCase(), tone };
  const body = (rows: Line[]): Row[] => rows.map((row) => ({ line: [plain(spaces(gutter)), ...row] }));
  if (heading.length >= gutter) return [{ heading: label, line: [] }, ...body([first, ...rest]), { line: [] }];
  return [{ heading: label, line: [plain(spaces(gutter - heading.length)), ...first] }, ...body(rest), { line: [] }];
}

function screenRows(sections: Section[], width: number): number {
  const rows = sections.flatMap((part) => sectionRows(part, width));
  return rows.reduce(
    (sum, { heading, line }) => sum + Math.max(1, Math.ceil(((heading?.text.length ?? 0) + lengthOf(line)) / width)),
    0,
  );
}

function withFirstStepOnly(part: Section): Section {
  if (part.tone !== 'action') return part;
  return {
    ...part,
    blocks: part.blocks.map((block) => (block.kind === 'list' ? { ...block, items: block.items.slice(0, 1) } : block)),
  };
}

/** Moves deferrable blocks below the next step, the longest first, until that step fits on the first screen. */
function fitFirstScreen({ verdict, opening }: View, width: number): Section[] {
  const all = [verdict, ...opening];
  const movable = all.flatMap(({ blocks }) => blocks.filter((block) => block.deferrable));
  const moved = new Set<Block>();
  const remaining = (): Section[] =>
    all.map((part) => ({ ...part, blocks: part.blocks.filter((block) => !moved.has(block)) }));
  const gain = (block: Block): number => (block.deferrable === 'freely' ? blockRows(block, width).length : 0);
  for (const block of movable.toSorted((a, b) => gain(b) - gain(a))) {
    // The last section's closing blank row need not fit.
    if (screenRows(remaining().map(withFirstStepOnly), width) - 1 <= FIRST_SCREEN) break;
    moved.add(block);
  }
  return [
    ...remaining(),
    ...section(
      'Details',
      movable.filter((block) => moved.has(block)),
    ),
  ];
}

function paint({ style, text }: Span, colors: Colors): string {
  if (text.trim() === '') return text;
  if (style === 'strong') return colors.bold(text);
  if (style === 'code') return colors.cyan(text);
  if (style === 'link') return colors.underline(text);
  return style === 'quiet' || style === 'citation' || style === 'quoted' ? colors.dim(text) : text;
}

/** Joins neighbours of one style, so that each word does not carry its own escape sequence. */
function merged(line: Line): Line {
  const spans: Line = [];
  for (const span of line) {
    const last = spans.at(-1);
    const [beforeSpace, space] = spans.slice(-2);
    if (last?.style === span.style) last.text += span.text;
    else if (space?.text === ' ' && beforeSpace?.style === span.style)
      beforeSpace.text += `${spans.pop()?.text}${span.text}`;
    else spans.push({ ...span });
  }
  return spans;
}

export function writeText(sections: Section[], { color = false, width = 100 }: TextOptions): string {
  const colors = picocolors.createColors(color);
  const tones = { bad: colors.red, doubt: colors.yellow, good: colors.green, action: colors.cyan, neutral: String };
  const columns = Math.max(width, NARROWEST);
  return sections
    .flatMap((part) => sectionRows(part, columns))
    .map(({ heading, line }) => {
      const label = heading ? colors.bold(tones[heading.tone](heading.text)) : '';
      return (
        label +
        merged(line)
          .map((span) => paint(span, colors))
          .join('')
      );
    })
    .join('\n');
}

export function renderText(report: Report, { color, width = 100 }: TextOptions = {}): string {
  const view = viewOf(report, { ...USUAL_ROOM, namesFlags: true });
  return writeText([...fitFirstScreen(view, Math.max(width, NARROWEST)), ...view.details], { color, width });
}
