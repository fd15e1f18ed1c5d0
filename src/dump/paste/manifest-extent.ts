import { startsRecord } from './records.ts';
import { indentOf, isElision, type Row } from './rows.ts';

const YAML_OPENER =
  /^\s*(?:(?:- )?(?:apiVersion: \S+|kind: [A-Z]\w+|last(?:Transition|Update|Probe|Heartbeat)Time: \S+)$|(?:metadata|spec|status|conditions|items|data|stringData|clusters|users|containerStatuses):$|- (?:message: |type: \w+$))/;
const YAML_ROW = /^(?:- |[a-z][\w./-]*:(?: |$))/;
const WRAPPED_BASE64 = /^(?:[\w+/]{20,}=*|[\w+/]+=+)$/;
const JSON_OPENER =
  /^\s*(?:[{[]$|\{ *"(?:apiVersion|data|kind|items|metadata|status|conditions|auths|lastTransitionTime)" ?:)/;
const JSON_ROW = /^\s*(?:["{}[\]]|(?:-?[\d.]+|true|false|null),?$)/;

function yamlEnd(rows: Row[], start: number): number {
  let margin = indentOf(rows[start]?.text ?? '');
  let end = start + 1;
  let hasVersion = false;
  let inMessage = false;
  let inLiteral = false;
  for (let index = start; index < rows.length; index++) {
    const row = rows[index]?.text ?? '';
    const text = row.trimStart();
    if (text === '' || isElision(text)) continue;
    const indent = indentOf(row);
    const afterGap = index > end && !rows[index - 1]?.text;
    if (indent <= margin && !WRAPPED_BASE64.test(text)) {
      if (text.startsWith('apiVersion:') && hasVersion) break;
      hasVersion ||= text.startsWith('apiVersion:');
      if (!YAML_ROW.test(text) || /^(?:error|panic):/.test(text)) {
        // With the indentation lost, a folded message goes on at the margin.
        if (!inMessage || afterGap || text === '---') break;
      } else inMessage = /^(?:- )?message: /.test(text);
      if (afterGap && text.startsWith('- ') && !/^- \w+:/.test(text)) break;
      margin = indent;
    } else if (afterGap && !inLiteral && !YAML_ROW.test(text)) break;
    if (YAML_ROW.test(text)) inLiteral = /: (?:[|>]|'(?:.*[^'])?$)/.test(text);
    end = index + 1;
  }
  return end;
}

function jsonEnd(rows: Row[], start: number): number {
  let depth = 0;
  for (let index = start; index < rows.length; index++) {
    const text = rows[index]?.text ?? '';
    if (text === '' || isElision(text)) continue;
    if (index > start && (!JSON_ROW.test(text) || startsRecord(text))) return index;
    let quoted = false;
    for (let column = 0; column < text.length; column++) {
      const character = text[column];
      if (character === '\\') column++;
      else if (character === '"') quoted = !quoted;
      else if (!quoted && (character === '{' || character === '[')) depth++;
      else if (!quoted && (character === '}' || character === ']')) depth--;
    }
    if (depth <= 0) return index + 1;
  }
  return rows.length;
}

/** Where the YAML or JSON document that starts at this row ends, if one does. */
export function manifestEnd(rows: Row[], start: number): number | undefined {
  const text = rows[start]?.text ?? '';
  if (YAML_OPENER.test(text)) return yamlEnd(rows, start);
  return JSON_OPENER.test(text) ? jsonEnd(rows, start) : undefined;
}
