import type { Block, Item, Line, Section, Span } from '../view/document.ts';
import { markup, type Markup } from './markup.ts';

function spanMarkup(span: Span): Markup {
  switch (span.style) {
    case 'plain':
      return markup`${span.text}`;
    case 'strong':
      return markup`<strong>${span.text}</strong>`;
    case 'quiet':
      return markup`<span class="quiet">${span.text}</span>`;
    case 'link':
      return markup`<a href="${span.url}" rel="noreferrer">${span.text}</a>`;
    case 'citation':
      return markup`<a class="citation" href="#evidence-${span.number}">${span.text}</a>`;
    case 'code':
      return markup`<code${/^[a-z][\w-]* /.test(span.text) && markup` class="command"`}>${span.text}</code>`;
    default:
      return markup`<samp>${span.text}</samp>`;
  }
}

export const lineMarkup = (line: Line): Markup => markup`${line.map(spanMarkup)}`;

function itemMarkup({ line, blocks = [] }: Item): Markup {
  return markup`<li>${lineMarkup(line)}${blocksMarkup(blocks)}</li>\n`;
}

function blockMarkup(block: Block): Markup {
  if (block.kind === 'paragraph') return markup`<p>${lineMarkup(block.line)}</p>\n`;
  if (block.kind === 'quote') return markup`<blockquote>${block.text}${lineMarkup(block.citation)}</blockquote>\n`;
  const items = block.items.map(itemMarkup);
  return block.marker === 'number' ? markup`<ol>${items}</ol>\n` : markup`<ul>${items}</ul>\n`;
}

export const blocksMarkup = (blocks: Block[]): Markup => markup`${blocks.map(blockMarkup)}`;

/** One labelled row of the opening card. */
export function panel({ heading, tone }: Omit<Section, 'blocks'>, body: Markup): Markup {
  return markup`<section class="panel ${tone}"><h2>${heading}</h2><div>${body}</div></section>\n`;
}
