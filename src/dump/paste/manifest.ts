import { isSecretKind, SECRET_KINDS } from '../../mask/secret-kinds.ts';
import { at, isObject, listAt, textAt, type FieldPath, type Json, type JsonObject } from '../json.ts';
import { lineOfField, parseYaml } from '../yaml.ts';
import type { Identity } from './draft.ts';
import { apiVersionOf } from './kinds.ts';
import { manifestEnd } from './manifest-extent.ts';
import type { PastedObject } from './pasted.ts';
import { mentionsTrouble } from './prose.ts';
import { indentOf, isElision, type Block, type Row } from './rows.ts';
import { salvage } from './salvage.ts';

const KEY_MATERIAL = new RegExp(
  String.raw`\bkind"?: ?"?(?:${[...SECRET_KINDS.keys()].join('|')})\b|(?:^|["\s])(?:stringData|auths|current-context|ignition|client-key-data|certificate-authority-data)"?:|^\s*"?(?:data|users)"?:(?: \{)?$`,
  'm',
);

interface PastedDocument {
  rows: Row[];
  text: string;
  whole: boolean;
}

function documentLines(rows: Row[]): string[] {
  const lines = rows.map(({ text }) => (isElision(text) ? '' : text));
  const [first = '', second = ''] = lines;
  // A ticket often indents only the first line of a block, or trims only that one.
  if (second && !/^\s*[-{[]/.test(first)) {
    const nested = first.endsWith(':') && !second.trimStart().startsWith('- ');
    const indent = Math.max(indentOf(second) - (nested ? 2 : 0), 0);
    if (!nested || indentOf(second) <= indentOf(first)) lines[0] = ' '.repeat(indent) + first.trimStart();
  }
  return lines;
}

// A cut can fall inside a quoted message, so each probe also tries a few rows fewer.
function parseLongestPrefix(lines: string[]): { value?: Json; length: number } {
  const probe = (length: number): { value: Json; length: number } | undefined => {
    for (let tried = length; tried > 0 && tried > length - (lines.length > 2000 ? 1 : 8); tried--) {
      const value = parseYaml(lines.slice(0, tried).join('\n'));
      if (value !== undefined) return { value, length: tried };
    }
    return undefined;
  };
  let best = probe(lines.length);
  if (best) return best;
  for (let low = 0, high = lines.length; high - low > 1;) {
    const middle = (low + high) >> 1;
    const parsed = probe(middle);
    best = parsed ?? best;
    if (parsed) low = middle;
    else high = middle;
  }
  return best ?? { length: 0 };
}

function isSecret(value: JsonObject, kind: string): boolean {
  const kubeconfig = value.users !== undefined && kind !== 'SecurityContextConstraints' && kind !== 'Group';
  const unknownData =
    kind === '' && (value.data ?? value.stringData ?? at(value, 'spec', 'config', 'ignition')) !== undefined;
  return isSecretKind(kind) || kubeconfig || value.clusters !== undefined || value.auths !== undefined || unknownData;
}

/** Where a scrap belongs in its object. */
function placeOf(value: Json): FieldPath {
  if (Array.isArray(value)) return ['status', 'conditions'];
  if (at(value, 'type') && typeof at(value, 'status') === 'string') return ['status', 'conditions', 0];
  return !at(value, 'kind') && (at(value, 'conditions') ?? at(value, 'containerStatuses')) ? ['status'] : [];
}

function toObject(
  scrap: Json,
  path: FieldPath,
  source: PastedDocument,
  context: Identity,
  isTyped = false,
): PastedObject | undefined {
  const place = placeOf(scrap);
  const value = place.reduceRight<Json>((inner, key) => (key === 0 ? [inner] : { [key]: inner }), scrap);
  if (!isObject(value) || (Array.isArray(scrap) && !scrap.some((item) => at(item, 'status') ?? at(item, 'phase'))))
    return undefined;
  const complete = [['apiVersion'], ['kind'], ['metadata', 'name']].every((field) => textAt(value, ...field));
  const kind = textAt(value, 'kind') || (at(value, 'status', 'containerStatuses') ? 'Pod' : (context.kind ?? ''));
  if (isSecret(value, kind) || !(isObject(value.metadata) || isObject(value.spec) || isObject(value.status)))
    return undefined;

  const metadata = isObject(value.metadata) ? value.metadata : {};
  if (!complete) {
    const asked = kind === (context.kind ?? kind) ? context : {};
    if (apiVersionOf(kind)) value.apiVersion ??= apiVersionOf(kind);
    value.kind = kind;
    value.metadata = { name: asked.name ?? '', ...(asked.namespace && { namespace: asked.namespace }), ...metadata };
  }
  const lineOf = (field: FieldPath): number =>
    (source.rows[lineOfField(source.text, [...path, ...field])] ?? source.rows[0])?.line ?? 1;
  return {
    value,
    line: path.length > 0 ? lineOf([]) : (source.rows[0]?.line ?? 1),
    partial: !(complete || isTyped) || !source.whole,
    locate: (field) => ({ line: lineOf(field.slice(place.length)) }),
  };
}

function toObjects(value: Json, source: PastedDocument, context: Identity): PastedObject[] {
  const items = listAt(value, 'items');
  const itemContext = { kind: textAt(value, 'kind').replace(/List$/, '') || context.kind };
  // The API leaves the kind out of the items of a list that names it.
  const isTyped = /.List$/.test(textAt(value, 'kind'));
  if (items.length > 0)
    return items.flatMap((item, index) => toObject(item, ['items', index], source, itemContext, isTyped) ?? []);
  if (Array.isArray(value) && at(value, 0, 'kind'))
    return value.flatMap((item, index) => toObject(item, [index], source, {}) ?? []);
  const object = /List$|^Status$/.test(textAt(value, 'kind')) ? undefined : toObject(value, [], source, context);
  return object ? [object] : [];
}

// Errors that a status keeps outside any `message`, such as a ClusterOperator's extension.
function strayErrors(object: PastedObject, value: Json | undefined, path: FieldPath): Row[] {
  if (typeof value === 'string') {
    const stray = value.includes(' ') && !/message$/i.test(String(path.at(-1))) && mentionsTrouble(value);
    return stray ? [{ text: value.replaceAll('\n', ' '), line: object.locate(path).line }] : [];
  }
  if (typeof value !== 'object' || value === null || path.length > 4 || path.includes('conditions')) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    strayErrors(object, inner, [...path, Array.isArray(value) ? Number(key) : key]),
  );
}

function conditionCount(objects: PastedObject[]): number {
  return objects.flatMap(({ value }) => listAt(value, 'status', 'conditions')).filter((item) => at(item, 'status'))
    .length;
}

/** Reads a YAML or JSON object, a List, or a scrap of one. */
export function readManifest(allRows: Row[], start: number, context: Identity): Block | undefined {
  const end = manifestEnd(allRows, start);
  if (end === undefined) return undefined;
  const rows = allRows.slice(start, end);
  const lines = documentLines(rows);
  const { value, length } = parseLongestPrefix(lines);
  const whole = length === rows.length && !rows.some(({ text }) => isElision(text));
  const objects = value ? toObjects(value, { rows, text: lines.slice(0, length).join('\n'), whole }, context) : [];
  const guarded = isSecretKind(context.kind ?? '') || KEY_MATERIAL.test(lines.join('\n'));
  const safe = (unread: Row[]): Row[] =>
    guarded ? unread.filter(({ text }) => /^[\s-]*"?message"?: /.test(text)) : unread;

  if (length < rows.length || conditionCount(objects) === 0) {
    const salvaged = salvage(rows, context);
    if (salvaged && conditionCount(salvaged.objects) > conditionCount(objects)) {
      return { end, objects: salvaged.objects, rest: safe(salvaged.rest) };
    }
  }
  const strays = objects.flatMap((object) => strayErrors(object, object.value.status, ['status']));
  return { end, objects, rest: [...strays, ...safe(rows.slice(objects.length > 0 ? length : 0))] };
}
