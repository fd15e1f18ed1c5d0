import { groupBy, sumOf } from '../dump/grouping.ts';
import type { DumpRecord } from '../dump/model.ts';
import type { Examination } from './examination.ts';
import type { SetAside } from './finding.ts';
import { hasRecoveredInText } from './fragment/recovery.ts';
import { isRecent, isReconciledSince } from './liveness.ts';
import type { Statements } from './statements.ts';
import { describeTemplate, groupByTemplate } from './templates.ts';

const REASONS: Record<SetAside['reason'], string> = {
  old: 'stopped or recovered before the capture',
  harmless: 'are known to be harmless',
  'healthy-subject': 'concern something that is healthy now',
  gone: 'concern a pod that is gone',
  'other-cluster': 'concern a hosted cluster that is not in the dump',
  unconnected: 'are recent, but could not be tied to a fault',
};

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
  const { records, logs, now } = exam.dump;
  const reasonOf = (record: DumpRecord): SetAside['reason'] => {
    if (record.foreign) return 'other-cluster';
    if (statements.roleOf(record) === 'noise') return 'harmless';
    if (
      !isRecent(record, now) ||
      isReconciledSince(record) ||
      (!exam.isWhole && record.loose && hasRecoveredInText(record, exam))
    )
      return 'old';
    const { health } = exam.subjectOf(record);
    return health === 'gone' ? 'gone' : health === 'healthy' ? 'healthy-subject' : 'unconnected';
  };
  const byReason = groupBy(
    records.filter((record) => isWarning(record) && !used.has(record)),
    reasonOf,
  );
  return Object.entries(REASONS).flatMap(([key, text]) => {
    const reason = key as SetAside['reason'];
    const groups = groupByTemplate(byReason.get(reason) ?? []);
    // The templates that did not fit in memory were the oldest and rarest of their logs.
    const count =
      sumOf(groups, (group) => group.count) + (reason === 'old' ? sumOf(logs, ({ overflow }) => overflow) : 0);
    return groups.length === 0
      ? []
      : { reason, text, distinct: groups.length, count, items: withItems ? groups.map(describeTemplate) : [] };
  });
}
