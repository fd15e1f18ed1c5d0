import { groupBy, type NonEmpty } from '../dump/grouping.ts';
import type { DumpObject, DumpRecord } from '../dump/model.ts';
import type { Hits } from '../match/hits.ts';
import { CONFIDENCES, type Match } from '../match/match.ts';
import { memoize } from '../match/memoize.ts';
import { fill } from '../signature/expression.ts';
import type { Signature } from '../signature/signature.ts';
import type { Examination, Subject } from './examination.ts';
import { hasRecoveredInText } from './fragment/recovery.ts';
import { polarityOf } from './health/conditions.ts';
import type { Ailment } from './health/health.ts';
import {
  isAboutSame,
  isDyingWords,
  isLater,
  isPersistent,
  isRecent,
  isReconciledSince,
  isRecurring,
  standsOut,
  stillStands,
} from './liveness.ts';
import { scoreOf } from './score.ts';

/** `lingering`: still being said, but of a subject that is healthy or was not collected. */
type Standing = 'live' | 'lingering' | 'past';

/** The matches of one signature that make one finding. */
export interface Claim {
  signature: Signature;
  standing: Standing;
  /** The most telling first. */
  matches: NonEmpty<Match>;
}

/** What puts a match ahead of the others of its claim. Each outweighs all that follow it. */
const TELLING = { perConfidence: 100, fresh: 50, inLog: 20, inStatus: 10, mostDetail: 9 };

export function subjectOfMatch({ record, object }: Match, exam: Examination): Subject {
  const isRecordSubject = record && (!object || object === record.object);
  if (isRecordSubject) return exam.subjectOf(record);
  if (!object) return { health: 'unknown', isDirect: false };
  const own = exam.subjectOfObject(object);
  // A ConfigMap or a template has no health of its own, so its hosted cluster's stands in.
  const { hostedCluster } = object.cluster;
  return own.health === 'unknown' && hostedCluster ? { ...exam.subjectOfObject(hostedCluster), isDirect: false } : own;
}

export function recordsOf(matches: readonly Match[]): DumpRecord[] {
  return [...new Set(matches.flatMap(({ record }) => record ?? []))];
}

/** Groups matches into findings, and says of each whether it still matters. */
export function assessMatches(matches: readonly Match[], hits: Hits, exam: Examination): Claim[] {
  const { now, clusters } = exam.dump;
  const keyOf = (match: Match): string => {
    const { signature, cluster, variables } = match;
    const title = signature.role === 'noise' ? '' : fill(signature.title, variables, now);
    return `${signature.id} ${clusters.indexOf(cluster)} ${title}`;
  };
  const local = matches.filter(({ record }) => !record?.foreign);
  const claims = [...groupBy(local, keyOf).values()].map((group) => assess(group, hits, exam));
  return mergeUnnamed(claims, now);
}

function assess(group: NonEmpty<Match>, hits: Hits, exam: Examination): Claim {
  const { signature } = group[0];
  const { now } = exam.dump;
  const open = group.filter((match) => !hasRecovered(match, hits, exam));
  const records = recordsOf(open);
  const persists = isPersistent(records, now);
  const claim = (standing: Standing, matches: readonly Match[] = group): Claim => {
    const [first = group[0], ...rest] = matches
      .map((match) => ({ match, score: tellingness(match, now) }))
      .sort((a, b) => b.score - a.score)
      .map(({ match }) => match);
    return { signature, standing, matches: [first, ...rest] };
  };
  if (open.length === 0) return claim('past');
  if (signature.mode === 'configuration') return claim('live', open);
  if (signature.mode === 'recurring' && (records.length === 0 || isRecurring(records, now))) return claim('live', open);

  const live = open.filter((match) => isLive(match, exam, persists));
  if (live.length > 0) return claim('live', live);
  return claim(persists && records.some(isStillSaid) ? 'lingering' : 'past');
}

// A condition that reads as healthy can keep an old message.
function isStillSaid({ source, object, type, status }: DumpRecord): boolean {
  if (source !== 'condition') return true;
  const polarity = polarityOf(object?.kind ?? '', type);
  return polarity ? polarity.bad.includes(status) : object?.kind !== 'Node';
}

