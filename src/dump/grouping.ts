export function append<Key, Value>(map: Map<Key, Value[]>, key: Key, value: Value): void {
  const values = map.get(key);
  if (values) values.push(value);
  else map.set(key, [value]);
}

export type NonEmpty<Value> = [Value, ...Value[]];

export function groupBy<Key, Value>(values: Iterable<Value>, keyOf: (value: Value) => Key): Map<Key, NonEmpty<Value>> {
  const groups = new Map<Key, NonEmpty<Value>>();
  for (const value of values) append(groups, keyOf(value), value);
  return groups;
}

/** The first of each group, in order. */
export function distinctBy<Value>(values: Iterable<Value>, keyOf: (value: Value) => unknown): Value[] {
  return [...groupBy(values, keyOf).values()].map(([first]) => first);
}

export function sumOf<Value>(values: Iterable<Value>, amountOf: (value: Value) => number): number {
  let sum = 0;
  for (const value of values) sum += amountOf(value);
  return sum;
}

/** Orders texts by code unit, so that no output depends on the locale. */
export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
