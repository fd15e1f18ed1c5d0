import { linesAround } from '../excerpt.ts';
import { at, isObject, textAt, type FieldPath, type Json, type JsonObject } from '../json.ts';
import type { Citation, ObjectRef } from '../model.ts';
import type { TextStore } from '../text-store.ts';
import { definesAnchor, lineOfField, parseYaml, type Anchors } from '../yaml.ts';
import { countLines, type Document } from './document.ts';
import { isWanted, type ObjectInterest } from './kinds.ts';

/** An object as its file gave it, before its cluster is known. */
export interface FoundObject extends ObjectRef {
  group: string;
  value: JsonObject;
  partial: boolean;
  /** Of a pasted event: milliseconds before the paste was made. */
  ago?: { first: number; last: number };
  cite: (field: FieldPath, piece?: string) => Citation;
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
    // With its dash turned into a space, an item is a map that stands by itself.
    const source = document.dashed ? document.text.replace('-', ' ') : document.text;
    const isJson = /^\s*[{[]/.test(source);
    // A later item may refer to any part of this one.
    const isNeededWhole = isJson || definesAnchor(source);
    const peeked = isNeededWhole ? undefined : peek(source);
    if (peeked?.name && !isWanted(this.#interest, peeked.kind, peeked.name)) return { unwanted: peeked.kind };
    // There are hundreds of these, each with its history, and only one that fails says anything.
    if (peeked?.kind === 'PodNetworkConnectivityCheck' && !/status: ["']False/.test(source))
      return { unwanted: peeked.kind };

    const text = isNeededWhole ? source : blankManagedFields(source);
    const value = isJson
      ? parseJson(text)
      : this.#parseYaml(text, anchors, peeked?.kind === 'Pod' ? peeked.revision : '');
    if (value === undefined) return 'unparsable';
    if (!isObject(value)) return 'no-object';
    const { kind, group, namespace, name } = identify(value, document.itemKind ?? impliedKind);
    if (!kind || !(name || kind === 'Event')) return 'no-object';
    if (!isWanted(this.#interest, kind, name)) return { unwanted: kind };
    if (isNeededWhole && isObject(value.metadata)) delete value.metadata.managedFields;
    return {
      object: {
        kind,
        group,
        namespace,
        name,
        value,
        partial: false,
        cite: citer(path, this.#textStore.put(text), document.line),
      },
    };
  }

  // Every pod is in a List and in a file of its own.
  #parseYaml(text: string, anchors: Anchors, revision: string): Json | undefined {
    const value = this.#podsByRevision.get(revision) ?? compact(parseYaml(text, anchors));
    if (revision && at(value, 'status', 'qosClass')) this.#podsByRevision.set(revision, value ?? null);
    return value;
  }
}

// js-yaml's strings keep its copy of the text alive, and its lists have room to spare. A copy takes half the memory.
function compact(value: Json | undefined): Json | undefined {
  return value === undefined ? undefined : parseJson(JSON.stringify(value));
}

export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}

function citer(path: string, readText: () => string, firstLine: number): FoundObject['cite'] {
  return (field, piece) => {
    const text = readText();
    const lines = text.split('\n');
    const start = lineOfField(text, field);
    const line = firstLine + Math.max(start, lineOfPiece(lines, start, piece));
    return { path, line, context: linesAround(lines, firstLine, line) };
  };
}

// Folding moves words between lines but never splits one, so the piece is sought with its white space left open.
function lineOfPiece(lines: readonly string[], start: number, piece: string | undefined): number {
  const words = piece?.match(/\w+/g)?.slice(0, 12);
  if (!words) return start;
  const rest = lines.slice(start).join('\n');
  const found = new RegExp(words.join(String.raw`(?:\W|\\[nt])+`)).exec(rest);
  return found ? start + countLines(rest, 0, found.index) : start;
}

interface Layout {
  kind: RegExp;
  metadata: RegExp;
  name: RegExp;
  revision: RegExp;
}

const layouts = new Map<number, Layout>();

function layoutAt(indent: number): Layout {
  const top = ' '.repeat(indent);
  const layout = layouts.get(indent) ?? {
    kind: new RegExp(String.raw`(?:^|\n)${top}kind: (\w+)`),
    metadata: new RegExp(String.raw`\n${top}metadata:\r?\n`),
    name: new RegExp(String.raw`\n${top}  name: "?([^\s"]+)`),
    revision: new RegExp(String.raw`\n${top}  resourceVersion: (\S+)\r?\n(?:.*\n)?${top}  uid: (\S+)`),
  };
  layouts.set(indent, layout);
  return layout;
}

/** An object's identity as `oc` prints it, read without parsing. Any other style gives undefined or empty texts. */
export function peek(text: string): { kind: string; name: string; revision: string } | undefined {
  const layout = layoutAt(/^( *)\S/m.exec(text)?.[1]?.length ?? 0);
  const kind = layout.kind.exec(text)?.[1];
  const metadata = layout.metadata.exec(text);
  if (!kind || !metadata) return undefined;
  const rest = text.slice(metadata.index);
  const name = layout.name.exec(rest)?.[1] ?? '';
  const revision = kind === 'Pod' ? layout.revision.exec(rest) : undefined;
  return { kind, name, revision: revision ? `${name} ${revision[1]} ${revision[2]} ${countLines(text)}` : '' };
}

// Most of an object's text is this bookkeeping. Empty lines take its place, so line numbers hold.
function blankManagedFields(text: string): string {
  const start = /\n( {2}| {4})managedFields:\r?\n/.exec(text);
  if (!start) return text;
  const next = start[1]?.length === 2 ? /\n {0,2}[^\s-]/g : /\n {0,4}[^\s-]/g;
  next.lastIndex = start.index + 1;
  const end = next.exec(text)?.index ?? text.length;
  return text.slice(0, start.index) + '\n'.repeat(countLines(text, start.index, end)) + text.slice(end);
}
