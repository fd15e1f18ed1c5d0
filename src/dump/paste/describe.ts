import { isSecretKind } from '../../mask/secret-kinds.ts';
import { describedObject } from './described-objects.ts';
import type { Identity } from './draft.ts';
import { parseField, type Field } from './fields.ts';
import { isProse, mentionsTrouble } from './prose.ts';
import { startsRecord } from './records.ts';
import { indentOf, isElision, skipBlank, type Block, type Row } from './rows.ts';
import { readTable } from './table.ts';

const OPENER =
  /^\s*(?:Name:\s+[a-z\d]\S*$|(?:Status|Conditions|Containers|Init Containers|Events|Spec):$|Status:\s+\w+$|(?:Last )?State:\s+(?:Waiting|Running|Terminated)$|Last (?:Transition|Update|Heartbeat) Time:\s|(?:Message|Reason):\s|Type\s+Status(?:\s|$))/;
const AFTER_MESSAGE =
  /^\s*(?:Observed Generation|Reason|Status|Type|Phase|Severity|Exit Code|Started|Last (?:\w+ Time|State)|Ready|IPs?|Events|Containers|Controlled By):(?:\s|$)/;
const TABLE_ROW = /^\s*(?:Type\s+Status|-{4}\s|\w+\s+(?:True|False|Unknown)\b)/;
const MOST_MESSAGE_LINES = 100;

// The later lines of a message keep their own indentation, often none, so they last until the description resumes.
function messageEnd(rows: Row[], start: number, message: Field): number {
  let deeper = start;
  for (let index = start; index < start + MOST_MESSAGE_LINES; index++) {
    const row = rows[index];
    if (!row || /^(?:--$|\s*(?:Name|Message):\s)/.test(row.text)) break;
    if (AFTER_MESSAGE.test(row.text)) return index;
    const { key, indent } = parseField(row);
    if (key && indent > 0 && indent <= message.indent) break;
    if (deeper === index && indent > message.indent) deeper++;
  }
  return deeper;
}

// Skips a nested value such as a container's script, whose blank lines and error texts would mislead.
function nestedEnd(rows: Row[], start: number, heading: Field): number {
  let end = start;
  while (indentOf(rows[skipBlank(rows, end)]?.text ?? '') > heading.indent) end = skipBlank(rows, end) + 1;
  return end;
}

function belongs(field: Field, margin: number): boolean {
  const text = field.row.text.trim();
  if (field.indent > margin) return !startsRecord(text);
  // Old clients leave an annotation's JSON unindented.
  if (TABLE_ROW.test(text) || isElision(text) || /^[}\]]/.test(text)) return true;
  if (!field.key || /^(?:error|warning|fatal|panic)/i.test(text) || isProse(text, true)) return false;
  // A container's name is the only key in lower case.
  return /^[A-Z]/.test(text) || field.value === '';
}

function collectFields(rows: Row[], start: number): { fields: Field[]; end: number } {
  const fields: Field[] = [];
  let margin = Infinity;
  let end = start;
  for (let row = rows[end]; row; row = rows[skipBlank(rows, end)]) {
    const index = skipBlank(rows, end);
    const field = parseField(row);
    const restarts =
      field.key === 'name' &&
      field.indent <= margin &&
      /^(?:namespace|roles|labels)$/.test(parseField(rows[index + 1] ?? row).key);
    // After a gap, only more of the same layout carries on.
    const resumes =
      index === end ||
      AFTER_MESSAGE.test(row.text) ||
      (field.key !== '' && /:(?: {2}|$)/.test(row.text) && !isProse(row.text, false));
    const flattened = row.line === fields.at(-1)?.row.line;
    if (fields.length > 0 && (restarts || !resumes || !(flattened || belongs(field, margin)))) break;
    // A ticket often indents only the first line of a block.
    const [first] = fields;
    if (first && fields.length === 1 && first.key === 'name') first.indent = Math.min(first.indent, field.indent);
    margin = Math.min(margin, field.indent);
    fields.push(field);
    end = index + 1;
    if (field.key === 'events') break;
    if (/^(?:command|args|environment)$/.test(field.key)) end = nestedEnd(rows, end, field);
    if (field.key === 'message') {
      const later = rows.slice(end, (end = messageEnd(rows, end, field)));
      field.later = later;
      field.value = [field.value, ...later.map(({ text }) => text.trim())].join('\n').trim();
      if (!field.row.text.includes(field.value.split('\n', 1)[0] ?? ''))
        field.row = later.find(({ text }) => text) ?? row;
    }
  }
  return { fields, end };
}

function leftover({ key, value, row, later = [] }: Field): Row[] {
  if (key === 'message') return [row, ...later.filter((other) => other !== row)];
  // Flags, probes and variables can contain "error" or "timeout" without reporting a failure.
  const sentence =
    value.includes(' ') &&
    !/^-|\w=|^[A-Z_\d]+:/.test(value.split(' ', 1)[0] ?? '') &&
    !/^(?:liveness|readiness|startup|tolerations)$/.test(key);
  return sentence && mentionsTrouble(value) && !value.includes('op=Exists') ? [row] : [];
}

// A Secret's description names no kind. It has a Type, and a Data section that shows a token in full.
function secretDataEnd(rows: Row[], start: number, fields: Field[]): number {
  let end = skipBlank(rows, start);
  if (fields.at(-1)?.key !== 'type' || rows[end]?.text.trim() !== 'Data') return start;
  while (/^\s*(?:Data$|====$|$|[\w.-]+: +(?:\d+ bytes|\S+)$)/.test(rows[end]?.text ?? '-')) end++;
  return end;
}

/** Reads `oc describe` output, whole or a scrap of it. */
export function readDescription(rows: Row[], start: number, context: Identity): Block | undefined {
  const first = rows[start];
  if (!first || !OPENER.test(first.text)) return undefined;
  const { fields, end } = collectFields(rows, start);
  const { draft, identity, used } = describedObject(first, fields, context);
  const dataEnd = secretDataEnd(rows, end, fields);
  if (dataEnd > end || isSecretKind(identity.kind ?? '')) return { end: dataEnd, objects: [], rest: [] };

  const events = fields.at(-1)?.key === 'events' ? readTable(rows, skipBlank(rows, end), identity) : undefined;
  const shown = fields.length > 1 && (draft.value.status !== undefined || (fields[0]?.key === 'name' && identity.kind));
  if (!shown && !events) return { end, objects: [], rest: rows.slice(start, end) };
  return {
    end: events?.end ?? end,
    objects: [...(shown ? [draft.finish()] : []), ...(events?.objects ?? [])],
    rest: [...fields.filter((field) => !shown || !used.has(field)).flatMap(leftover), ...(events?.rest ?? [])],
  };
}
