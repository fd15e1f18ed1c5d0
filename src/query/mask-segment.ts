import { bodyStart } from '../dump/log/line-prefix.ts';
import { hasHeader } from '../dump/log/grammar.ts';
import { maskLines } from '../mask/lines.ts';
import { withoutPrefix } from '../mask/prefix.ts';
import { SECRET_KIND } from '../mask/secret-data.ts';
import { linesOf, type Segment } from './segments.ts';
import { WithheldLines } from './withheld.ts';

/** Lines masked with the one that is wanted, on each side: usually, and where a key or a Secret is printed over many. */
const MARGIN = { usual: 3, wide: 200 };
const LONG_CREDENTIAL = new RegExp(`PRIVATE KEY|stringData|${SECRET_KIND.source}`);
const MAY_BE_WITHHELD = new RegExp(
  String.raw`\b(?:data|stringData)"?\s*:|kind"?\s*: *["']?(?:Secret|Machine|Controller|OAuth|UserOAuth)`,
);

export interface MaskedLine {
  text: string;
  /** What the line is part of, if its text is left out. */
  withheld?: string;
}

const indentOf = (line: string): number => withoutPrefix(line).search(/\S|$/);

/** A whole sentence under a header of its own, which a report too would mask by itself. */
function standsAlone(line: string): boolean {
  const isRecord = hasHeader(line.slice(bodyStart(line, 0, line.length)));
  return isRecord && /^(?:\{"(?:level|ts)"|(?!\W*value|- )\S+ \S+ \S+ )/i.test(withoutPrefix(line));
}

/** The value of a field can go on for many lines, so masking starts above the field. */
function fieldAbove(lines: readonly string[], index: number, floor: number): number {
  const indent = indentOf(lines[index]!);
  let start = index;
  while (indent > 0 && start > floor && index - start < MARGIN.wide) {
    const above = lines[--start]!;
    if (above.trim() !== '' && indentOf(above) < indent) break;
  }
  return start;
}

/** Masks some of a segment's own lines, given by ascending index. The others cost little. */
export function maskSegment(
  segment: Segment,
  own: string[],
  wanted: readonly number[],
  isPasted: boolean,
): MaskedLine[] {
  if (wanted.length === 0) return [];
  const blocks = [...segment.before, ...segment.own, ...segment.after];
  const before = linesOf(segment.before);
  const lines = before.concat(own, linesOf(segment.after));
  const withheld = new WithheldLines(isPasted);
  if (isPasted || blocks.some((block) => MAY_BE_WITHHELD.test(block))) {
    for (const [index, line] of lines.entries()) withheld.add(index, line);
    withheld.end(lines.length);
  }

  const marks = blocks.some((block) => LONG_CREDENTIAL.test(block))
    ? lines.flatMap((line, index) => (LONG_CREDENTIAL.test(line) ? index : []))
    : [];
  const ranges: { start: number; end: number }[] = [];
  let mark = 0;
  for (const offset of wanted) {
    const index = before.length + offset;
    while ((marks[mark] ?? Infinity) < index - MARGIN.wide) mark++;
    const isNearMark = (marks[mark] ?? Infinity) <= index + MARGIN.wide;
    const margin = isNearMark ? MARGIN.wide : standsAlone(lines[index]!) ? 0 : MARGIN.usual;
    const top = margin === MARGIN.usual ? fieldAbove(lines, index, ranges.at(-1)?.end ?? 0) : index;
    const range = { start: Math.max(0, top - margin), end: index + 1 + margin };
    while ((ranges.at(-1)?.end ?? -1) >= range.start) {
      const { start, end } = ranges.pop()!;
      Object.assign(range, { start: Math.min(start, range.start), end: Math.max(end, range.end) });
    }
    ranges.push(range);
  }
  for (const { start, end } of ranges) {
    for (const [offset, text] of maskLines(lines.slice(start, end)).entries()) lines[start + offset] = text;
  }
  return wanted.map((offset) => {
    const part = withheld.at(before.length + offset);
    return part ? { text: '', withheld: part } : { text: lines[before.length + offset]! };
  });
}
