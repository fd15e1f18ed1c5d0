// What a report says, in order, with no markup. Every string in it is plain text that a renderer must escape.

export type Span =
  /** A command (`code`) or a `path` is never broken; `quoted` is a passage from the dump. */
  | { style: 'plain' | 'strong' | 'quiet' | 'code' | 'path' | 'quoted'; text: string }
  /** A terminal prints the address after the text, unless it is a mere `aside`. */
  | { style: 'link'; text: string; url: string; aside: boolean }
  | { style: 'citation'; text: string; number: number };

export type Line = Span[];

export interface Item {
  line: Line;
  /** Stands in for the list's marker. */
  label?: string;
  /** Further lines and quotes under the first. */
  blocks?: Block[];
  /** In a tree, how many levels down. */
  depth?: number;
}

type Deferral = 'freely' | 'last-resort';

export type Block = (
  | { kind: 'paragraph'; line: Line }
  | { kind: 'quote'; text: string; citation: Line }
  | { kind: 'list'; marker: 'bullet' | 'number' | 'tree' | 'none'; items: Item[] }
) & {
  /** May move below the next step when the first screen is full. */
  deferrable?: Deferral;
};

export type Tone = 'bad' | 'doubt' | 'good' | 'action' | 'neutral';

export interface Section {
  heading: string;
  tone: Tone;
  blocks: Block[];
}

export interface View {
  verdict: Section;
  /** The input's problems, the first cause, its defect, and last the next step. */
  opening: Section[];
  details: Section[];
}

export const plain = (text: string): Span => ({ style: 'plain', text });
export const strong = (text: string): Span => ({ style: 'strong', text });
export const quiet = (text: string): Span => ({ style: 'quiet', text });
export const code = (text: string): Span => ({ style: 'code', text });

/** Only a plain web address, with nothing in it that any format treats as markup, becomes a link. */
export function link(text: string, url: string, aside = false): Span {
  if (/^https?:\/\/[\w.-]+(?::\d+)?(?:[/?#][\w./?#%&=:+~,@-]*)?$/.test(url)) return { style: 'link', text, url, aside };
  return plain(text);
}

/** Text in which backticks mark commands. */
export function withCommands(text: string): Line {
  return text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? code(part) : plain(part)));
}

export function paragraph(...line: Line): Block[] {
  return line.some((span) => span.text.trim() !== '') ? [{ kind: 'paragraph', line }] : [];
}

export function list(marker: Extract<Block, { kind: 'list' }>['marker'], items: Item[]): Block[] {
  return items.length > 0 ? [{ kind: 'list', marker, items }] : [];
}

export function section(heading: string, blocks: Block[], tone: Tone = 'neutral'): Section[] {
  return blocks.length > 0 ? [{ heading, tone, blocks }] : [];
}

export function deferrable(blocks: Block[], deferral: Deferral = 'freely'): Block[] {
  return blocks.map((block) => ({ ...block, deferrable: deferral }));
}
