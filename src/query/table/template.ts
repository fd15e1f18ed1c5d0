// A column's template: text with {PATH | filter | filter} in it.
import { textAt, timeAt, type Json } from '../../dump/json.ts';
import { parseJsonPath } from '../json-path.ts';
import { ageOf, spellSpan } from './age.ts';
import { eventCount, eventMessage, eventSource, eventSubject, firstSeen, lastSeen } from './event.ts';
import * as pod from './pod.ts';
import * as summaries from './summaries.ts';

/** `now` is the time of the capture, if that is known. */
export type Cell = (object: Json, now: number | undefined) => string;
type Filter = (values: Json[], object: Json, now: number | undefined) => Json[];

const FEW = 3;

export const spell = (value: Json): string => (typeof value === 'object' ? JSON.stringify(value) : String(value));

const OF_EACH: Record<string, (value: Json, now: number | undefined) => Json | undefined> = {
  ...pod,
  ...summaries,
  eventCount,
  eventMessage,
  eventSource,
  eventSubject,
  firstSeen,
  lastSeen,
  age: (time, now) => ageOf(typeof time === 'number' ? time : timeAt(time), now),
  seconds: (count) => spellSpan(Number(count) * 1000),
  runTime: (status, now) => ageOf(timeAt(status, 'startTime'), timeAt(status, 'completionTime') ?? now),
  lowered: (text) => textAt(text).replace(/^[^/]*/, (kind) => kind.toLowerCase()),
  capitalized: (text) => textAt(text).replace(/^./, (first) => first.toUpperCase()),
};

const OF_ALL: Record<string, (values: Json[]) => Json[]> = {
  count: (values) => [values.length],
  first: (values) => values.slice(0, 1),
  spaced: (values) => (values.length > 0 ? [values.map(spell).join(', ')] : []),
  few: (values) =>
    values.length > FEW ? [`${values.slice(0, FEW).map(spell).join()} + ${values.length - FEW} more...`] : values,
};

const isShown = (value: Json | undefined): value is Json => value !== undefined && value !== '';

function parseFilter(text: string): Filter {
  const [, name = '', argument = ''] = /^(\w+) ?(.*)$/.exec(text) ?? [];
  if (name === 'then')
    return (values) => (values.some((value) => isShown(value) && value !== 'false') ? [argument] : []);
  if (name === 'or') {
    const otherwise = argument.startsWith('.') ? parseJsonPath(argument) : () => [argument];
    return (values, object) => (values.some(isShown) ? values : otherwise(object));
  }
  const [ofEach, ofAll] = [OF_EACH[name], OF_ALL[name]];
  if (ofEach) return (values, _, now) => values.flatMap((value) => ofEach(value, now)).filter(isShown);
  if (ofAll) return ofAll;
  throw new Error(`a table of kinds names the unknown filter "${name}"`);
}

export function parseTemplate(template: string): Cell {
  const parts = template.split(/\{(.*?)\}/).map((part, index): Cell => {
    if (index % 2 === 0) return () => part;
    const [start = '', ...rest] = part.split(' | ');
    const [path, filters] = [parseJsonPath(start), rest.map(parseFilter)];
    return (object, now) =>
      filters
        .reduce((values, filter) => filter(values, object, now), path(object))
        .map(spell)
        .join();
  });
  return (object, now) => parts.reduce((text, part) => text + part(object, now), '');
}
