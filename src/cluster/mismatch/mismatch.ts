import { at, isObject, listAt, textAt, type Json } from '../../dump/json.ts';
import type { Dump, DumpObject, DumpRecord } from '../../dump/model.ts';
import { shellWord } from '../../mask/shell.ts';
import type { Confidence } from '../../match/match.ts';
import type { Quote } from '../../match/quote.ts';
import type { Health } from '../health/health.ts';

/** Objects that contradict each other, so that one of them cannot work. */
export interface Mismatch {
  rule: string;
  object: DumpObject;
  /** What is wrong with the object, where its own status does not say. */
  summary?: string;
  /** Mismatches with the same title are one finding. */
  title: string;
  explanation: string;
  remedy: string[];
  confidence: Confidence;
  quotes: Quote[];
  /** The errors of clients that run into it. */
  effects?: DumpRecord[];
}

/** The objects as each was judged alone. */
export interface Scene {
  dump: Dump;
  healthOf(object: DumpObject): Health;
  eventsOf(object: DumpObject): DumpRecord[];
}

/** `NAME -n NAMESPACE`, for a command. */
export function target({ name, namespace }: { name: string; namespace: string }): string {
  return `${shellWord(name, 'name')}${namespace ? ` -n ${shellWord(namespace, 'namespace')}` : ''}`;
}

export function entriesOf(map: Json | undefined): [key: string, value: string][] {
  return isObject(map) ? Object.keys(map).map((key) => [key, textAt(map, key)]) : [];
}

export function shownLabels(map: Json | undefined): string {
  return entriesOf(map)
    .map(([key, value]) => `${key}=${value}`)
    .join(',');
}

export function labelsOf({ value }: DumpObject): Json | undefined {
  return at(value, 'metadata', 'labels');
}

export function hasLabels(labels: Json | undefined, wanted: Json | undefined): boolean {
  return entriesOf(wanted).every(([key, value]) => at(labels, key) !== undefined && textAt(labels, key) === value);
}

/** Whether labels meet a selector's `matchLabels` and `matchExpressions`. */
export function meets(labels: Json | undefined, selector: Json | undefined): boolean {
  const holds = (expression: Json): boolean => {
    const key = textAt(expression, 'key');
    const values = listAt(expression, 'values').map((value) => textAt(value));
    const [isSet, value] = [at(labels, key) !== undefined, textAt(labels, key)];
    const outcomes: Partial<Record<string, boolean>> = {
      In: isSet && values.includes(value),
      NotIn: !isSet || !values.includes(value),
      Exists: isSet,
      DoesNotExist: !isSet,
      Gt: Number(value) > Number(values[0]),
      Lt: Number(value) < Number(values[0]),
    };
    return outcomes[textAt(expression, 'operator')] === true;
  };
  return hasLabels(labels, at(selector, 'matchLabels')) && listAt(selector, 'matchExpressions').every(holds);
}

const SCALES = 'kMGTPE';

/** A quantity such as `500m` or `2Gi` as a number; NaN when there is none. */
export function amountOf(quantity: string): number {
  const [, digits, suffix = '', binary] = /^([\d.]+(?:e\d+)?)(?:([mkKMGTPE])(i)?)?$/.exec(quantity) ?? [];
  if (suffix === 'm') return Number(digits) / 1000;
  return Number(digits) * (binary ? 1024 : 1000) ** (suffix ? SCALES.indexOf(suffix.replace('K', 'k')) + 1 : 0);
}
