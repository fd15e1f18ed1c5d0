import type { Report } from '../report.ts';
import { fitTicket, joinedSpans } from './ticket.ts';
import { plain, type Block, type Item, type Line, type Section, type Span } from './view/document.ts';

const MARKUP = new RegExp(
  [
    /[\\{}[\]|!&<>#@^~*?]/,
    // Effects start and end at the edge of a word.
    /(?<![A-Za-z\d])[-_+]|[-_+](?![A-Za-z\d])/,
    // Addresses and issue keys would become links, and these others emoticons.
    /:(?=\/|[()PpD])|(?<=mailto|file):|(?<=www)\.|(?<=[A-Z][A-Z\d])-(?=\d)|\((?=(?:[ynix/]|on|off|flag\w*)\))/,
    /(?<=^ *(?:h\d|bq))\./,
  ]
    .map(({ source }) => source)
    .join('|'),
  'g',
);

/** Character references, because Jira has no backslash escape for a backslash, an address or an emoticon. */
function escape(text: string): string {
  return text.replace(MARKUP, (character) => `&#${character.charCodeAt(0)};`).replaceAll(';)', ';&#41;');
}

function spanText(span: Span): string {
  if (span.style === 'plain') return escape(span.text);
  if (span.style === 'strong') return `*${escape(span.text.trim())}*`;
  if (span.style !== 'link') return `{{${escape(span.text.trim())}}}`;
  return span.text === span.url ? `[${span.url}]` : `[${escape(span.text)}|${span.url}]`;
}

const lineText = (line: Line): string => joinedSpans(line).map(spanText).join('').trim();

function itemText({ line, label, blocks = [], depth = 0 }: Item, markers: string): string {
  const own = markers + '*'.repeat(depth);
  const first = `${own} ${lineText(label ? [plain(`${label} `), ...line] : line)}`;
  return [first, ...blocks.map((block) => blockText(block, own))].join('\n');
}

/** `markers` are those of the list items that the block is inside. */
function blockText(block: Block, markers: string): string {
  if (block.kind === 'paragraph') return lineText(block.line);
  if (block.kind === 'quote')
    return (markers ? '' : 'bq. ') + lineText([{ style: 'quoted', text: block.text }, ...block.citation]);
  return block.items.map((item) => itemText(item, markers + (block.marker === 'number' ? '#' : '*'))).join('\n');
}

function sectionText({ heading, blocks }: Section, isFirst: boolean): string {
  // Only a blank line ends a list or a quote.
  const body = blocks.map((block) => blockText(block, '') + (block.kind === 'paragraph' ? '' : '\n'));
  return `${isFirst ? 'h2.' : 'h3.'} ${heading}\n${body.join('\n').trimEnd()}`;
}

export function renderJira(report: Report): string {
  return fitTicket(report, sectionText);
}
