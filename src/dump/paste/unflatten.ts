import { isOperatorName, parseHeader, type Layout } from './columns.ts';
import { parseCommand, PROMPT } from './command.ts';
import { recordOffset, startsRecord } from './records.ts';
import { collapse, cutAt } from './rows.ts';
import { headlessLayout } from './table.ts';

const CLIENT = String.raw`(?:oc|kubectl) (?:-n \S{1,80} )?(?:get|describe|logs) `;
const PROMPTED_COMMAND = new RegExp(String.raw`(?<!\S)(?:${PROMPT}|#) ?(?:oc|kubectl|journalctl) `, 'g');
const ANY_COMMAND = new RegExp(String.raw`${PROMPTED_COMMAND.source}|(?<!\S)${CLIENT}`, 'g');
const HEADER =
  /(?<!\S)(?:(?:NAME|NAMESPACE|LAST SEEN)(?: +[A-Z][A-Z-]+(?!\S)){2,20}|(?:Events: +)?Type +Reason +Age +From +Message(?: +-{3,9}(?!\S)){0,5})/g;
const YAML_START =
  /(?<!\S)(?:apiVersion: \S{1,100} +[a-z]\w{1,30}:|status: +conditions:|conditions: +- |- lastTransitionTime: \S{1,40} +[a-z]\w{1,30}:)/;
const DESCRIPTION_START =
  /(?<!\S)(?:Name: +[a-z\d][\w.-]{0,253} +(?:Namespace|Roles|Labels):|Status: +Conditions:|Conditions: +Last )/;
