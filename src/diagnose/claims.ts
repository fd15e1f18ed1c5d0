import { groupBy, type NonEmpty } from '../dump/grouping.ts';
import type { Cluster, DumpRecord } from '../dump/model.ts';
import type { Hits } from '../match/hits.ts';
import { CONFIDENCES, type Match } from '../match/matcher.ts';
import { fill } from '../signature/expression.ts';
import type { Signature } from '../signature/signature.ts';
import type { Examination, Subject } from './examination.ts';
import { hasRecoveredInText } from './fragment/recovery.ts';
import { polarityOf } from './health/conditions.ts';
import {
  isAboutSame,
  isDyingWords,
  isLater,
  isPersistent,
  isRecent,
  isReconciledSince,
  isRecurring,
  isSinceOnset,
  standsOut,
} from './liveness.ts';

/** `lingering`: still being said, but of a subject that is healthy or was not collected. */
export type Standing = 'live' | 'lingering' | 'past';

/** The matches of one signature that make one finding. */
export interface Claim {
  signature: Signature;
  standing: Standing;
  /** The most telling first. */
  matches: NonEmpty<Match>;
}

export function subjectOfMatch({ record, object }: Match, exam: Examination): Subject {
  const isRecordSubject = record && (!object || object === record.object);
  if (isRecordSubject) return exam.subjectOf(record);
  const own = object && exam.subjectOfObject(object);
  if (!object || !own || own.health === 'ailing') return own ?? { health: 'unknown', isDirect: false };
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
    const [first = group[0], ...rest] = matches.toSorted((a, b) => tellingness(b, exam) - tellingness(a, exam));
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
  return (
    source !== 'condition' || (polarityOf(object?.kind ?? '', type)?.bad.includes(status) ?? object?.kind !== 'Node')
  );
}

function isLive(match: Match, exam: Examination, persists: boolean): boolean {
  const { record, cluster } = match;
  const { health, object, isDirect } = subjectOfMatch(match, exam);
  if (!exam.isWhole && (!record || record.loose || health === 'unknown')) {
    if (health === 'healthy' && record?.source !== 'log') return false;
    return !record || exam.isExcerpt(record) || standsOut(record, exam.dump.now, persists);
  }
  const recent = !record || isRecent(record, exam.dump.now);
  if (health === 'unknown')
    return record?.source !== 'condition' && recent && (persists || !record?.lastSeen) && lacksMachines(cluster, exam);
  const ailment = object && exam.ailments.get(object);
  if (!ailment || health !== 'ailing') return false;
  if (ailment.state !== 'failing')
    return persists && isDirect && (ailment.state === 'progressing' || isLeanedOn(match, exam));
  if (!record) return true;
  if (record.source === 'condition') return !record.writer.container || ailment.complaints.includes(record);
  if (!isDirect) return recent && (persists || !record.log || record.about !== undefined || record.count > 1);
  if (record.log) return recent || isDyingWords(record, object, ailment);
  return recent || (isSinceOnset(record, ailment) && !isOvertaken(record, exam));
}

// The console or journal of a machine that never joined has no object to ask, but the cluster shows the gap.
function lacksMachines(cluster: Cluster, exam: Examination): boolean {
  return [...exam.ailments].some(
    ([object, { state, severity }]) =>
      object.cluster === cluster &&
      state === 'failing' &&
      (severity === 'critical' || /Node|Machine/.test(object.kind)),
  );
}

// An object of unknown polarity, a failed run or a warning alert counts when a signature knows its words, unless it is a leftover.
function isLeanedOn(match: Match, exam: Examination): boolean {
  const { object } = subjectOfMatch(match, exam);
  return (
    object !== undefined &&
    object.kind !== 'Pod' &&
    object.kind !== 'Alert' &&
    exam.ailments.get(object)?.complaints.includes(match.record as DumpRecord) === true
  );
}

/** An old event has been overtaken when its object has had others since, or stands for many parts that come and go. */
export function isOvertaken(event: DumpRecord, exam: Examination): boolean {
  if (!event.object || /^(?:Cluster|Hosted|NodePool)/.test(event.object.kind)) return true;
  return exam
    .eventsOf(event.object)
    .some(
      (other) =>
        (other.lastSeen ?? 0) > (event.lastSeen ?? 0) &&
        other.reason !== event.reason &&
        !/BackOff|Pulling/.test(other.reason),
    );
}

function hasRecovered({ signature, record }: Match, hits: Hits, exam: Examination): boolean {
  if (!record || record.source === 'condition') return false;
  const successes = (signature.recovered && hits.get(signature.recovered)) ?? [];
  const endsIt = (success: DumpRecord): boolean =>
    isLater(success, record) &&
    (success.about && record.about
      ? isAboutSame(success, record)
      : success.log === record.log && record.log !== undefined);
  if (successes.some((hit) => endsIt(hit.record))) return true;
  if (signature.mode !== 'state' || signature.role !== 'cause') return false;
  return isReconciledSince(record) || (!exam.isWhole && hasRecoveredInText(record, exam));
}

// The surest match leads; then the log, where an error is first written, and the wording seen most.
// Pasted text is too short to count by, so there the fullest wording leads.
function tellingness(match: Match, exam: Examination): number {
  const { record, confidence } = match;
  const isFresh = record !== undefined && isRecent(record, exam.dump.now);
  const detail = record?.loose ? record.message.split(': ').length : Math.log2(record?.count ?? 1);
  const origin = record?.prose ? 0 : record?.source === 'log' ? 2 : 1;
  return CONFIDENCES.indexOf(confidence) * 100 + Number(isFresh) * 50 + origin * 10 + Math.min(9, detail);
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
