import { isObject, type FieldPath, type Json } from '../dump/json.ts';
import type { DumpObject, DumpRecord } from '../dump/model.ts';
import { evaluate, textOfValue } from '../signature/expression.ts';
import type { Binding, Solution } from './join.ts';

/** A place in the dump to cite: a record, with the stretch that matters, or an object's field. */
export type Quote = { record: DumpRecord; focus?: string } | { object: DumpObject; field: FieldPath; focus?: string };

export function quoteOf({ hit, quote }: Binding, { bindings, variables }: Solution, now: number): Quote | undefined {
  if (quote === undefined) return hit && { record: hit.record, focus: hit.focus };
  const objects = bindings.flatMap((binding) => binding.object ?? binding.hit?.record.object ?? []).reverse();
  const find = (
    isWanted: (value: Json | undefined) => boolean,
  ): { object: DumpObject; field: FieldPath } | undefined => {
    for (const object of objects) {
      const field = pathTo(object.value, isWanted);
      if (field) return { object, field };
    }
    return undefined;
  };

  const value = evaluate(quote, variables, now);
  if (value instanceof Error) return undefined;
  const [, holderExpression, key = ''] =
    /^(.+)\.(\w+)$/s.exec(quote) ?? /^(.+)\[['"]([^'"]+)['"]\]$/s.exec(quote) ?? [];
  const holder = holderExpression && evaluate(holderExpression, variables, now);
  const parent = isObject(holder) ? find((candidate) => candidate === holder) : undefined;
  if (parent) return { object: parent.object, field: [...parent.field, key] };
  if (typeof value === 'object') return find((candidate) => candidate === value);

  const focus = textOfValue(value);
  if (!focus) return undefined;
  const found =
    find((candidate) => candidate === value) ??
    find((candidate) => typeof candidate === 'string' && candidate.includes(focus));
  return found && { ...found, focus };
}

// `metadata` comes last, since an annotation can repeat the whole object.
function pathTo(value: Json | undefined, isWanted: (value: Json | undefined) => boolean): FieldPath | undefined {
  if (isWanted(value)) return [];
  if (typeof value !== 'object' || value === null) return undefined;
  const entries = Array.isArray(value)
    ? [...value.entries()]
    : Object.entries(value).sort(([a], [b]) => Number(a === 'metadata') - Number(b === 'metadata'));
  for (const [key, child] of entries) {
    const rest = pathTo(child, isWanted);
    if (rest) return [key, ...rest];
  }
  return undefined;
}
