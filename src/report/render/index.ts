import { extname } from 'node:path';
import type { NonEmpty } from '../../collections.ts';
import type { Report } from '../report.ts';
import type { TextOptions } from './text.ts';

export const FORMATS = ['text', 'json', 'ndjson', 'markdown', 'jira', 'html'] as const;
export type Format = (typeof FORMATS)[number];
/** Only the text format has options. */
export type RenderOptions = TextOptions;

type Renderer = (report: Report, options: RenderOptions) => string | Promise<string>;

// Each renderer is loaded when it is needed, to keep start-up short.
const RENDERERS: Record<Format, { extensions: NonEmpty<string>; load: () => Promise<Renderer> }> = {
  text: { extensions: ['.txt', '.text'], load: async () => (await import('./text.ts')).renderText },
  json: { extensions: ['.json'], load: async () => (await import('./json.ts')).renderJson },
  ndjson: { extensions: ['.ndjson', '.jsonl'], load: async () => (await import('./ndjson.ts')).renderNdjson },
  markdown: { extensions: ['.md', '.markdown'], load: async () => (await import('./markdown.ts')).renderMarkdown },
  jira: { extensions: ['.jira', '.wiki'], load: async () => (await import('./jira.ts')).renderJira },
  html: { extensions: ['.html', '.htm'], load: async () => (await import('./html.ts')).renderHtml },
};

/** The format that a file name's extension stands for. */
export function formatOfFile(path: string): Format | undefined {
  const extension = extname(path).toLowerCase();
  return FORMATS.find((format) => RENDERERS[format].extensions.includes(extension));
}

export function extensionOf(format: Format): string {
  return RENDERERS[format].extensions[0];
}

/** The whole report in one format, ending in a line break. The same report always gives the same text. */
export async function render(report: Report, format: Format, options: RenderOptions = {}): Promise<string> {
  const renderer = await RENDERERS[format].load();
  return renderer(report, options);
}
