import { sumBy, uniq, uniqBy } from 'es-toolkit';
import type { Dump, DumpRecord, LogRecord } from '../../dump/model.ts';
import { isLogRecord } from '../../dump/records.ts';
import { unfilled } from '../../signature/expression.ts';
import { SearchIndex, type SearchResult } from '../../signature/search.ts';
import type { Signature } from '../../signature/signature.ts';
import { termsOf } from '../../defects/terms.ts';
import type { Finding } from '../finding.ts';
import { ofRecord } from './evidence.ts';
import { blankFinding } from './parts.ts';

const MOST_SUGGESTIONS = 3;
const MOST_LINES = 300;
const LONGEST_LINE = 2000;
/** Set on the tickets in test/signature/tickets.ts. A long text strays more, so many shared terms lower the bar. */
const BARS = [
  { closeness: 0.27, terms: 6 },
  { closeness: 0.22, terms: 20 },
];
/** Of the closest signature's closeness, whether or not that one has a defect. */
const LEAST_SHARE_OF_BEST = 0.75;

/** Known defects that are close to the words of a pasted text. `found` is what the report already says. */
export function suggestDefects(dump: Dump, catalogue: readonly Signature[], found: readonly Finding[] = []): Finding[] {
  const quoted = new Set(found.flatMap(({ evidence }) => evidence.map(({ path, line }) => `${path}:${line}`)));
  const lines = dump.records
    .filter(isLogRecord)
    .filter(mayTellOfFault)
    .slice(0, MOST_LINES)
    .filter((record) => !quoted.has(`${record.log.path}:${record.cite().line}`));
  if (!lines.some(({ prose, level, trouble }) => prose || level || trouble)) return [];

  const results = new SearchIndex(catalogue).search(lines.map(wordsOf).join('\n'));
  const least = LEAST_SHARE_OF_BEST * (results[0]?.closeness ?? 0);
  const named = new Set(found.flatMap(({ defects }) => defects.map(({ id }) => id)));
  const close = results.filter(
    ({ signature, closeness, shared }) =>
      closeness >= least &&
      BARS.some((bar) => closeness >= bar.closeness && shared.size >= bar.terms) &&
      signature.defects.some(({ id }) => !named.has(id)),
  );
  return uniqBy(close, ({ signature }) => signature.defects[0]?.id)
    .slice(0, MOST_SUGGESTIONS)
    .map((result) => describeSuggestion(result, lines));
}

// A routine log line names the same components as a defect does, and says nothing against them.
function mayTellOfFault({ unknownLayout, prose, level, trouble, lastSeen }: LogRecord): boolean {
  if (!unknownLayout) return false;
  if (prose) return true;
  return level ? level === 'error' || level === 'fatal' : trouble || lastSeen === undefined;
}

function wordsOf({ message }: DumpRecord): string {
  return message.slice(0, LONGEST_LINE);
}

function describeSuggestion({ signature, shared }: SearchResult, lines: readonly DumpRecord[]): Finding {
  const weighed = lines.map((record) => ({
    record,
    weight: sumBy(uniq(termsOf(wordsOf(record))), (term) => shared.get(term) ?? 0),
  }));
  const { record } = weighed.reduce((best, line) => (line.weight > best.weight ? line : best));
  const reason = 'Only the wording is alike; the text does not show the defect.';
  return {
    ...blankFinding(record.cluster, []),
    fingerprint: `related: ${signature.id}`,
    signature: signature.id,
    noteKind: 'related',
    title: `Worded like a known defect, not confirmed: ${unfilled(signature.title).replace(/\s+/g, ' ')}`,
    explanation: unfilled(signature.explanation),
    remedy: `Analyze a dump of the cluster to confirm it, or compare with \`analyze signatures show ${signature.id}\``,
    defects: signature.defects.map(({ id, url, component, axis, fixes }) => ({
      id,
      url,
      status: 'unknown',
      reason,
      component,
      axis,
      fixes,
    })),
    links: signature.links,
    evidence: [ofRecord(record)],
  };
}
