// The parts of a finding that do not depend on how it was found.
import { sumBy, uniqBy } from 'es-toolkit';
import { textAt } from '../../dump/json.ts';
import type { Cluster, DumpRecord, ObjectRef } from '../../dump/model.ts';
import { nameOf } from '../../dump/place.ts';
import { hasRelativeTimes } from '../../dump/records.ts';
import { earliest, isoTime, latest } from '../../dump/time.ts';
import { endOfRecord } from '../../match/classify.ts';
import { conditionOf } from '../../signature/functions.ts';
import type { Finding } from '../finding.ts';

/** Records that are searched for a variety. */
const MOST_COMPARED = 200;
export const LONGEST_TITLE = 240;
export const MOST_EVIDENCE = { fault: 5, state: 8, note: 2 };

/** A finding with nothing said yet of its role or its links. */
export function blankFinding(cluster: Cluster | undefined, subjects: readonly ObjectRef[]): Finding {
  const names = [...new Set(subjects.filter(({ name }) => name).map(nameOf))];
  return {
    id: '',
    fingerprint: '',
    signature: null,
    role: 'note',
    noteKind: null,
    title: '',
    explanation: '',
    remedy: '',
    cluster: cluster?.name ?? null,
    subject: names[0] ?? null,
    subjects: names,
    namespaces: [...new Set(subjects.map(({ namespace }) => namespace).filter(Boolean))],
    count: 1,
    counted: 'occurrences',
    firstSeen: null,
    lastSeen: null,
    severity: 'info',
    confidence: 'possible',
    causedBy: [],
    inferredFrom: [],
    defects: [],
    checks: [],
    links: [],
    evidence: [],
    errors: [],
    changes: [],
  };
}

/** An operator joins its controllers' messages into one condition, whose time may be that of any of them. */
export function sharesItsTime({ source, object, type, text }: DumpRecord): boolean {
  const whole = source === 'condition' && object ? textAt(conditionOf(object.value, type), 'message').trim() : '';
  return whole !== text && whole.includes('\n') && whole.includes(text);
}

export function periodOf(records: readonly DumpRecord[]): Pick<Finding, 'firstSeen' | 'lastSeen'> {
  const absolute = records.filter((record) => !hasRelativeTimes(record));
  const own = absolute.filter((record) => record.firstSeen !== undefined && !sharesItsTime(record));
  const dated = own.length > 0 ? own : absolute;
  return {
    firstSeen: isoTime(earliest(dated.map(({ firstSeen }) => firstSeen))),
    lastSeen: isoTime(latest(absolute.map(({ lastSeen }) => lastSeen))),
  };
}

export function occurrencesOf(
  records: readonly DumpRecord[],
): Pick<Finding, 'count' | 'counted' | 'firstSeen' | 'lastSeen'> {
  const repeated = records.filter(({ source }) => source !== 'condition');
  return {
    count:
      repeated.length > 0 ? sumBy(repeated, ({ count }) => count) : new Set(records.map(({ object }) => object)).size,
    counted: repeated.length > 0 ? 'occurrences' : 'objects',
    ...periodOf(records),
  };
}

export function placesOf(records: readonly DumpRecord[]): ObjectRef[] {
  return records.flatMap(
    ({ about, writer }) =>
      about ?? (writer.pod ? { kind: 'Pod', namespace: writer.namespace ?? '', name: writer.pod } : []),
  );
}

/** Of many records that are alike, one of each sort. */
export function variety(records: readonly DumpRecord[]): DumpRecord[] {
  return uniqBy(records.slice(0, MOST_COMPARED), (record) => `${record.source} ${endOfRecord(record)}`);
}

export function asNote(finding: Finding, noteKind: Finding['noteKind']): Finding {
  return { ...finding, role: 'note', noteKind, confidence: noteKind === 'related' ? 'possible' : finding.confidence };
}
