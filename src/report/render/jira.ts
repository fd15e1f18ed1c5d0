// Wiki markup that both Jira Server and Jira Cloud's converter read. Only Server decodes character references.
import type { Report } from '../report.ts';
import { printable } from './printable.ts';
import { fitTicket, joinedSpans } from './ticket.ts';
import { plain, type Block, type Item, type Line, type Section, type Span } from './view/document.ts';

const anyOf = (flags: string, ...patterns: RegExp[]): RegExp =>
  new RegExp(patterns.map(({ source }) => source).join('|'), flags);

/** What a backslash turns into text. */
const ESCAPABLE = anyOf(
  'g',
  /[{}[\]|!#@^~*]|(?<=[?(])\?|\?(?=\?)/,
  // Text effects such as _italic_ start and end only at the edge of a word.
  /(?<![A-Za-z\d])[-_+]|[-_+](?![A-Za-z\d])/,
  // Issue keys would become links, and these others emoticons.
  /(?<=[A-Z][A-Z\d])-(?=\d)|(?<=[:;])[()]|\((?=(?:[ynix/]|on|off|flag\w*)\))/,
);

/** Where to insert SEPARATOR into markup that has no escape: addresses, emoticons, character references, headings. */
const JOINTS = anyOf(
  'gi',
  /(?<=:)(?=\/\/|[pd](?![a-z\d]))|(?<=(?:mailto|file):)(?=\S)|(?<=www)(?=\.)/,
  /(?<=&)(?=\w+;)|(?<=^ *(?:h\d|bq))(?=\.)/,
);
/** Shows as nothing, and is not copied with the text. */
const SEPARATOR = '{anchor:text}';

/**
 * Where to insert a zero-width space: after a backslash, which has no escape, and in a macro that Cloud would still
 * run.
 */
const LOOSE_ENDS = /(?<=\\)(?![A-Za-z\d".])|(?<=\{)(?=adf|anchor|code|quote|noformat|panel|color|loremipsum)/gi;
const ZERO_WIDTH_SPACE = '\u200b';

function escape(text: string): string {
  return text
    .replace(LOOSE_ENDS, ZERO_WIDTH_SPACE)
    .split(JOINTS)
    .map((part) => part.replace(ESCAPABLE, '\\$&'))
    .join(SEPARATOR);
}

/** Nothing in such a block is markup but its own end. */
function verbatim(text: string): string {
  return `{noformat}\n${text.replace(/\{(?=noformat)/gi, `{${ZERO_WIDTH_SPACE}`)}\n{noformat}`;
}

function spanText(span: Span): string {
  if (span.style === 'plain') return escape(span.text);
  const text = span.text.trim();
  if (span.style === 'link') {
    if (text === span.url) return `[${span.url}]`;
    return /^\w+(?:[-.:; ,]\w+)*$/.test(text) ? `[${text}|${span.url}]` : `${escape(text)} [${span.url}]`;
  }
  // Cloud reads bold text twice, and the second time without its escapes.
  if (span.style === 'strong') return escape(text) === text ? `*${text}*` : escape(text);
  const needsBlock = text.search(JOINTS) >= 0 || text.search(LOOSE_ENDS) >= 0 || /^\{|\}$/.test(text);
  return needsBlock ? `\n${verbatim(text)}\n` : `{{${escape(text)}}}`;
}

/** Adds a space where needed, since Jira ignores bold or code markup that touches a letter. */
function joined(left: string, right: string): string {
  const touches =
    (/(?<!\\)[}*]$/.test(left) && /^[^\s!-/:-@[-`{-~]/.test(right)) ||
    (/[^\s!-/:-@[-`{-~]$/.test(left) && /^(?:\{\{|\*)/.test(right));
  return left + (touches ? ' ' : '') + right;
}

function lineText(line: Line): string {
  return joinedSpans(line)
    .map(spanText)
    .reduce(joined, '')
    .replace(/ *\n\s*/g, '\n')
    .trim();
}

function itemText({ line, label, blocks = [], depth = 0 }: Item, markers: string): string {
  const own = markers + '*'.repeat(depth);
  const first = `${own} ${lineText(label ? [plain(`${label} `), ...line] : line)}`;
  return [first, ...blocks.map((block) => blockText(block, own))].join('\n');
}

/** `markers` are those of the list items that the block is inside. */
function blockText(block: Block, markers: string): string {
  if (block.kind === 'paragraph') return lineText(block.line);
  if (block.kind === 'quote') return verbatim(printable(block.text) + block.citation.map(({ text }) => text).join(''));
  return block.items.map((item) => itemText(item, markers + (block.marker === 'number' ? '#' : '*'))).join('\n');
}

export function sectionText({ heading, blocks }: Section, isFirst: boolean): string {
  // Only a blank line ends a list.
  const body = blocks.map((block) => blockText(block, '') + (block.kind === 'list' ? '\n' : ''));
  return `${isFirst ? 'h2.' : 'h3.'} ${heading}\n${body.join('\n').trimEnd()}`;
}

export function renderJira(report: Report): string {
  return fitTicket(report, sectionText);
}
