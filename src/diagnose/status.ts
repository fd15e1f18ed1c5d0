// Says of each candidate whether it still matters. The health of its subject decides; where that is unknown, its log.
import weakMemoize from '@emotion/weak-memoize';
import { sumBy } from 'es-toolkit';
import { readsAsHealthy } from '../cluster/health/conditions.ts';
import type { Health } from '../cluster/health/health.ts';
import { sumsUpCluster } from '../cluster/relations.ts';
import type { ClusterState } from '../cluster/state.ts';
import { PERSISTENT_COUNT, PERSISTENT_SPAN, RECENT, RECURRING_WINDOW, REPEATED } from '../cluster/thresholds.ts';
import { groupBy } from '../collections.ts';
import type { Dump, DumpRecord, EventRecord } from '../dump/model.ts';
import { hasRelativeTimes } from '../dump/records.ts';
import { earliest, latest, MINUTE } from '../dump/time.ts';
import type { Hits } from '../match/hits.ts';
import { ENDED_BY } from '../signature/classes.ts';
import { recordsOf, type Candidate, type Judged, type Sighting, type Status } from './candidate.ts';
import {
  closesItsLog,
  isAboutSame,
  isFollowedBySuccess,
  isInstallerLog,
  isLater,
  isRecentLine,
  isSuperseded,
} from './log-course.ts';

/** An error from nearby that began this long before a fault is not its trigger. */
const CHRONIC = 30 * MINUTE;
const STATUSES: Status[] = ['active', 'unverified', 'recovered', 'stale'];

/** The candidate with those of its sightings that matter most. */
export function judgeStatus(candidate: Candidate, state: ClusterState, hits: Hits): Judged {
  if (candidate.origin === 'state' || candidate.origin === 'mismatch') return { ...candidate, status: 'active' };
  const over = new Set(candidate.sightings.filter((one) => hasRecovered(one, state.dump, hits)));
  const open = candidate.sightings.flatMap((one) => (over.has(one) ? [] : (one.record ?? [])));
  const course = { persists: isPersistent(open, state.dump), recurs: isRecurring(open, state.dump) };
  const byStatus = groupBy(candidate.sightings, (one) => (over.has(one) ? 'recovered' : statusOf(one, course, state)));
  const status = STATUSES.find((one) => byStatus.has(one)) ?? 'stale';
  const isLive = status === 'active' || status === 'unverified';
  return { ...candidate, status, sightings: (isLive && byStatus.get(status)) || candidate.sightings };
}

/** Said of all the records of a candidate together. */
interface Course {
  persists: boolean;
  recurs: boolean;
}

function statusOf(sighting: Sighting, course: Course, state: ClusterState): Status {
  const { record, match, subject } = sighting;
  const mode = match?.signature.mode;
  if (mode === 'configuration' || (mode === 'recurring' && (!record || course.recurs))) return 'active';
  const isCurrent = !record || isRecent(record, state.dump);
  switch (subject.health) {
    case 'degraded':
      return !record || explains(record, sighting, course, state) ? 'active' : 'stale';
    case 'progressing':
      // A known error that does not let up shows that it is not just slow.
      if (match && course.persists && subject.tie !== 'nearby') return 'active';
      return subject.object?.partial && isCurrent ? 'unverified' : 'stale';
    case 'unknown':
      if (record?.source === 'condition' && readsAsHealthy(record)) return 'recovered';
      if (subject.looksWell && record?.log?.previous) return 'recovered';
      return isCurrent ? 'unverified' : 'stale';
    default:
      return isCurrent && subject.health === 'healthy' ? 'recovered' : 'stale';
  }
}

/** Whether an error can account for the state of its degraded subject. */
function explains(record: DumpRecord, { subject, match }: Sighting, course: Course, state: ClusterState): boolean {
  const { source, log, about, count, firstSeen = Infinity } = record;
  const health = state.healthOf(subject.object);
  if (source === 'condition') return !record.writer.container || health.conditions.includes(record);
  const recent = isRecent(record, state.dump);
  const isLeftOpen = closesItsLog(record) && !isFollowedBySuccess(record);
  if (subject.tie === 'nearby') {
    if (match) return recent && (course.persists || !log || about !== undefined || count > 1 || isLeftOpen);
    // A line that names no object, from a control plane of dozens of components, is too far from any of them.
    const isFarOff = log && !about && !log.unknownLayout && /^(?:Hosted|NodePool)/.test(subject.object?.kind ?? '');
    const isChronic = firstSeen < (health.since ?? 0) - CHRONIC;
    return (
      recent &&
      !isFarOff &&
      !isChronic &&
      (isPersistent([record], state.dump) || isLeftOpen || hasRelativeTimes(record))
    );
  }
  if (source === 'event') return recent || stillStands(record, health, state);
  return hasDied(record, health) ? recent || closesItsLog(record) : recent && (!!match || count > 1 || isLeftOpen);
}

/** The container that wrote it has exited, so the end of its log holds however old it is. */
export function hasDied({ writer, log }: DumpRecord, { conditions, summary }: Health): boolean {
  const isItsExit = ({ type, reason, writer: { pod, container } }: DumpRecord): boolean =>
    /Terminated|CrashLoop/.test(type + reason) &&
    pod === writer.pod &&
    (!container || !writer.container || container === writer.container);
  return log !== undefined && !log.rotated && summary !== '' && conditions.some(isItsExit);
}

