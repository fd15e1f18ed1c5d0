import { parseYaml } from '../yaml.ts';
import { Draft, type Identity } from './draft.ts';
import { isConditionKey, parseField, setConditionFields, type Field } from './fields.ts';
import { mentionsTrouble } from './prose.ts';
import type { Block, Row } from './rows.ts';

function looseFields(rows: Row[]): Field[] {
  const fields: Field[] = [];
  for (const row of rows) {
    const field = parseField({ ...row, text: row.text.replace(/^(\s*)"(\w+)":/, '$1$2:') });
    const last = fields.at(-1);
    if (last?.key === 'message' && !isConditionKey(field.key) && !/^\s*(?:- \w+:|[}\]])/.test(row.text)) {
      last.value += ` ${row.text.trim()}`;
      (last.later ??= []).push(row);
    } else fields.push({ ...field, row });
  }
  for (const field of fields) {
    const quoted = /^["']/.test(field.value) ? parseYaml(field.value.replace(/,$/, '')) : undefined;
    field.value = typeof quoted === 'string' ? quoted : field.value.replace(/^[|>][+-]? |^["']/, '');
  }
  return fields;
}

/** Recovers identity and conditions by their keys alone, from YAML or JSON that is cut or has lost its indentation. */
export function salvage(rows: Row[], context: Identity): Omit<Block, 'end'> | undefined {
  const [first] = rows;
  const fields = looseFields(rows);
  const heading = fields.findIndex(({ key }) => key === 'conditions');
  const head = fields.slice(0, Math.max(heading, 0));
  const word = (key: string): string | undefined => head.find((field) => field.key === key)?.value.split(' ', 1)[0];
  const kind = word('kind') ?? context.kind;
  if (!first || kind === 'List' || word('items') !== undefined) return undefined;
  const draft = new Draft(first, {
    kind,
    name: word('name') ?? context.name,
    namespace: word('namespace') ?? context.namespace,
  });
  draft.set(['apiVersion'], word('apiVersion'));
  const used = new Set(setConditionFields(draft, fields.slice(heading + 1)));
  if (used.size === 0) return undefined;
  const rest = fields.filter((field) => !used.has(field) && (field.key === 'message' || mentionsTrouble(field.value)));
  return { objects: [draft.finish()], rest: rest.flatMap(({ row, later = [] }) => [row, ...later]) };
}
