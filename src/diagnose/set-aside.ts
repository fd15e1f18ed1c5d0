import { groupBy, sumOf } from '../dump/grouping.ts';
import type { DumpRecord } from '../dump/model.ts';
import type { Examination } from './examination.ts';
import type { SetAside } from './finding.ts';
import { describeTemplate, groupByTemplate } from './findings/templates.ts';
import { hasRecoveredInText } from './fragment/recovery.ts';
import { isRecent, isReconciledSince } from './liveness.ts';
import type { Statements } from './statements.ts';

const REASONS: [SetAside['reason'], text: string][] = [
  ['old', 'stopped or recovered before the capture'],
  ['harmless', 'are known to be harmless'],
  ['healthy-subject', 'concern something that is healthy now'],
  ['gone', 'concern a pod that is gone'],
  ['other-cluster', 'concern a hosted cluster that is not in the dump'],
  ['unconnected', 'are recent, but could not be tied to a fault'],
];

/** An error or a warning in a log or an event. */
export function isWarning({ source, level, trouble, prose }: DumpRecord): boolean {
  return source !== 'condition' && !prose && (level === undefined ? trouble === true : level !== 'info');
}

/** Accounts for the errors and warnings that no cause or symptom quotes. */
export function setAside(
  exam: Examination,
  statements: Statements,
  used: ReadonlySet<DumpRecord>,
  withItems: boolean,
): SetAside[] {
  const { records, logs } = exam.dump;
  const unused = records.filter((record) => isWarning(record) && !used.has(record));
  const byReason = groupBy(unused, (record) => reasonOf(record, exam, statements));
  return REASONS.flatMap(([reason, text]) => {
    const groups = groupByTemplate(byReason.get(reason) ?? []);
    // The templates that did not fit in memory were the oldest and rarest of their logs.
    const overflow = reason === 'old' ? sumOf(logs, (log) => log.overflow) : 0;
    const count = sumOf(groups, (group) => group.count) + overflow;
    if (count === 0) return [];
    return { reason, text, distinct: groups.length, count, items: withItems ? groups.map(describeTemplate) : [] };
  });
}

function reasonOf(record: DumpRecord, exam: Examination, statements: Statements): SetAside['reason'] {
  if (record.foreign) return 'other-cluster';
  if (statements.roleOf(record) === 'noise') return 'harmless';
  if (!isRecent(record, exam.dump.now) || isReconciledSince(record)) return 'old';
  if (!exam.isWhole && record.loose && hasRecoveredInText(record, exam)) return 'old';
  const { health } = exam.subjectOf(record);
  if (health === 'gone') return 'gone';
  return health === 'healthy' ? 'healthy-subject' : 'unconnected';
}
