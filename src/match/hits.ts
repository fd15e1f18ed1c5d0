import { append, groupBy } from '../collections.ts';
import type { Dump, DumpRecord } from '../dump/model.ts';
import type { Clause } from '../signature/schema.ts';
import { listOf } from '../signature/signature.ts';
import type { Prefilter } from './prefilter.ts';
import { fitRecord } from './scope.ts';
import { testText, type TextMatch } from './text-test.ts';

/** A record that passes a text clause's scope and text tests. */
export interface Hit extends TextMatch {
  record: DumpRecord;
  guessed: boolean;
}

export type Hits = ReadonlyMap<Clause, readonly Hit[]>;

/** The hits of every text clause, the newest first. */
export function findHits(dump: Dump, prefilter: Prefilter): Hits {
  const hits = new Map<Clause, Hit[]>();
  // The records share one text, which is tested only once one of them is in scope.
  const attempt = (clause: Clause, records: readonly DumpRecord[]): void => {
    let match: TextMatch | string | undefined;
    for (const record of records) {
      const fit = fitRecord(clause, record);
      if (fit === 'no') continue;
      match ??= testText(clause, record.text);
      if (typeof match === 'string') return;
      const { captures, focus, literalLength } = match;
      append(hits, clause, { captures, focus, literalLength, record, guessed: fit === 'guessed' });
    }
  };
  const candidates = dump.records.filter((record) =>
    record.source === 'log' ? record.matched || record.unknownLayout : !quotesOldStatus(record),
  );
  for (const [text, records] of groupBy(candidates, (record) => record.text)) {
    for (const clause of prefilter.clausesIn(text)) attempt(clause, records);
  }
  const inReachOf = recordsInReach(candidates);
  for (const clause of prefilter.unanchored) {
    const literal = listOf(clause.contains)[0] ?? '';
    for (const record of inReachOf(clause)) if (record.text.includes(literal)) attempt(clause, [record]);
  }
  const lastSeenOf = ({ record }: Hit): number => record.lastSeen ?? Number.MAX_SAFE_INTEGER;
  for (const list of hits.values()) list.sort((a, b) => lastSeenOf(b) - lastSeenOf(a));
  return hits;
}

/** Narrows down the records for a clause that has no literal in the scan. Such a clause does not look in logs. */
function recordsInReach(records: readonly DumpRecord[]): (clause: Clause) => readonly DumpRecord[] {
  const byReason = groupBy(records, ({ reason }) => reason);
  const pasted = (byReason.get('') ?? []).filter(({ unknownLayout }) => unknownLayout);
  const outsideLogs = records.filter(({ source, unknownLayout }) => source !== 'log' || unknownLayout);
  const outsideEvents = outsideLogs.filter(({ source }) => source !== 'event');
  return ({ event, condition }) => {
    const reasons = event && condition ? [] : listOf((event ?? condition)?.reason);
    if (reasons.length === 0 || reasons.some((reason) => reason.includes('*')))
      return event ? outsideLogs : outsideEvents;
    return [...reasons.flatMap((reason) => byReason.get(reason) ?? []), ...pasted];
  };
}

/** An operator's event on a change of status quotes the old message beside the new. */
export function quotesOldStatus({ reason }: DumpRecord): boolean {
  return reason === 'OperatorStatusChanged';
}
