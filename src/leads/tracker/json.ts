import { at, listAt, textAt, type Json } from '../../dump/json.ts';
import { ExportError, type Ticket } from './ticket.ts';

const DEEPEST = 32;

/** Jira Cloud gives a description as a tree of nodes, the Atlassian Document Format. */
function plainText(node: Json | undefined, depth = 0): string {
  if (typeof node === 'string') return node;
  const content = depth < DEEPEST ? listAt(node, 'content').map((child) => plainText(child, depth + 1)) : [];
  if (content.length > 0 || textAt(node, 'type') === 'hardBreak') return `${content.join('')}\n`;
  return textAt(node, 'text') || textAt(node, 'attrs', 'url');
}

function ticketOf(issue: Json): Ticket {
  const fields = at(issue, 'fields');
  return {
    key: textAt(issue, 'key'),
    address: textAt(issue, 'self'),
    summary: textAt(fields, 'summary'),
    description: plainText(at(fields, 'description')),
    status: textAt(fields, 'status', 'name'),
    resolution: textAt(fields, 'resolution', 'name'),
    fixVersions: listAt(fields, 'fixVersions').map((version) => textAt(version, 'name')),
  };
}

/** An answer of the REST API's search, a list of such pages, a list of issues, or one issue. */
export function readJson(text: string): Ticket[] {
  let value: Json;
  try {
    value = JSON.parse(text) as Json;
  } catch {
    throw new ExportError('the JSON export is cut off or damaged; give each page of a search in a file of its own');
  }
  const issues = (Array.isArray(value) ? value : [value]).flatMap((one) =>
    at(one, 'issues') === undefined ? [one] : listAt(one, 'issues'),
  );
  if (issues.some((issue) => at(issue, 'fields') === undefined))
    throw new ExportError('not a Jira export: a JSON file needs issues, each with "key" and "fields"');
  return issues.map(ticketOf);
}
