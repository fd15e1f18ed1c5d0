import { excerpt } from '../../dump/excerpt.ts';
import type { Dump, DumpRecord } from '../../dump/model.ts';
import { nameOf, workloadOf } from '../../dump/place.ts';
import type { Finding } from '../finding.ts';
import type { Fault } from '../graph/graph.ts';
import { tellingLine } from '../statements.ts';
import { errorOf, lastLinks } from '../wording/chain.ts';
import { Strength } from '../wording/strength.ts';
import { evidenceOf } from './evidence.ts';
import { blankFinding, ERROR_END, MOST_EVIDENCE, occurrencesOf, placesOf, sortOf, variety } from './parts.ts';
import { generalRemedy } from './remedy.ts';
import { nameOfAll, summaryOf } from './titles.ts';

/** Of a message, this much is searched for the error to put in a title. */
const LONGEST_SEARCHED = 4000;

/** The finding for an error that no signature knows. */
export function describeError(
  { cluster, objects, records, strength, isIndirect, effects }: Fault,
  dump: Dump,
): Finding {
  const [record] = records;
  if (!record) throw new Error('an error without a record');
  const [object] = objects;
  const peers = objects.filter(({ kind }) => kind === object?.kind);
  const who = nameOfAll(peers) || authorOf(record);
  const state = [...effects].find((effect) => effect.ailment && effect.objects[0] === object)?.ailment;
  const what = state ? summaryOf(state, peers.length) : 'reports';
  const isSure = !isIndirect && strength >= Strength.absence;
  return {
    ...blankFinding(cluster, objects.length > 0 ? objects : placesOf(records)),
    ...occurrencesOf(records),
    fingerprint: `error: ${sortOf(record)}`,
    title: who ? `${who} ${what}: ${shortQuote(record)}` : shortQuote(record),
    explanation: isSure
      ? ''
      : 'This is the likeliest of the current errors, but the input does not prove that it is the cause.',
    remedy: generalRemedy(tellingLine(record), object, record, dump.logs.length === 0),
    severity: 'error',
    confidence: isSure ? 'likely' : 'possible',
    evidence: evidenceOf(
      variety(records).map((one) => ({ record: one })),
      MOST_EVIDENCE.fault,
    ),
  };
}

function authorOf({ about, writer: { pod, unit, container } }: DumpRecord): string | undefined {
  if (about) return nameOf(about);
  return pod ? workloadOf(pod) : (unit ?? container);
}

function shortQuote(record: DumpRecord): string {
  const links = lastLinks(errorOf(excerpt(tellingLine(record), LONGEST_SEARCHED)), ERROR_END);
  if (links.length <= ERROR_END) return links;
  const wordEnd = links.lastIndexOf(' ', ERROR_END - 1) + 1;
  return `${links.slice(0, wordEnd || ERROR_END - 1).toWellFormed()}…`;
}
