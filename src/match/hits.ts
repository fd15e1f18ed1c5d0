import { append, groupBy } from '../collections.ts';
import { textAt } from '../dump/json.ts';
import type { Dump, DumpRecord } from '../dump/model.ts';
import { MINUTE } from '../dump/time.ts';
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
    record.source === 'log' ? record.matched || record.loose : !isHearsay(record),
  );
  for (const [text, records] of groupBy(candidates, (record) => record.text)) {
    for (const clause of prefilter.clausesIn(text)) attempt(clause, records);
  }
  const inReachOf = recordsInReach(candidates);
  for (const clause of prefilter.unanchored) {
    const literal = listOf(clause.contains)[0] ?? '';
    for (const record of inReachOf(clause)) if (record.text.includes(literal)) attempt(clause, [record]);
  }
  const age = ({ record }: Hit): number => record.lastSeen ?? Number.MAX_SAFE_INTEGER;
  for (const list of hits.values()) list.sort((a, b) => age(b) - age(a));
  return hits;
}

/** Narrows down the records for a clause that has no literal in the scan. Such a clause does not look in logs. */
function recordsInReach(records: readonly DumpRecord[]): (clause: Clause) => readonly DumpRecord[] {
  const byReason = groupBy(records, ({ reason }) => reason);
  const pasted = (byReason.get('') ?? []).filter(({ loose }) => loose);
  const outsideLogs = records.filter(({ source, loose }) => source !== 'log' || loose);
  const outsideEvents = outsideLogs.filter(({ source }) => source !== 'event');
  return ({ event, condition }) => {
    const reasons = event && condition ? [] : listOf((event ?? condition)?.reason);
    if (reasons.length === 0 || reasons.some((reason) => reason.includes('*')))
      return event ? outsideLogs : outsideEvents;
    return [...reasons.flatMap((reason) => byReason.get(reason) ?? []), ...pasted];
  };
}

/** An operator's event on a change of status quotes the old message beside the new. */
export function isHearsay({ reason }: DumpRecord): boolean {
  return reason === 'OperatorStatusChanged';
}

/** An operator's condition can be about one node, which only its text names. */
function nodeNamedIn({ source, text }: DumpRecord): string {
  const named = new Set(source === 'condition' ? text.match(/(?<=\bnode ")[^"]+/g) : []);
  return named.size === 1 ? [...named].join('') : '';
}

/** Names for commands. A controller's own namespace, pod and node say nothing of the object that it reports on. */
function namesAbout(record: DumpRecord): Record<string, string> {
  const { about, object, writer } = record;
  const nameIf = (kind: string): string => (about?.kind === kind ? about.name : '');
  const journal = writer.pod === undefined ? (writer.node ?? '') : '';
  return {
    namespace: about?.namespace ?? '',
    pod: nameIf('Pod'),
    node: nameIf('Node') || (object && textAt(object.value, 'spec', 'nodeName')) || journal || nodeNamedIn(record),
  };
}

/** What a text clause binds. */
export function valueOfHit({ record, captures }: Hit): Record<string, unknown> {
  const { text, count, about, writer, reason, type, status, firstSeen, source } = record;
  const lastSeen = record.lastSeen ?? (source === 'condition' ? record.capture.now : undefined);
  return {
    text,
    count,
    minutes: firstSeen === undefined || lastSeen === undefined ? 0 : (lastSeen - firstSeen) / MINUTE,
    kind: about?.kind ?? '',
    namespace: about?.namespace || (writer.namespace ?? ''),
    name: about?.name ?? '',
    reason,
    type,
    status,
    pod: writer.pod ?? (about?.kind === 'Pod' ? about.name : ''),
    container: writer.container ?? '',
    node: writer.node ?? '',
    level: record.level ?? '',
    pasted: record.loose,
    object: record.object?.value ?? {},
    about: namesAbout(record),
    ...captures,
  };
}
