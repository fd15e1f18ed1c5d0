import { maskRandomValues } from '../../mask/random.ts';
import { escapeControls } from '../../report/render/printable.ts';
import { clipLine } from '../clip-line.ts';
import { maskSegment } from '../mask-segment.ts';
import { linesOf, type Segment } from '../segments.ts';
import type { Pattern } from './pattern.ts';

export interface Search {
  pattern: Pattern;
  /** Lines on each side. */
  context: number;
  columns: number;
  anonymize: (text: string) => string;
}

export interface Hit {
  line: number;
  text: string;
  isMatch: boolean;
  withheld: boolean;
}

/** How well a file is known: a log or objects in a known layout, anything the analysis never quotes, or neither. */
export type Origin = 'layout' | 'unread' | 'pasted';

/** The matching lines of a segment, and their context, ready to print. */
export function searchSegment(segment: Segment, origin: Origin, search: Search, needsText: boolean): Hit[] {
  const { pattern, context, columns, anonymize } = search;
  if (!segment.own.some((block) => pattern.mayMatch(block))) return [];
  const own = linesOf(segment.own);
  const matches = new Set<number>();
  const wanted: number[] = [];
  for (let index = 0; index < own.length; index++) {
    if (!pattern.line.test(own[index]!)) continue;
    matches.add(index);
    const last = Math.min(index + context, own.length - 1);
    for (let near = Math.max(index - context, (wanted.at(-1) ?? -1) + 1); near <= last; near++) wanted.push(near);
  }
  const masked = needsText ? maskSegment(segment, own, wanted, origin === 'pasted') : [];
  return wanted.map((index, place) => {
    const { text = '', withheld } = masked[place] ?? {};
    const isMatch = matches.has(index);
    const safe = anonymize(isMatch && origin === 'layout' ? text : maskRandomValues(text));
    const shown = safe.length > columns ? clipLine(safe, columns, safe.search(pattern.line)) : safe;
    return {
      line: segment.linesBefore + index + 1,
      text: escapeControls(shown),
      isMatch,
      withheld: withheld !== undefined,
    };
  });
}