const CLIENT_ANSWER =
  /(?<= )(?:Error from server|error: |No resources found|Unable to connect|The connection to|Defaulted container|panic: |level=[a-z]{4,7} msg=|\{ +"apiVersion")/;

// Flattening turned each line break into one space, so an odd run of spaces is a break plus an even indentation.
const INDENTED = '(?<! ) (?=(?:  ){1,40}[^ ])';
const YAML_TOP = String.raw`(?<![ -]) (?=kind: [A-Z]\w*(?: |$)|apiVersion: |(?:metadata|spec|status|items|data|stringData|users|clusters|contexts):(?:   | - |$| \{\})|- (?:apiVersion|last\w+Time): |type: \S+$|--- )`;
const YAML_BREAK = new RegExp(`${INDENTED}|${YAML_TOP}`);
// With the indentation gone, a key is trusted only beside the value it should have.
const COLLAPSED_YAML_BREAK =
  /(?<! -) (?=(?:- )?(?:last\w{1,20}Time: (?:["']?\d|null)|observedGeneration: \d|reason: \S{1,80} (?:severity|status):|severity: \w+ status:|status: ["']?(?:True|False|Unknown)|kind: [A-Z]|apiVersion: |(?:name|namespace|uid): \S{1,253}(?: \w{1,40}:|$))|- message: |(?:metadata|spec|ownerReferences|conditions): (?:- )?[\w./-]{1,80}:|status: \w{1,40}:)|(?<=(?:\dZ["']?|Time: null)) (?=message: )|(?<=(?:True|False|Unknown)["']?) (?=type: )|(?<=(?:True|False|Unknown)["']? type: \S{1,80}|apiVersion: \S{1,100}) /;
const DESCRIPTION_KEYS =
  'Namespace|Labels|Annotations|API Version|Kind|Metadata|Spec|Status|Events|Priority|Priority Class Name|Service Account|Node|Start Time|IPs?|Controlled By|Init Containers|(?<!Init )Containers|Conditions|Volumes|QoS Class|Node-Selectors|Tolerations|Roles|Taints|Unschedulable|Addresses|Reason|Message';
const DESCRIPTION_TOP = new RegExp(String.raw`(?<=[^ ]) (?=(?:${DESCRIPTION_KEYS}):(?:  |$| [A-Z]))`);
const DESCRIPTION_BREAK = new RegExp(
  String.raw`(?<!Message:|Annotations:|Labels:)${INDENTED}(?= +(?:(?:[\w./-]{1,80}|[A-Z]\w{0,30}(?: [A-Z]\w{0,20}){1,5}):(?:  |$)|[a-z\d.-]{1,80}/[\w.-]{1,80}(?:=|: )|Type +Status|[A-Z]\w{1,40} +(?:True|False|Unknown)\b))`,
);
const COLLAPSED_DESCRIPTION_BREAK = new RegExp(
  String.raw` (?=(?:${DESCRIPTION_KEYS}|Last (?:Transition|Update|Heartbeat) Time|Observed Generation|Type|Phase|Last State|(?<!Last )State|Exit Code|Started|Finished|Ready|Restart Count|Image|Container ID|Image ID):(?: |$))|(?<=Type: \w{1,60}|Conditions:) |(?<=Type Status|True|False) (?=[A-Z]\w{1,40} (?:True|False)\b)`,
);

// Splits off rows that hold only an operator's name. Rows are sorted, so the name must fit the order.
function splitSilentOperators(row: string, nextName: string): string[] {
  const words = row.split(' ');
  const silent: string[] = [];
  for (let word = words.at(-1) ?? ''; words.length > 1; word = words.at(-1) ?? '') {
    if (!isOperatorName(word) || word >= (silent[0] ?? nextName) || word <= (words[0] ?? '')) break;
    silent.unshift(word);
    words.pop();
  }
  return [words.join(' '), ...silent];
}

function splitTableRows(layout: Layout, body: string): string[] {
  const text = collapse(body);
  const leads = [...text.matchAll(layout.lead)];
  const rows = cutAt(
    text,
    leads.flatMap(({ index, 0: lead }) => (layout.hasMessage ? [index] : [index, index + lead.length])),
  );
  if (layout.kind !== 'ClusterOperator') return rows;
  return rows.flatMap((row, index) => splitSilentOperators(row, rows[index + 1]?.split(' ', 1)[0] ?? '~'));
}

function splitTable(text: string, header: string): string[] {
  const body = text.slice(header.length);
  const columns = header
    .replace(/^Events: +/, '')
    .replace(/ -[ -]*$/, '')
    .trim();
  const layout = parseHeader(columns);
  if (!body.trim() && columns === header) return [text];
  return [
    ...(header.startsWith('Events:') ? ['Events:'] : []),
    columns,
    ...(layout ? splitTableRows(layout, body) : [body.trim()]),
  ];
}

function splitObject(text: string): string[] {
  const yaml = text.search(YAML_START);
  const start = yaml >= 0 ? yaml : text.search(DESCRIPTION_START);
  if (start < 0) {
    const layout = headlessLayout(text);
    const rows = layout?.kind === 'Event' ? splitTableRows(layout, text) : [];
    return rows.length > 1 ? rows : [text];
  }
  const body = text.slice(start);
  const indented = body.includes(':   ');
  const breaks =
    yaml >= 0
      ? [indented ? YAML_BREAK : COLLAPSED_YAML_BREAK]
      : indented
        ? [DESCRIPTION_TOP, DESCRIPTION_BREAK]
        : [COLLAPSED_DESCRIPTION_BREAK];
  const rows = breaks.reduce((pieces, separator) => pieces.flatMap((piece) => piece.split(separator)), [body]);
  return [...cutAt(text.slice(0, start), []), ...rows];
}

function splitOutput(text: string): string[] {
  const headers = [...text.matchAll(HEADER)];
  const [first] = headers;
  if (!first) return splitObject(text);
  // A header alone on its line keeps its spacing, which aligns the rows below.
  if (headers.length === 1 && !/[a-z]/.test(text.replace(/^\s*Type +Reason +Age +From +Message/, ''))) return [text];
  const before = text.slice(0, first.index).trim();
  const tables = headers.flatMap(({ index, 0: header }, nth) =>
    splitTable(text.slice(index, headers[nth + 1]?.index), header),
  );
  return [...(before ? splitObject(before) : []), ...tables];
}

function splitCommand(text: string): string[] {
  if (!parseCommand(text.slice(0, 40))) return splitOutput(text);
  const starts = [HEADER, YAML_START, DESCRIPTION_START, CLIENT_ANSWER].map((opener) => text.search(opener));
  const start = Math.min(...[...starts, recordOffset(text)].filter((index) => index > 0));
  if (start === Infinity) return [text];
  const output = text.slice(start);
  return [text.slice(0, start).trim(), ...(startsRecord(output) ? [output] : splitOutput(output))];
}

/** Puts back the line breaks of commands, tables, YAML and descriptions that were flattened onto one line. */
export function unflatten(text: string): string[] {
  const trimmed = text.trimStart();
  if (trimmed.length < 24 || startsRecord(trimmed) || /^["{]/.test(trimmed)) return [text];
  const transcript = parseCommand(trimmed.slice(0, 40)) && trimmed.search(HEADER) >= 0;
  const commands = [...trimmed.matchAll(transcript ? ANY_COMMAND : PROMPTED_COMMAND)].map(({ index }) => index);
  const pieces = cutAt(trimmed, commands).flatMap(splitCommand);
  return pieces.length > 1 ? pieces.map((piece) => piece.trimEnd()) : [text];
}
