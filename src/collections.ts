export function append<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

export type NonEmpty<Value> = [Value, ...Value[]];

/** `Map.groupBy`, which Node 20 lacks. Libraries group into objects, which reorder numbers and cannot key by identity. */
export function groupBy<Key, Value>(values: Iterable<Value>, keyOf: (value: Value) => Key): Map<Key, NonEmpty<Value>> {
  const groups = new Map<Key, NonEmpty<Value>>();
  for (const value of values) append(groups, keyOf(value), value);
  return groups;
}

/** Orders texts by code unit, so that no output depends on the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
