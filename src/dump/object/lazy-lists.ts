// Most of a pod is its containers' settings, and only the few pods that fail are asked for them.
import { once } from 'es-toolkit';
import { at, type FieldPath, type Json, type JsonObject } from '../json.ts';
import { OMITTED, readOcYaml } from './oc-yaml.ts';

const LAZY_KEYS = new Set(['env', 'args', 'command', 'volumeMounts', 'volumes', 'images']);

/** Like `readOcYaml`, but long lists of settings are parsed when one is first read, from the text that `reread` gives. */
export function readLazily(text: string, reread: () => string): Json | undefined {
  const value = readOcYaml(text, LAZY_KEYS);
  const paths: FieldPath[] = [];
  findOmitted(value, [], paths);
  if (paths.length > 0) defineGetters(value, paths, reread);
  return value;
}

function findOmitted(value: Json | undefined, path: (string | number)[], found: FieldPath[]): void {
  if (value === OMITTED) found.push(path.slice());
  if (typeof value !== 'object' || value === null) return;
  for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
    path.push(key);
    findOmitted((value as JsonObject)[key], path, found);
    path.pop();
  }
}

function defineGetters(value: Json | undefined, paths: readonly FieldPath[], reread: () => string): void {
  const lists = once(() => {
    const whole = readOcYaml(reread());
    return paths.map((path) => at(whole, ...path));
  });
  for (const [index, path] of paths.entries())
    Object.defineProperty(at(value, ...path.slice(0, -1)), path.at(-1)!, { get: () => lists()[index] });
}
