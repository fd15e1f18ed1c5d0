import { memoize } from 'es-toolkit';
import { at, isObject, parseJson, type Json, type JsonObject } from '../dump/json.ts';
import { standaloneText, type Document } from '../dump/object/document.ts';
import { identify, type DocumentParser, type Parsed } from '../dump/object/parse-object.ts';
import { peek } from '../dump/object/peek.ts';
import { definesAnchor, parseYaml, type Anchors } from '../dump/yaml.ts';
import { MASK } from '../mask/marker.ts';
import { isSecretKind, SECRET_KINDS } from '../mask/secret-kinds.ts';

export interface ObjectFilter {
  keeps(kind: string, name: string): boolean;
  /** A pattern for the fields of a kind that the answer does without, anywhere below its top level. */
  drops?(kind: string): string | undefined;
}

const PLAIN_METADATA = ['name', 'namespace', 'uid', 'resourceVersion', 'labels', 'ownerReferences', 'finalizers'];
const TIMES = ['creationTimestamp', 'deletionTimestamp'];

const entriesOf = (value: Json | undefined): [string, Json | undefined][] =>
  isObject(value) ? Object.entries(value) : [];

/** All that is kept of an object that holds key material. Annotations can repeat the data, so they go too. */
function outlineOf(value: JsonObject, kind: string): JsonObject {
  const metadata = entriesOf(value.metadata).filter(([key]) => PLAIN_METADATA.includes(key) || TIMES.includes(key));
  const annotations = entriesOf(at(value, 'metadata', 'annotations')).filter(([key]) =>
    key.startsWith('machineconfiguration.openshift.io/'),
  );
  const fields = entriesOf(value).flatMap(([key, field]): [string, Json | undefined][] => {
    if (key === 'apiVersion' || key === 'kind' || key === 'type') return [[key, field]];
    if (key === 'metadata') {
      const kept = annotations.length > 0 ? { annotations: Object.fromEntries(annotations) } : {};
      return [[key, { ...kept, ...Object.fromEntries(metadata) }]];
    }
    const hasKeys = kind === 'Secret' && SECRET_KINDS.get(kind)?.includes(key);
    return [[key, hasKeys ? Object.fromEntries(entriesOf(field).map(([name]) => [name, MASK])) : MASK]];
  });
  return Object.fromEntries(fields);
}

const fieldPattern = memoize((source: string) => new RegExp(source, 'g'));

/** Cuts fields out of YAML as `oc` prints it, which is far cheaper than parsing them. */
function withoutFields(text: string, names: string, indent: string): string {
  const source = String.raw`\n(${indent})(?:${names}):(?: [^\n]*|\r)?(?:\n\1(?: |- )[^\n]*|\n\r?(?=\n))*(?=\n)`;
  return text.replace(fieldPattern(source), '');
}

/** Parses only the objects that were asked for. */
export class QueryParser implements DocumentParser {
  /** The names of all the objects met, by kind. */
  readonly names = new Map<string, Set<string>>();
  readonly #filter: ObjectFilter;
  readonly #podRevisions = new Set<string>();

  constructor(filter: ObjectFilter) {
    this.#filter = filter;
  }

  parse(document: Document, path: string, anchors: Anchors, impliedKind?: string): Parsed {
    let text = standaloneText(document);
    const isJson = /^\s*[{[]/.test(text);
    const peeked = isJson || definesAnchor(text) ? undefined : peek(text);
    if (peeked && /^[\w.:@-]+$/.test(peeked.name)) {
      const { kind, name, revision } = peeked;
      // Every pod is in a List and in a file of its own.
      if (!this.#keeps(kind, name) || this.#podRevisions.has(revision)) return { unwanted: kind };
      if (revision) this.#podRevisions.add(revision);
      const top = /^( *)\w/m.exec(text)?.[1]?.length ?? 0;
      const metadata = text.indexOf(`\n${' '.repeat(top)}metadata:`);
      text = text.slice(0, metadata) + withoutFields(text.slice(metadata), 'managedFields', ` {${top + 2}}`);
      const dropped = this.#filter.drops?.(kind);
      if (dropped) text = withoutFields(text, dropped, ` {${top + 2},}`);
    }

    const parsed = isJson ? parseJson(text) : parseYaml(text, anchors);
    if (parsed === undefined) return 'unparsable';
    if (!isObject(parsed)) return 'no-object';
    const identity = identify(parsed, document.itemKind ?? impliedKind);
    const { kind, name } = identity;
    if (!kind || !(name || kind === 'Event')) return 'no-object';
    if (!this.#keeps(kind, name)) return { unwanted: kind };
    if (isObject(parsed.metadata) && parsed.metadata.managedFields) delete parsed.metadata.managedFields;
    parsed.kind = kind;
    const value = isSecretKind(kind) ? outlineOf(parsed, kind) : parsed;
    return { object: { ...identity, value, partial: false, cite: citerAt(path, document.line) } };
  }

  #keeps(kind: string, name: string): boolean {
    // Before 4.6 a token's name was the token.
    if (isSecretKind(kind) && kind.endsWith('Token')) return false;
    this.names.set(kind, (this.names.get(kind) ?? new Set<string>()).add(name));
    return this.#filter.keeps(kind, name);
  }
}

export function citerAt(path: string, line: number): () => { path: string; line: number; context: [] } {
  return () => ({ path, line, context: [] });
}