/** An event from when the trouble began, or since. Nothing repeats it, but nothing has overtaken it either. */
function stillStands(record: EventRecord, { since }: Health, state: ClusterState): boolean {
  const { lastSeen = 0, object, reason, relative } = record;
  if (!object || sumsUpCluster(object.kind) || (!relative && lastSeen < (since ?? Infinity) - PERSISTENT_SPAN))
    return false;
  const overtakes = (other: DumpRecord): boolean =>
    (other.lastSeen ?? 0) > lastSeen && other.reason !== reason && !/BackOff|Pulling/.test(other.reason);
  return !state.eventsOf(object).some(overtakes);
}

const eventsBySubject = weakMemoize(({ records }: Dump) =>
  groupBy(
    records.filter(({ source }) => source === 'event'),
    ({ about }) => `${about?.namespace}/${about?.name}`,
  ),
);

const newestPastedEvent = weakMemoize(({ records }: Dump) => {
  const byInput = groupBy(records.filter(hasRelativeTimes), ({ capture }) => capture);
  return new Map([...byInput].map(([capture, events]) => [capture, latest(events.map(({ lastSeen }) => lastSeen))]));
});

export function isRecent(record: DumpRecord, dump: Dump): boolean {
  if (record.source === 'log') return isRecentLine(record);
  const { lastSeen, capture } = record;
  const end = (hasRelativeTimes(record) ? newestPastedEvent(dump).get(capture) : undefined) ?? capture.now;
  return lastSeen === undefined || end - lastSeen <= RECENT;
}

const lastInstallerRuns = weakMemoize(
  ({ logs }: Dump) => new Map(logs.filter(isInstallerLog).map((log) => [log.path, log])),
);

/** A terminal holds each run of the installer under its own command. */
function isOfEarlierRun({ log }: DumpRecord, dump: Dump): boolean {
  return log !== undefined && log.unknownLayout && isInstallerLog(log) && lastInstallerRuns(dump).get(log.path) !== log;
}

/** Something later shows that it is over, whatever the state of its subject. */
export function isOvertaken(record: DumpRecord, dump: Dump): boolean {
  const { source, about, reason, lastSeen = Infinity } = record;
  const ends = source === 'event' && ENDED_BY.get(reason);
  if (!ends) return isSuperseded(record) || isOfEarlierRun(record, dump);
  const isEnd = (other: DumpRecord): boolean =>
    other.reason === reason ? (other.lastSeen ?? 0) > lastSeen : (other.lastSeen ?? 0) >= lastSeen;
  return (eventsBySubject(dump).get(`${about?.namespace}/${about?.name}`) ?? []).some(
    (other) => ends.includes(other.reason) && isEnd(other),
  );
}

function hasRecovered({ record, match }: Sighting, dump: Dump, hits: Hits): boolean {
  if (!record || record.source === 'condition') return false;
  const { recovered, mode = 'state', role } = match?.signature ?? {};
  const ends = ({ record: success }: { record: DumpRecord }): boolean =>
    isLater(success, record) &&
    (success.about && record.about ? isAboutSame(success, record) : !!record.log && success.log === record.log);
  if (recovered && hits.get(recovered)?.some(ends)) return true;
  return mode === 'state' && role !== 'note' && role !== 'noise' && isOvertaken(record, dump);
}

// A condition stands from its transition until the capture.
function isStanding({ source, lastSeen }: DumpRecord): boolean {
  return source === 'condition' && lastSeen === undefined;
}

function hasLasted(records: readonly DumpRecord[], dump: Dump): boolean {
  const last = latest(records.map((record) => (isStanding(record) ? record.capture.now : record.lastSeen)));
  const first = earliest(records.map(({ firstSeen }) => firstSeen));
  const span = first === undefined || last === undefined ? Infinity : last - first;
  return span >= PERSISTENT_SPAN && records.some((record) => isRecent(record, dump));
}

export function isPersistent(records: readonly DumpRecord[], dump: Dump): boolean {
  return (
    (records.some(isStanding) || sumBy(records, ({ count }) => count) >= PERSISTENT_COUNT) && hasLasted(records, dump)
  );
}

/** Recent and repeated. Yesterday's burst and one line today are not. */
function isRecurring(records: readonly DumpRecord[], dump: Dump): boolean {
  const since = (latest(records.map(({ lastSeen }) => lastSeen)) ?? 0) - RECURRING_WINDOW;
  const lately = records.filter(({ lastSeen = since }) => lastSeen >= since);
  const countOf = (record: DumpRecord): number =>
    (record.source === 'log' && record.lastSeen !== undefined && record.times.countSince(since)) || record.count;
  return (sumBy(lately, countOf) >= REPEATED || lately.some(isStanding)) && hasLasted(lately, dump);
}

/** Still being said, although it is no cause. */
export function lingers(candidate: Judged, dump: Dump): boolean {
  const records = recordsOf(candidate).filter((record) => !isOvertaken(record, dump));
  return isPersistent(records, dump) && records.some((one) => one.source !== 'condition' || !readsAsHealthy(one));
}
