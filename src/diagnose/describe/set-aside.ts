import { sumBy } from 'es-toolkit';
import { groupBy } from '../../collections.ts';
import type { DumpRecord } from '../../dump/model.ts';
import { recordsOf, signatureOf } from '../candidate.ts';
import type { SetAside } from '../finding.ts';
import { isFollowedBySuccess } from '../log-course.ts';
import { isOvertaken, isRecent } from '../status.ts';
import { subjectOf } from '../subjects.ts';
import type { Outcome } from './outcome.ts';
import { describeTemplate, groupByTemplate } from './templates.ts';

const REASONS: [SetAside['reason'], text: string][] = [
  ['old', 'stopped or recovered before the capture'],
  ['harmless', 'are known to be harmless'],
  ['healthy-subject', 'concern something that is healthy now'],
  ['gone', 'concern a pod that is gone'],
  ['other-cluster', 'concern a hosted cluster that is not in the dump'],
  ['unconnected', 'are recent, but could not be tied to a fault'],
];

/** An error or a warning in a log or an event. */
export function isWarning(record: DumpRecord): boolean {
  return record.source === 'log' ? record.trouble && !record.prose : record.level === 'warning';
}

/** Accounts for the errors, warnings and known noise that no cause or symptom quotes. */
export function setAside(
  { state, candidates }: Outcome,
  used: ReadonlySet<DumpRecord>,
  withItems: boolean,
): SetAside[] {
  const { dump } = state;
  const noise = new Set(candidates.filter((one) => signatureOf(one)?.role === 'noise').flatMap(recordsOf));
  const reasonOf = (record: DumpRecord): SetAside['reason'] => {
    if (noise.has(record)) return 'harmless';
    if (record.foreign) return 'other-cluster';
    if (!isRecent(record, dump) || isOvertaken(record, dump)) return 'old';
    const { health } = subjectOf(record, state);
    if (health === 'gone') return 'gone';
    if (health === 'healthy') return 'healthy-subject';
    return health === 'unknown' && isFollowedBySuccess(record) ? 'old' : 'unconnected';
  };
  const byReason = groupBy(
    dump.records.filter((record) => (isWarning(record) || noise.has(record)) && !used.has(record)),
    reasonOf,
  );
  return REASONS.flatMap(([reason, text]) => {
    const groups = groupByTemplate(byReason.get(reason) ?? []);
    const count = sumBy(groups, (group) => group.count);
    if (count === 0) return [];
    return { reason, text, distinct: groups.length, count, items: withItems ? groups.map(describeTemplate) : [] };
  });
}
