// Any list of sections in any format that people read.
import { blocksMarkup } from './html/blocks.ts';
import { markup } from './html/markup.ts';
import { pageOf } from './html/page.ts';
import type { Format } from './index.ts';
import { sectionText as jiraSection } from './jira.ts';
import { sectionText as markdownSection } from './markdown.ts';
import { writeText, type TextOptions } from './text.ts';
import { plain, type Block, type Section } from './view/document.ts';

/** Only a terminal has a column for labels. */
function withLabelsInLine(blocks: Block[]): Block[] {
  return blocks.map((block) => {
    if (block.kind !== 'list') return block;
    const items = block.items.map(({ label, line, blocks: inner = [] }) => ({
      line: label ? [plain(`${label.replace(/ +/g, ' ').trim()}: `), ...line] : line,
      blocks: withLabelsInLine(inner),
    }));
    return { ...block, items };
  });
}

function page(title: string, sections: Section[]): string {
  const chapters = sections.map(
    ({ heading, blocks }) =>
      markup`<section class="chapter"><h2>${heading}</h2>\n<div class="card padded">${blocksMarkup(blocks)}</div></section>\n`,
  );
  return pageOf(title, markup`<main>\n${chapters}</main>`);
}

export function renderSections(
  title: string,
  sections: Section[],
  format: Exclude<Format, 'json' | 'ndjson'>,
  options: TextOptions,
): string {
  if (format === 'text') return writeText(sections, options);
  const flowing = sections.map((part) => ({ ...part, blocks: withLabelsInLine(part.blocks) }));
  if (format === 'html') return page(title, flowing);
  const write = format === 'jira' ? jiraSection : markdownSection;
  return `${flowing.map((part, index) => write(part, index === 0)).join('\n\n')}\n`;
}
