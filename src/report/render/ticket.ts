// What Markdown and Jira markup share: the length of one comment, and the spans that they can show.
import { mapText } from '../map-text.ts';
import type { Report } from '../report.ts';
import { clip, printable } from './printable.ts';
import { paragraph, plain, section, type Line, type Section } from './view/document.ts';
import type { Room } from './view/selection.ts';
import { USUAL_ROOM, viewOf } from './view/view.ts';

/** Jira's limit for a comment. */
const TICKET_LENGTH = 32_767;

/** Tried in turn until the report fits. Each is smaller, and gives up the least important parts first. */
const ROOMS: Room[] = [
  USUAL_ROOM,
  { ...USUAL_ROOM, setAsideItems: 10 },
  { ...USUAL_ROOM, setAsideItems: 0, items: 3 },
  { causes: 3, effects: 8, citations: 2, items: 1, setAsideItems: 0, quoteLength: 200 },
];
const LEAST_ROOM: Room = { causes: 0, effects: 0, citations: 1, items: 0, setAsideItems: 0, quoteLength: 160 };
const CLIPPED_LENGTH = 300;

function sectionsOf(report: Report, room: Room): Section[] {
  const { verdict, opening, details } = viewOf(report, room);
  return [verdict, ...opening, ...details];
}

function notice(leftOut: string): Section[] {
  return section('Cut to fit a ticket comment', paragraph(plain(`${leftOut} The HTML and JSON reports hold more.`)));
}

/** Writes the fullest version of the report that fits one comment. */
export function fitTicket(report: Report, writeSection: (part: Section, isFirst: boolean) => string): string {
  const write = (sections: Section[]): string =>
    `${sections.map((part, index) => writeSection(part, index === 0)).join('\n\n')}\n`;
  for (const room of ROOMS) {
    const text = write([
      ...sectionsOf(report, room),
      ...(room === USUAL_ROOM ? [] : notice('Each shortened list says how much it leaves out.')),
    ]);
    if (text.length <= TICKET_LENGTH) return text;
  }
  const sections = sectionsOf(
    mapText(report, (text) => clip(text, CLIPPED_LENGTH)),
    LEAST_ROOM,
  );
  for (let kept = sections.length; ; kept--) {
    const dropped = sections
      .slice(kept)
      .map(({ heading }) => heading)
      .join(', ');
    const text = write([
      ...sections.slice(0, kept),
      ...notice(`Long texts are cut short.${dropped && ` Left out: ${dropped}.`}`),
    ]);
    if (text.length <= TICKET_LENGTH) return text;
  }
}

/**
 * Printable spans, with neighbouring plain ones joined: harmless halves could otherwise add up to markup.
 * Neither format has a quiet style.
 */
export function joinedSpans(line: Line): Line {
  const spans: Line = [];
  for (const span of line.filter(({ text }) => text !== '')) {
    const isPlain =
      span.style === 'plain' || span.style === 'quiet' || span.style === 'citation' || span.text.trim() === '';
    const last = spans.at(-1);
    if (isPlain && last?.style === 'plain') last.text += printable(span.text);
    else spans.push(isPlain ? plain(printable(span.text)) : { ...span, text: printable(span.text) });
  }
  return spans;
}
