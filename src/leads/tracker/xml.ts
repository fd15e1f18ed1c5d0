import { decodeHTML, decodeXML } from 'entities/decode';
import { XMLParser } from 'fast-xml-parser';
import { at, listAt, textAt, type Json } from '../../dump/json.ts';
import { ExportError, type Ticket } from './ticket.ts';

const LISTS = new Set(['item', 'fixVersion']);
const LINE_END = /<(?:br|\/(?:p|div|pre|li|tr|h\d))\b[^<>]*>/gi;

/** Entities are decoded afterwards, so none that the file declares is expanded. What is not needed stays unparsed. */
const parser = new XMLParser({
  processEntities: false,
  parseTagValue: false,
  isArray: (name) => LISTS.has(name),
  stopNodes: ['description', 'comments', 'customfields'].map((name) => `rss.channel.item.${name}`),
});

function descriptionOf(xml: string): string {
  const html = /^\s*<!\[CDATA\[([^]*)\]\]>\s*$/.exec(xml)?.[1] ?? decodeXML(xml);
  return decodeHTML(html.replace(LINE_END, '\n').replace(/<\/?[a-z][^<>]*>/gi, '')).replaceAll('\u00a0', ' ');
}

/** Jira's XML export is an RSS feed, whose descriptions are HTML. */
export function readXml(text: string): Ticket[] {
  if (!text.includes('<rss')) throw new ExportError('not a Jira export: an XML file needs to be its RSS feed');
  let channel: Json | undefined;
  try {
    if (text.includes('</rss>')) channel = at(parser.parse(text) as Json, 'rss', 'channel');
  } catch {
    // The parser's message is dropped, since it quotes unmasked text.
  }
  if (channel === undefined) throw new ExportError('the XML export is cut off or damaged');
  return listAt(channel, 'item').map((item) => {
    const field = (name: string): string => decodeXML(textAt(item, name));
    return {
      key: field('key'),
      address: field('link'),
      summary: field('summary'),
      description: descriptionOf(textAt(item, 'description')),
      status: field('status'),
      resolution: field('resolution'),
      fixVersions: listAt(item, 'fixVersion').map((version) => decodeXML(textAt(version))),
    };
  });
}
