import type { FieldPath, JsonObject } from '../../../dump/json.ts';
import type { DumpObject } from '../../../dump/model.ts';
import { expressionOf, nested } from './from-object.ts';
import { familyOf, type Sketch } from './sketch.ts';

export type Scalar = string | number | boolean;

/** An item's place in a list differs from dump to dump, so any item may have the value. */
function predicateOf(field: FieldPath, value: Scalar, root = 'subject', depth = 1): string {
  const index = field.findIndex((step) => typeof step === 'number');
  if (index < 0)
    return `${expressionOf(field, root)} == ${Number.isInteger(value) ? `${value}.0` : JSON.stringify(value)}`;
  const item = `item${depth}`;
  const inner = predicateOf(field.slice(index + 1), value, item, depth + 1);
  return `${expressionOf(field.slice(0, index), root)}.exists(${item}, ${inner})`;
}

function another(value: Scalar): Scalar {
  if (typeof value === 'string') return `not-${value}`;
  return typeof value === 'number' ? value + 1 : !value;
}

/** From one field of an object, which may be healthy in every other way. */
export function sketchOfField(object: DumpObject, field: FieldPath, value: Scalar): Sketch {
  const { kind, name, namespace } = object;
  const family = familyOf(object);
  const firstIndex = field.findIndex((step) => typeof step === 'number');
  const state = `has ${field.findLast((step) => typeof step === 'string')} ${String(value).replaceAll('{{', '{ {')}`;
  const objectWith = (one: Scalar): { kind: string } => {
    const fields = nested(field, one);
    const metadata = { name, ...(namespace && { namespace }), ...(fields.metadata as JsonObject) };
    return Object.assign({ kind, metadata }, fields, { metadata });
  };
  return {
    title: `${kind} {{ subject.metadata.name }} ${state}`,
    topic: `${family ?? ''} ${kind} ${state}`,
    name: 'subject',
    clause: {
      object: { kind, ...(family && { name: family }) },
      where: predicateOf(field, value),
      quote: expressionOf(firstIndex < 0 ? field : field.slice(0, firstIndex)),
    },
    advice: 'This is only one field. Add a clause for what it breaks, or set `mode: configuration`.',
    examples: [
      { name: 'the field as it was found', expect: 'match', objects: [objectWith(value)] },
      { name: 'the same field with another value', expect: 'no-match', objects: [objectWith(another(value))] },
    ],
    variables: new Map([
      [namespace, 'subject.metadata.namespace'],
      [name, 'subject.metadata.name'],
    ]),
  };
}
