export type Json = string | number | boolean | null | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}
export type FieldPath = readonly (string | number)[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

// A cut-off or hand-edited file can hold anything anywhere, so every read checks the shape.
function follow(value: Json | undefined, path: FieldPath): Json | undefined {
  let current = value;
  for (let step = 0; step < path.length; step += 1) {
    const key = path[step]!;
    if (typeof current !== 'object' || current === null) return undefined;
    if (Array.isArray(current)) current = typeof key === 'number' ? current[key] : undefined;
    else current = Object.hasOwn(current, key) ? current[key] : undefined;
  }
  return current;
}

export function at(value: Json | undefined, ...path: FieldPath): Json | undefined {
  return follow(value, path);
}

/** The scalar at a path as text, or '' when there is none. */
export function textAt(value: Json | undefined, ...path: FieldPath): string {
  const found = follow(value, path);
  return found === undefined || typeof found === 'object' ? '' : String(found);
}

export function numberAt(value: Json | undefined, ...path: FieldPath): number | undefined {
  const found = follow(value, path);
  return typeof found === 'number' ? found : undefined;
}

export function listAt(value: Json | undefined, ...path: FieldPath): Json[] {
  const found = follow(value, path);
  return Array.isArray(found) ? found : [];
}

/** The timestamp at a path, in epoch milliseconds. Go's zero time counts as none. */
export function timeAt(value: Json | undefined, ...path: FieldPath): number | undefined {
  const found = follow(value, path);
  const time = typeof found === 'string' ? Date.parse(found) : 0;
  return time > 0 ? time : undefined;
}

export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    return undefined;
  }
}
