import { InputError } from '../archive/entry.ts';
import { textAt, type JsonObject } from '../dump/json.ts';
import { parseSince } from '../report/narrow.ts';
import { missing, type Answer, type QueryOptions } from './answer.ts';
import { manifests } from './manifests.ts';
import type { Found } from './listings.ts';
import { findObjects } from './objects.ts';
import { pluralOf, resourcesNamed, splitGroup } from '../dump/object/resources.ts';
import { ageOf, spellSpan } from './table/age.ts';
import { drawTable } from './table/draw.ts';
import { eventCount, eventMessage, eventSubject, firstSeen, lastSeen, subjectOf } from './table/event.ts';

export interface EventsRequest {
  /** KIND/NAME */
  subject?: string;
  types?: string[];
  since?: string;
  output?: 'yaml' | 'json';
  headers?: boolean;
}

export const pastedEventAge = ({ ago }: Found): string => (ago ? spellSpan(ago.last) : '');

function subjectTest(subject: string): (event: JsonObject) => boolean {
  const [, word, name] = /^([^/]+)\/([^/]+)$/.exec(subject) ?? [];
  if (!word) throw new InputError(`--for takes KIND/NAME, such as pod/web-0, not "${subject}"`);
  const meant = resourcesNamed(word)[0]?.kind.toLowerCase() ?? splitGroup(word.toLowerCase())[0];
  return (event) => {
    if (textAt(subjectOf(event), 'name') !== name) return false;
    const kind = textAt(subjectOf(event), 'kind');
    return kind.toLowerCase() === meant || pluralOf(kind) === meant;
  };
}

function whenSeen(event: Found, now: number | undefined): string {
  const { value, ago } = event;
  const last = pastedEventAge(event) || ageOf(lastSeen(value), now) || '<unknown>';
  const first = ago ? spellSpan(ago.first) : ageOf(firstSeen(value), now) || '<unknown>';
  return eventCount(value) > 1 ? `${last} (x${eventCount(value)} over ${first})` : last;
}

/** What `oc events` would have printed when the dump was taken: the newest last. */
export async function events(inputs: string[], request: EventsRequest, options: QueryOptions): Promise<Answer> {
  const { subject, types = [], output } = request;
  const unknown = types.find((type) => !/^(?:normal|warning)$/i.test(type));
  if (unknown !== undefined) throw new InputError(`--types takes Normal or Warning, not "${unknown}"`);
  const since = request.since === undefined ? undefined : parseSince(request.since);
  const isAbout = subject === undefined ? () => true : subjectTest(subject);
  const subjects = new Set<string>();
  let hasSubject = false;
  const test = (event: JsonObject): boolean => {
    if (subject !== undefined) subjects.add(eventSubject(event).toLowerCase());
    if (!isAbout(event)) return false;
    hasSubject = true;
    return types.length === 0 || types.some((type) => type.toLowerCase() === textAt(event, 'type').toLowerCase());
  };
  const target = { word: 'events', names: [] };
  const { listings, now, explainEmpty } = await findObjects(
    inputs,
    [target],
    { everyField: output !== undefined, test },
    options,
  );

  const timeOf = ({ value, ago }: Found): number => (ago ? (now ?? 0) - ago.last : (lastSeen(value) ?? 0));
  const shown = listings
    .flatMap(({ objects }) => objects)
    .map((event) => ({ event, time: timeOf(event) }))
    .filter(({ time }) => !since || time >= since(now ?? 0))
    .sort((a, b) => a.time - b.time)
    .map(({ event }) => event);
  if (shown.length === 0) {
    const remark = explainEmpty().replace('resources', 'events');
    const isMistaken = subject !== undefined && !hasSubject;
    options.note(isMistaken ? missing(`event for ${subject}`, subject.replace(/.*\//, ''), subjects).message : remark);
  }
  if (output)
    return manifests(
      shown.map(({ value }) => value),
      output,
      true,
      options,
    );

  const rows = shown.map((event) => {
    const { namespace, value } = event;
    return [
      namespace,
      whenSeen(event, now),
      textAt(value, 'type'),
      textAt(value, 'reason'),
      eventSubject(value),
      eventMessage(value),
    ];
  });
  if (rows.length > 0 && request.headers !== false)
    rows.unshift(['NAMESPACE', 'LAST SEEN', 'TYPE', 'REASON', 'OBJECT', 'MESSAGE']);
  const showsNamespace = options.namespace === undefined;
  return [drawTable(showsNamespace ? rows : rows.map((row) => row.slice(1)), options.anonymize)];
}
