import { at, isObject, parseJson, textAt, type Json, type JsonObject } from '../json.ts';
import type { ObjectRef } from '../model.ts';
import type { TextStore } from '../text-store.ts';
import { definesAnchor, parseAnyYaml, type Anchors } from '../yaml.ts';
import { citer, type Cite } from './cite.ts';
import { countLines, standaloneText, type Document } from './document.ts';
import { isWanted, type ObjectInterest } from './kinds.ts';
import { readLazily } from './lazy-lists.ts';
import { readOcYaml } from './oc-yaml.ts';
import { peek } from './peek.ts';

/** An object as its file gave it, before its cluster is known. */
export interface FoundObject extends ObjectRef {
  group: string;
  value: JsonObject;
  partial: boolean;
  /** Of a pasted event: milliseconds before the paste was made. */
  ago?: { first: number; last: number };
  cite: Cite;
}

/** `unwanted` carries the kind, since it still shows that the kind was collected. */
export type Parsed = { object: FoundObject } | { unwanted: string } | 'unparsable' | 'no-object';

export function identify(value: JsonObject, impliedKind = ''): ObjectRef & { group: string } {
  const apiVersion = textAt(value, 'apiVersion');
  return {
    kind: textAt(value, 'kind') || impliedKind,
    group: apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/'))),
    namespace: textAt(value, 'metadata', 'namespace'),
    name: textAt(value, 'metadata', 'name'),
  };
}

/** Up to this length, an object has nothing that is worth leaving unparsed. */
const SHORT = 1500;

export type DocumentParser = Pick<ObjectParser, 'parse'>;

/** Turns documents into objects, parsing only those that matter and each revision of one only once. */
export class ObjectParser {
  readonly #interest: ObjectInterest;
  readonly #textStore: TextStore;
  readonly #podsByRevision = new Map<string, Json>();

  constructor(interest: ObjectInterest, textStore: TextStore) {
    this.#textStore = textStore;
    this.#interest = interest;
  }

  parse(document: Document, path: string, anchors: Anchors, impliedKind?: string): Parsed {
    const source = standaloneText(document);
    const isJson = /^\s*[{[]/.test(source);
    // A later item may refer to any part of this one.
    const isNeededWhole = isJson || definesAnchor(source);
    const peeked = isNeededWhole ? undefined : peek(source);
    if (peeked?.name && !isWanted(this.#interest, peeked.kind, peeked.name)) return { unwanted: peeked.kind };
    // There are hundreds of these, each with its history, and only one that fails says anything.
    if (peeked?.kind === 'PodNetworkConnectivityCheck' && !/status: ["']False/.test(source))
      return { unwanted: peeked.kind };

    const text = isNeededWhole ? source : blankManagedFields(source);
    // The text is stored only once it proves to be a wanted object, which is before anything reads it again.
    let stored: () => string;
    const value = isJson ? parseJson(text) : this.#parseYaml(text, () => stored(), anchors, peeked?.revision ?? '');
    if (value === undefined) return 'unparsable';
    if (!isObject(value)) return 'no-object';
    const { kind, group, namespace, name } = identify(value, document.itemKind ?? impliedKind);
    if (!kind || !(name || kind === 'Event')) return 'no-object';
    if (!isWanted(this.#interest, kind, name)) return { unwanted: kind };
    if (isNeededWhole && isObject(value.metadata)) delete value.metadata.managedFields;
    stored = this.#textStore.put(text);
    return {
      object: { kind, group, namespace, name, value, partial: false, cite: citer(path, stored, document.line) },
    };
  }

  // Every pod is in a List and in a file of its own.
  #parseYaml(text: string, reread: () => string, anchors: Anchors, revision: string): Json | undefined {
    const value =
      this.#podsByRevision.get(revision) ??
      (text.length > SHORT ? readLazily(text, reread) : readOcYaml(text)) ??
      parseAnyYaml(text, anchors);
    if (revision && at(value, 'status', 'qosClass')) this.#podsByRevision.set(revision, value ?? null);
    return value;
  }
}

// Most of an object's text is this bookkeeping. Empty lines take its place, so line numbers hold.
function blankManagedFields(text: string): string {
  // A rare capital is found much faster than a pattern.
  const start = text.includes('Fields:') && /\n( {2}| {4})managedFields:\r?\n/.exec(text);
  if (!start) return text;
  const next = start[1]?.length === 2 ? /\n {0,2}[^\s-]/g : /\n {0,4}[^\s-]/g;
  next.lastIndex = start.index + 1;
  const end = next.exec(text)?.index ?? text.length;
  return text.slice(0, start.index) + '\n'.repeat(countLines(text, start.index, end)) + text.slice(end);
}
