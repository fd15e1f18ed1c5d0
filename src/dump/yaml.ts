import * as yaml from 'js-yaml';
import { CORE_SCHEMA, load, type LoadOptions } from 'js-yaml';
import { parseJson, type FieldPath, type Json } from './json.ts';
import { readOcYaml } from './object/oc-yaml.ts';

const { merge } = (yaml as unknown as { types: { merge: yaml.Type } }).types;
const OPTIONS: LoadOptions = { schema: CORE_SCHEMA.extend({ implicit: [merge] }), json: true };
const ALIAS = /[\s[,]\*\w/;
const ANCHOR = /[:-] &[\w-]+\s/;

/** What the items of a List, which are parsed one by one, share: an alias can point into an earlier item. */
export class Anchors {
  readonly values: Record<string, unknown> = Object.create(null) as Record<string, unknown>;
  /** How much more aliases may add than the text holds. */
  budget = 1 << 20;
}

export function definesAnchor(text: string): boolean {
  return text.includes('&') && ANCHOR.test(text);
}

/** Parses one YAML or JSON document; undefined when it is unparsable, or when aliases blow it up. */
export function parseYaml(text: string, anchors?: Anchors): Json | undefined {
  return readOcYaml(text) ?? parseAnyYaml(text, anchors);
}

/** The same, for a text that is known not to be in `oc`'s style. */
export function parseAnyYaml(text: string, anchors?: Anchors): Json | undefined {
  const value = loadBounded(text, anchors);
  // js-yaml's strings keep its copy of the text alive, and its lists have room to spare. A copy takes half the memory.
  return value === undefined ? undefined : parseJson(JSON.stringify(value));
}

function loadBounded(text: string, anchors?: Anchors): Json | undefined {
  const hasAlias = ALIAS.test(text);
  const shared = anchors && (hasAlias || definesAnchor(text)) ? anchors : undefined;
  const listener: LoadOptions['listener'] = (_, state) => Object.assign(state, { anchorMap: shared?.values });
  const value = attempt(text, shared ? { ...OPTIONS, listener } : OPTIONS);
  if (value === undefined || !hasAlias) return value;
  const left = leftAfter(value, (shared?.budget ?? 1000) + text.length * (shared ? 100 : 20));
  if (shared) shared.budget = Math.max(0, left);
  return left < 0 ? undefined : value;
}

/** The 0-based line on which a field stands, or else its nearest parent. */
export function lineOfField(text: string, field: FieldPath): number {
  let node = outline(text);
  let line = node?.line ?? 0;
  for (const step of field) {
    while (node?.children.length === 1 && node.children[0]?.value === node.value) node = node.children[0];
    if (!node) break;
    const { children } = node;
    const index =
      typeof step === 'number' ? step : children.findLastIndex((key, i) => i % 2 === 0 && key.value === step);
    const found = children[index];
    if (!found) break;
    line = found.line;
    node = typeof step === 'number' ? found : children[index + 1];
  }
  return line;
}

function attempt(text: string, options: LoadOptions): Json | undefined {
  try {
    return load(text, options) as Json | undefined;
  } catch {
    const repaired = repair(text);
    return repaired === text ? undefined : attempt(repaired, options);
  }
}

// Neither a control character nor a redaction that reads as an alias should cost the whole object.
function repair(text: string): string {
  return text
    .replace(/[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\xa0\ufeff\ufffe\uffff]/g, ' ')
    .replace(/([:-] )\*\*\*HIDDEN\*\*\*/g, '$1HIDDEN');
}

// Without aliases a document cannot hold more than its text does; the walk also ends on a cycle.
function leftAfter(root: Json, allowed: number): number {
  let budget = allowed;
  const pending: (Json | undefined)[] = [root];
  while (pending.length > 0) {
    const value = pending.pop();
    if (typeof value === 'string') budget -= value.length;
    else if (value && typeof value === 'object') {
      const children = Object.values(value);
      budget -= children.length;
      for (const child of children) pending.push(child);
    }
    if (budget < 0) break;
  }
  return budget;
}

interface OutlineNode {
  line: number;
  value?: unknown;
  /** A list's items, or a map's keys and values in turn. */
  children: OutlineNode[];
}

let lastOutline: { text: string; root: OutlineNode | undefined } | undefined;

// Only the few objects that are quoted need positions, so they are parsed again rather than all tracked.
function outline(text: string): OutlineNode | undefined {
  if (lastOutline?.text === text) return lastOutline.root;
  const top: OutlineNode = { line: 0, children: [] };
  const open = [top];
  attempt(repair(text), {
    ...OPTIONS,
    listener(event, state) {
      if (event === 'open') {
        const node: OutlineNode = { line: state.line, children: [] };
        open.at(-1)?.children.push(node);
        open.push(node);
      } else {
        const node = open.pop();
        if (node) node.value = state.result;
      }
    },
  });
  lastOutline = { text, root: top.children[0] };
  return lastOutline.root;
}
