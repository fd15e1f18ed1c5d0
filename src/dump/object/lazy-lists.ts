// Most of a pod is its containers' settings, and only the few pods that fail are asked for them.
import { at, type FieldPath, type Json, type JsonObject } from '../json.ts';
import { OMITTED, readOcYaml } from './oc-yaml.ts';

const LAZY_KEYS = new Set(['env', 'args', 'command', 'volumeMounts', 'volumes', 'images']);

/** Like `readOcYaml`, but long lists of settings are parsed when they are first read, from the text that `reread` gives. */
export function readLazily(text: string, reread: () => string): Json | undefined {
  const value = readOcYaml(text, LAZY_KEYS);
  defer(value, [], reread);
  return value;
}

function defer(value: Json | undefined, path: (string | number)[], reread: () => string): void {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    const inner = (value as JsonObject)[key];
    path.push(key);
    if (inner === OMITTED) Object.defineProperty(value, key, lazyField(path.slice(), reread));
    else defer(inner, path, reread);
    path.pop();
  }
}

function lazyField(path: FieldPath, reread: () => string): PropertyDescriptor {
  let list: Json | undefined;
  return { enumerable: true, get: () => (list ??= at(readOcYaml(reread()), ...path)) };
}
