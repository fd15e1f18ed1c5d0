// An event's fields, in either of its two APIs.
import { at, numberAt, textAt, timeAt, type FieldPath, type Json } from '../../dump/json.ts';

const CREATED = ['metadata', 'creationTimestamp'];
const FIRST: FieldPath[] = [['firstTimestamp'], ['eventTime'], ['deprecatedFirstTimestamp'], CREATED];
const LAST: FieldPath[] = [['series', 'lastObservedTime'], ['lastTimestamp'], ['deprecatedLastTimestamp'], ...FIRST];

const timeIn = (event: Json, paths: FieldPath[]): number | undefined =>
  timeAt(event, ...(paths.find((path) => timeAt(event, ...path)) ?? CREATED));

export const firstSeen = (event: Json): number | undefined => timeIn(event, FIRST);
export const lastSeen = (event: Json): number | undefined => timeIn(event, LAST);
export const subjectOf = (event: Json): Json | undefined => at(event, 'involvedObject') ?? at(event, 'regarding');
export const eventMessage = (event: Json): string => (textAt(event, 'message') || textAt(event, 'note')).trim();

export function eventCount(event: Json): number {
  return numberAt(event, 'series', 'count') || numberAt(event, 'count') || numberAt(event, 'deprecatedCount') || 1;
}

export function eventSubject(event: Json): string {
  return ['kind', 'name']
    .map((field) => textAt(subjectOf(event), field))
    .filter(Boolean)
    .join('/');
}

export function eventSource(event: Json): string {
  const reporter = textAt(event, 'reportingComponent') || textAt(event, 'reportingController');
  const host = textAt(event, 'source', 'host') || textAt(event, 'reportingInstance');
  return [textAt(event, 'source', 'component') || reporter, host].filter(Boolean).join(', ');
}
