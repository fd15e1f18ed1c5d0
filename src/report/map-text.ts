import type { Report } from './report.ts';

/** Enumerations, ids, times and the catalogue's addresses. Any other field, a future one too, counts as text. */
const FIXED_FIELDS = new Set(
  [
    ['verdict', 'role', 'noteKind', 'counted', 'severity', 'confidence', 'status', 'axis', 'kind', 'outcome'],
    ['id', 'topic', 'signature', 'causedBy', 'inferredFrom'],
    ['capturedAt', 'firstSeen', 'lastSeen', 'time', 'start'],
    ['url', 'fixes', 'reverts', 'asOf', 'leadsAsOf', 'links'],
  ].flat(),
);

type TextMap = (text: string) => string;

function mapValue(value: unknown, map: TextMap): unknown {
  if (typeof value === 'string') return map(value);
  if (Array.isArray(value)) return value.map((item) => mapValue(item, map));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([field, item]) => [field, FIXED_FIELDS.has(field) ? item : mapValue(item, map)]),
  );
}

/** The same for any part of a report, or any other answer. */
export function mapStrings<Value>(value: Value, map: TextMap): Value {
  return mapValue(value, map) as Value;
}

/** A copy of the report in which `map` has been applied to every string that can hold text from a dump. */
export function mapText(report: Report, map: TextMap): Report {
  const mapped = mapValue(report, map) as Report;
  // A defect's reason is text, but here the same word names an enumeration.
  const setAside = mapped.setAside.map((group, index) => ({
    ...group,
    reason: (report.setAside[index] ?? group).reason,
  }));
  return { ...mapped, setAside };
}
