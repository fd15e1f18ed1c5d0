import type { FieldPath } from '../json.ts';
import type { Draft } from './draft.ts';
import { indentOf, type Row } from './rows.ts';

/** A `Key: value` row of `oc describe` output or of broken YAML. A row of another shape has the key ''. */
export interface Field {
  /** In the API's spelling: `Last Transition Time` is `lastTransitionTime`. */
  key: string;
  value: string;
  indent: number;
  row: Row;
  /** The further rows of a message. */
  later?: Row[];
}

const FIELD = /^(?:- )?([A-Za-z][\w./-]{0,120}(?: [A-Za-z][\w./-]{0,30}){0,6}):(?:\s+|$)/;
const CONDITION_KEY = /^(?:last\w+Time|message|observedGeneration|phase|reason|severity|status|type)$/;

function camelCase(label: string): string {
  const [first = '', ...others] = label.split(' ');
  const head = /^[A-Z]+s?$/.test(first) ? first.toLowerCase() : first.charAt(0).toLowerCase() + first.slice(1);
  return head + others.join('');
}

export function parseField(row: Row): Field {
  const text = row.text.trim();
  const [matched = '', label = ''] = FIELD.exec(text) ?? [];
  return { key: camelCase(label), value: text.slice(matched.length), indent: indentOf(row.text), row };
}

export function isConditionKey(key: string): boolean {
  return CONDITION_KEY.test(key);
}

/** Splits a run of fields into list items: a dash or a repeated key starts the next one. */
function groupItems(fields: Field[]): Field[][] {
  const items: Field[][] = [];
  const seen = new Set<string>();
  for (const field of fields) {
    // Sorted keys end with `type`, so what follows it belongs to the next item.
    const restarts = items.at(-1)?.at(-1)?.key === 'type' && seen.has('status') && field.key < 'type' && seen.size > 2;
    if (items.length === 0 || seen.has(field.key) || restarts || field.row.text.trimStart().startsWith('- ')) {
      items.push([]);
      seen.clear();
    }
    seen.add(field.key);
    items.at(-1)?.push(field);
  }
  return items;
}

/** Stores the conditions among the fields, whatever their indentation, and returns the fields it used. */
export function setConditionFields(draft: Draft, fields: Field[]): Field[] {
  const valueOf = (item: Field[], key: string): string => item.find((field) => field.key === key)?.value ?? '';
  // A ClusterServiceVersion's conditions have a phase instead of a type and a status.
  const items = groupItems(fields.filter(({ key }) => isConditionKey(key))).filter(
    (item) =>
      (valueOf(item, 'type') && /^(?:True|False|Unknown)$/.test(valueOf(item, 'status'))) ||
      (valueOf(item, 'phase') && valueOf(item, 'reason')),
  );
  for (const [index, item] of items.entries()) {
    const path: FieldPath = ['status', 'conditions', index];
    draft.set(path, {}, item.find(({ key }) => key === 'type' || key === 'reason')?.row);
    for (const { key, value, row } of item) {
      draft.set([...path, key], key === 'observedGeneration' ? Number(value) : value, row);
    }
  }
  return items.flat();
}
