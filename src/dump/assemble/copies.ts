// One object or log can be in the input several times, in several forms.
import { uniqBy } from 'es-toolkit';
import type { FoundLog } from '../collect/collected.ts';
import { compareText, groupBy, type NonEmpty } from '../../collections.ts';
import { at, isObject, numberAt, textAt, type Json, type JsonObject } from '../json.ts';
import type { DumpObject } from '../model.ts';

/** One of each object, sorted. Copies are taken at different moments, so the newest counts. */
export function newestCopies(copies: readonly DumpObject[]): DumpObject[] {
  const revision = ({ value }: DumpObject): number =>
    Number(textAt(value, 'metadata', 'resourceVersion')) || (numberAt(value, 'count') ?? 0);
  const newest = [...groupBy(copies, identityOf).values()].map((group) =>
    group.reduce((best, copy) => (revision(copy) > revision(best) ? copy : best)),
  );
  const namesakeKey = (one: DumpObject): unknown =>
    one.name && one.kind !== 'Event' ? `${one.kind}/${one.name}` : one;
  const joined = newest.some(({ partial }) => partial)
    ? [...groupBy(newest, namesakeKey).values()].flatMap(joinViews)
    : newest;
  return joined.sort(
    (a, b) => compareText(a.kind, b.kind) || compareText(a.namespace, b.namespace) || compareText(a.name, b.name),
  );
}

function identityOf(copy: DumpObject): unknown {
  const { kind, group, namespace, name, value, partial } = copy;
  // `oc get events` and `oc describe` show the same events, without their names.
  const subject = kind === 'Event' && partial && textAt(value, 'involvedObject', 'name');
  if (subject) return JSON.stringify([namespace, subject, value.reason, value.message]);
  if (partial || !name) return kind === 'Event' && !partial ? JSON.stringify(value) : copy;
  return `${kind}/${kind === 'Event' ? '' : group}/${namespace}/${name}/${textAt(value, 'metadata', 'uid')}`;
}

/** Joins a row, a description and a manifest of one object. A view without a namespace fits a lone namesake. */
function joinViews(namesakes: NonEmpty<DumpObject>): DumpObject[] {
  if (namesakes.every(({ partial }) => !partial)) return namesakes;
  const [only, ...more] = new Set(namesakes.map(({ namespace }) => namespace).filter(Boolean));
  const views = groupBy(namesakes, ({ namespace }) => namespace || (more.length === 0 ? (only ?? '') : ''));
  return [...views].flatMap(([namespace, group]) => {
    const whole = group.filter(({ partial }) => !partial);
    if (whole.length > 0) return whole;
    // Of like views the later shows the newer state.
    const ordered = group.toReversed().sort((a, b) => Number(isRow(a)) - Number(isRow(b)));
    return { ...ordered.reduce(withView), namespace };
  });
}

function isRow({ ago }: DumpObject): boolean {
  return ago !== undefined;
}

function withView(main: DumpObject, other: DumpObject): DumpObject {
  // A second row is the same object at another time, and adds nothing.
  if (isRow(main) && isRow(other)) return main;
  return {
    ...main,
    value: filledIn(main.value, other.value) as JsonObject,
    ago: main.ago ?? other.ago,
    cite: (field, piece) => (at(main.value, ...field) === undefined ? other : main).cite(field, piece),
  };
}

function filledIn(main: Json | undefined, other: Json | undefined): Json | undefined {
  if (!isObject(main) || !isObject(other)) return main ?? other;
  return Object.fromEntries(Object.keys({ ...other, ...main }).map((key) => [key, filledIn(main[key], other[key])]));
}

// Files of no known layout are the same only if they end alike, since their names prove nothing.
export function longestCopies(logs: readonly FoundLog[]): FoundLog[] {
  const keyOf = (log: FoundLog): string =>
    log.unknownLayout
      ? `${log.identity} ${log.lines} ${[...log.tallies.values()].at(-1)?.latest.wording.text}`
      : log.identity;
  const longest = new Set(
    uniqBy(
      logs.toSorted((a, b) => b.lines - a.lines),
      keyOf,
    ),
  );
  return logs.filter((log) => longest.has(log));
}
