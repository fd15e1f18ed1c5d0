import { escapeControls } from '../printable.ts';

/** HTML that is safe to insert as it is. */
export interface Markup {
  readonly source: string;
}

type Content = Markup | string | number | false | null | undefined | Content[];

/** For the page's own constants only. */
export const trusted = (source: string): Markup => ({ source });

function sourceOf(content: Content): string {
  if (content === false || content === null || content === undefined) return '';
  if (Array.isArray(content)) return content.map(sourceOf).join('');
  if (typeof content === 'number') return String(Math.round(content * 10) / 10);
  if (typeof content === 'object') return content.source;
  return escapeControls(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A template in which every string is escaped, so that text cannot become HTML by oversight. */
export function markup(literals: TemplateStringsArray, ...contents: Content[]): Markup {
  return trusted(literals.map((literal, index) => literal + sourceOf(contents[index])).join(''));
}