/** `persists` is said of all the claim's records together. */
function isLive(match: Match, exam: Examination, persists: boolean): boolean {
  const { record } = match;
  const { health, object, isDirect } = subjectOfMatch(match, exam);
  const isJudgedByText = !exam.isWhole && (!record || record.loose || health === 'unknown');
  if (isJudgedByText) {
    if (health === 'healthy' && record?.source !== 'log') return false;
    return !record || exam.isExcerpt(record) || standsOut(record, exam.dump.now, persists);
  }
  if (health === 'unknown') return isLiveWithoutSubject(match, exam, persists);
  const ailment = health === 'ailing' && object && exam.ailments.get(object);
  if (!ailment) return false;
  if (ailment.state !== 'failing')
    return persists && isDirect && (ailment.state === 'progressing' || isKnownDoubt(record, object, ailment));
  if (!record) return true;
  if (record.source === 'condition') return !record.writer.container || ailment.complaints.includes(record);
  const recent = isRecent(record, exam.dump.now);
  if (!isDirect) return recent && (persists || !isStrayLine(record));
  return recent || (record.log ? isDyingWords(record, object, ailment) : stillStands(record, ailment, exam));
}

function isStrayLine({ log, about, count }: DumpRecord): boolean {
  return log !== undefined && about === undefined && count <= 1;
}

// The console or journal of a machine that never joined has no object to ask, but the cluster shows the gap.
function isLiveWithoutSubject({ record, cluster }: Match, exam: Examination, persists: boolean): boolean {
  if (!clustersLackingMachines(exam).has(cluster)) return false;
  if (!record) return true;
  return record.source !== 'condition' && isRecent(record, exam.dump.now) && (persists || !record.lastSeen);
}

const clustersLackingMachines = memoize(({ failing, ailments }: Examination) => {
  const gaps = failing.filter(
    (object) => ailments.get(object)?.severity === 'critical' || /Node|Machine/.test(object.kind),
  );
  return new Set(gaps.map(({ cluster }) => cluster));
});

// A doubtful object counts when a signature knows its complaint. A pod is then a leftover, and an alert a mere warning.
function isKnownDoubt(record: DumpRecord | undefined, { kind }: DumpObject, { complaints }: Ailment): boolean {
  return kind !== 'Pod' && kind !== 'Alert' && record !== undefined && complaints.includes(record);
}

function hasRecovered({ signature, record }: Match, hits: Hits, exam: Examination): boolean {
  if (!record || record.source === 'condition') return false;
  const successes = (signature.recovered && hits.get(signature.recovered)) ?? [];
  if (successes.some((hit) => ends(hit.record, record))) return true;
  if (signature.mode !== 'state' || signature.role !== 'cause') return false;
  return isReconciledSince(record) || (!exam.isWhole && hasRecoveredInText(record, exam));
}

function ends(success: DumpRecord, error: DumpRecord): boolean {
  if (!isLater(success, error)) return false;
  if (success.about && error.about) return isAboutSame(success, error);
  return error.log !== undefined && success.log === error.log;
}

// The surest match leads; then the log, where an error is first written, and the wording seen most.
// Pasted text is too short to count by, so there the fullest wording leads.
function tellingness({ record, confidence }: Match, now: number): number {
  const sureness = CONFIDENCES.indexOf(confidence) * TELLING.perConfidence;
  if (!record) return sureness + TELLING.inStatus;
  const { source, level, loose, message, count } = record;
  // A pasted line without a level may be someone's quote of the record that stands below it.
  const prose =
    record.prose === true ||
    (loose && source === 'log' && level === undefined && !record.writer.pod && !record.writer.unit);
  const detail = Math.min(TELLING.mostDetail, loose ? message.split(': ').length : Math.log2(count));
  return scoreOf(sureness + detail, TELLING, {
    fresh: isRecent(record, now),
    inLog: !prose && source === 'log',
    inStatus: !prose && source !== 'log',
  });
}

// A relay may drop the name that the title takes from the text; it then belongs with the match that has it.
function mergeUnnamed(claims: readonly Claim[], now: number): Claim[] {
  const isUnnamed = ({ signature, matches }: Claim): boolean =>
    fill(signature.title, matches[0].variables, now, () => '\0').includes('\0');
  return claims.filter((claim) => {
    const isSibling = (other: Claim): boolean =>
      other.signature === claim.signature &&
      other.standing === claim.standing &&
      other.matches[0].cluster === claim.matches[0].cluster &&
      !isUnnamed(other);
    const sibling = isUnnamed(claim) ? claims.find(isSibling) : undefined;
    sibling?.matches.push(...claim.matches);
    return !sibling;
  });
}
