import type { ClusterState } from '../../cluster/state.ts';
import { excerpt } from '../../dump/excerpt.ts';
import { workloadOf } from '../../dump/generated-names.ts';
import type { DumpRecord } from '../../dump/model.ts';
import { nameOf } from '../../dump/place.ts';
import { templateOf } from '../../dump/template.ts';
import { isoTime } from '../../dump/time.ts';
import { endOfRecord, tellingLine } from '../../match/classify.ts';
import { errorOf, lastLinks } from '../../match/error-chain.ts';
import { CLASSES } from '../../signature/classes.ts';
import { objectsOf, recordsOf, type Judged } from '../candidate.ts';
import type { Finding } from '../finding.ts';
import { isLastWords, keepsComing } from '../log-course.ts';
import { hasDied } from '../status.ts';
import { evidenceOf } from './evidence.ts';
import {
  blankFinding,
  LONGEST_TITLE,
  MOST_EVIDENCE,
  occurrencesOf,
  placesOf,
  sharesItsTime,
  variety,
} from './parts.ts';
import { generalRemedy } from './remedy.ts';
import { nameOfAll, summaryOf } from './titles.ts';

/** Of a message, this much is searched for the error to put in a title, and this much is put there. */
const LONGEST_SEARCHED = 4000;
const LONGEST_QUOTED = 130;

/** The finding for an error that no signature knows. */
export function describeError(candidate: Judged, state: ClusterState): Finding {
  const records = recordsOf(candidate);
  const [{ record, subject }] = candidate.sightings;
  if (!record) throw new Error('an error without a record');
  const objects = objectsOf(candidate);
  const peers = objects.filter(({ kind }) => kind === subject.object?.kind);
  const who = nameOfAll(peers) || authorOf(record);
  const health = state.healthOf(subject.object);
  const what = health.status === 'degraded' ? summaryOf(health, peers.length) : peers.length > 1 ? 'report' : 'reports';
  const isDatedByState = health.status === 'degraded' && health.since !== undefined && records.every(sharesItsTime);
  const isSure = isTheReason(candidate, record, state);
  return {
    ...blankFinding(candidate.cluster, objects.length > 0 ? objects : placesOf(records)),
    ...occurrencesOf(records),
    // The title gives the object's state, whose own time is then the better one.
    ...(isDatedByState && { firstSeen: isoTime(health.since) }),
    fingerprint: `error: ${endOfRecord(record)}`,
    title: who ? `${who} ${what}: ${shortQuote(record)}` : shortQuote(record),
    explanation: isSure
      ? ''
      : 'This is the likeliest of the current errors, but the input does not prove that it is the cause.',
    remedy: generalRemedy(subject.object, record),
    severity: 'error',
    confidence: isSure ? 'likely' : 'possible',
    evidence: evidenceOf(
      variety(records).map((one) => ({ record: one })),
      MOST_EVIDENCE.fault,
    ),
  };
}

/** An unhealthy object says why, in its status, its events, its last words, or an error that keeps coming. */
function isTheReason({ status, errorClass, sightings }: Judged, record: DumpRecord, state: ClusterState): boolean {
  const [{ subject }] = sightings;
  if (status !== 'active' || subject.tie === 'nearby' || errorClass.weight < CLASSES.absence.weight) return false;
  const health = state.healthOf(subject.object);
  if (health.isGuess) return false;
  const isFinal = isLastWords(record, hasDied(record, health));
  return !record.log || isFinal || (record.level === 'error' && keepsComing(record));
}

export function describeMismatch(candidate: Judged): Finding {
  const mismatches = candidate.sightings.flatMap(({ mismatch }) => mismatch ?? []);
  const [lead] = mismatches;
  if (!lead) throw new Error('a mismatch without objects');
  const objects = objectsOf(candidate);
  return {
    ...blankFinding(candidate.cluster, objects),
    fingerprint: `${lead.rule}: ${templateOf(lead.title)}`,
    title: excerpt(lead.title, LONGEST_TITLE),
    explanation: lead.explanation,
    remedy: lead.remedy.join('\n'),
    count: objects.length,
    counted: 'objects',
    severity: 'error',
    confidence: lead.confidence,
    evidence: evidenceOf(lead.quotes, MOST_EVIDENCE.fault),
  };
}

function authorOf({ about, writer: { pod, unit, container } }: DumpRecord): string | undefined {
  if (about) return nameOf(about);
  return pod ? workloadOf(pod) : (unit ?? container);
}

export function shortQuote(record: DumpRecord): string {
  const links = lastLinks(errorOf(excerpt(tellingLine(record), LONGEST_SEARCHED)), LONGEST_QUOTED);
  if (links.length <= LONGEST_QUOTED) return links;
  const wordEnd = links.lastIndexOf(' ', LONGEST_QUOTED - 1) + 1;
  return `${links.slice(0, wordEnd || LONGEST_QUOTED - 1).toWellFormed()}…`;
}
