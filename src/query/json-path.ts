// The dialect of JSONPath in a CRD's columns and in kubectl's flags, which no JSONPath library speaks.
import { InputError } from '../archive/entry.ts';
import { at, isObject, textAt, type Json } from '../dump/json.ts';

export type JsonPath = (value: Json) => Json[];

const STEP =
  /\.?\[\?\(@(?<field>[^=!)]*?) *(?:(?<test>[=!]=) *(?<quote>["']?)(?<text>.*?)\k<quote>)? *\)\]|\.?\[(?<keys>'[^\]]*'|"[^\]]*")\]|\.?\[(?<index>-?\d+)\]|(?<every>\.\*|\.?\[\*\])|\.(?<key>(?:\\.|[^.[\\\s])+)/y;

const unescaped = (key: string): string => key.replace(/\\(.)/g, '$1');
const itemsOf = (value: Json): Json[] => (Array.isArray(value) ? value : []);
const present = (values: (Json | undefined)[]): Json[] =>
  values.filter((value) => value !== undefined && value !== null);

function stepOf({ field, test, text, keys, index, every, key }: Partial<Record<string, string>>): JsonPath {
  if (field !== undefined) {
    const path = parseJsonPath(field);
    const passes = (found: Json): boolean => test === undefined || (textAt(found) === text) === (test === '==');
    return (value) => itemsOf(value).filter((item) => path(item).some(passes));
  }
  if (index !== undefined) return (value) => present([itemsOf(value).at(Number(index))]);
  if (every) return (value) => present(isObject(value) ? Object.values(value) : itemsOf(value));
  const names = (keys?.slice(1, -1).split(/["'], ?["']/) ?? [key ?? '']).map(unescaped);
  return (value) => present(names.map((name) => at(value, name)));
}

/** The braces and the first dot may be left out. */
export function parseJsonPath(given: string): JsonPath {
  const text = given.replace(/^\{(.*)\}$/, '$1').replace(/^\$|^\.$|^(?=\w)/, (start) => (start === '' ? '.' : ''));
  const steps: JsonPath[] = [];
  for (let from = 0; from < text.length;) {
    STEP.lastIndex = from;
    const found = STEP.exec(text);
    if (!found)
      throw new InputError(`cannot read the path "${given}"; write one such as .status.containerStatuses[0].name`);
    from += found[0].length;
    steps.push(stepOf(found.groups ?? {}));
  }
  return (root) => steps.reduce((values, step) => values.flatMap(step), [root]);
}
