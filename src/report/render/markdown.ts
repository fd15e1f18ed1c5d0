import type { Report } from '../report.ts';
import { printable } from './printable.ts';
import { fitTicket, joinedSpans } from './ticket.ts';
import { plain, type Block, type Item, type Line, type Section, type Span } from './view/document.ts';

/** Addresses, mentions, references and emoji are recognised even through backslashes; only code stays text. */
const SELF_LINKING = /:\/\/|www\.|@|#\d|\bGH-\d|(?<![a-z\d]):[\w+-]+:/i;

function codeSpan(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const ticks = '`'.repeat(longest + 1);
  return longest > 0 ? `${ticks} ${text} ${ticks}` : ticks + text + ticks;
}

function escapeWord(word: string): string {
  if (SELF_LINKING.test(word)) return codeSpan(word);
  return word.replace(/[\\`*[\]<>&~|$]|!$|(?<![A-Za-z\d])_|_(?![A-Za-z\d])/g, '\\$&');
}

const escape = (text: string): string => text.split(' ').map(escapeWord).join(' ');

function spanText(span: Span): string {
  if (span.style === 'plain') return escape(span.text);
  if (span.style === 'strong') return `**${escape(span.text.trim())}**`;
  if (span.style === 'link') return span.text === span.url ? `<${span.url}>` : `[${escape(span.text)}](${span.url})`;
  return codeSpan(span.text);
}

function lineText(line: Line): string {
  return joinedSpans(line)
    .map(spanText)
    .reduce((text, next) => (text.endsWith('`') && next.startsWith('`') ? `${text} ${next}` : text + next), '')
    .trim()
    .replace(/^[-+#=]/, '\\$&')
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}

function itemText({ line, label, blocks = [], depth = 0 }: Item, marker: string): string {
  const lead = '  '.repeat(depth);
  const body = blocksText([{ kind: 'paragraph', line: label ? [plain(`${label} `), ...line] : line }, ...blocks]);
  return lead + marker + body.replace(/\n(?=.)/g, `\n${lead}${' '.repeat(marker.length)}`);
}

function blockText(block: Block): string {
  if (block.kind === 'paragraph') return lineText(block.line);
  if (block.kind === 'quote') return `> ${codeSpan(printable(block.text) || ' ')} ${lineText(block.citation)}`;
  return block.items
    .map((item, index) => itemText(item, block.marker === 'number' ? `${index + 1}. ` : '- '))
    .join('\n');
}

/** Neighbouring paragraphs are the lines of one. */
function blocksText(blocks: Block[]): string {
  return blocks
    .map((block, index) => {
      const previous = blocks[index - 1];
      if (!previous) return blockText(block);
      return (previous.kind === 'paragraph' && block.kind === 'paragraph' ? '  \n' : '\n\n') + blockText(block);
    })
    .join('');
}

export function sectionText({ heading, blocks }: Section, isFirst: boolean): string {
  return `${isFirst ? '##' : '###'} ${heading}\n\n${blocksText(blocks)}`;
}

export function renderMarkdown(report: Report): string {
  return fitTicket(report, sectionText);
}
