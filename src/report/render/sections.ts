// Any list of sections in any format that people read.
import { createHash } from 'node:crypto';
import { blocksMarkup } from './html/blocks.ts';
import { markup, trusted } from './html/markup.ts';
import { STYLE } from './html/style.ts';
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
  const policy = `default-src 'none'; style-src 'sha256-${createHash('sha256').update(STYLE).digest('base64')}'`;
  const chapters = sections.map(
    ({ heading, blocks }) =>
      markup`<section class="chapter"><h2>${heading}</h2>\n<div class="card padded">${blocksMarkup(blocks)}</div></section>\n`,
  );
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${trusted(policy)}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>${title}</title>
<style>${trusted(STYLE)}</style>
</head>
<body>
<main>
${chapters}</main>
<footer>Written by must-gather-analyzer. Times are UTC. Credentials in quoted text are masked.</footer>
</body>
</html>
`.source;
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
