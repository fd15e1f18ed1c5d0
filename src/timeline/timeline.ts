// Merges all that the dump dates into one list.
import type { EtcdLogs } from '../checks/read/etcd-log.ts';
import type { Evidence } from '../diagnose/finding.ts';
import { compareText } from '../collections.ts';
import type { Dump, DumpRecord } from '../dump/model.ts';
import { isEventRecord } from '../dump/records.ts';
import { earliest, isoTime, latest } from '../dump/time.ts';
import { evidenceFor, type Happening, type HappeningKind } from './happening.ts';
import { findChanges } from './happenings.ts';
import type { Incident } from './incident.ts';
import { findIncidents } from './incidents.ts';
import { findEtcdEvents, findOnsets, findTurns } from './troubles.ts';
import type { Writes } from './writes.ts';

export interface TimelineEntry {
  time: string;
  kind: HappeningKind;
  cluster: string;
  /** "Kind namespace/name", or the writer of an error. */
  subject: string;
  text: string;
  evidence: Evidence[];
}

export interface Timeline {
  scope: {
    cluster: string | null;
    node: string | null;
    namespace: string | null;
    from: string | null;
    to: string | null;
  };
  /** The first and last of the cluster's events, which are kept for some hours only. */
  events: { firstSeen: string | null; lastSeen: string | null };
  /** The newest first. Planned reboots and outages that go on are among them. */
  incidents: Incident[];
  totalIncidents: number;
  /** In order of time. */
  entries: TimelineEntry[];
  /** How many there are in scope, of which `entries` may be some. */
  totalEntries: number;
}

export interface TimelineInput {
  dump: Dump;
  etcdLogs: EtcdLogs;
  writes: Writes;
  harmless: ReadonlySet<DumpRecord>;
}

export interface Scope extends Pick<Timeline['scope'], 'cluster' | 'node' | 'namespace'> {
  around: number | undefined;
  window: number;
  all?: boolean;
}

const MOST = { entries: 80, incidents: 20 };

/** Each kind gets its turn, so that hundreds of rollouts cannot crowd out one reboot. */
function fairShare(nearestFirst: readonly Happening[]): Happening[] {
  const taken = new Map<HappeningKind, number>();
  const turns = nearestFirst.map((one) => ({
    one,
    turn: taken.set(one.kind, (taken.get(one.kind) ?? 0) + 1).get(one.kind)!,
  }));
  return turns
    .sort((a, b) => a.turn - b.turn)
    .slice(0, MOST.entries)
    .map(({ one }) => one);
}

export function timelineOf({ dump, etcdLogs, writes, harmless }: TimelineInput, scope: Scope): Timeline {
  const { cluster, node, namespace, around, window, all } = scope;
  const [from, to] = around === undefined ? [-Infinity, Infinity] : [around - window, around + window];
  const isInPlace = (one: Pick<Happening, 'cluster' | 'node'>): boolean =>
    (cluster === null || one.cluster.name === cluster) && (node === null || one.node === node);
  const happenings = [
    ...findChanges(dump),
    ...writes.happenings(dump),
    ...findTurns(dump),
    ...findEtcdEvents(dump, etcdLogs),
    ...findOnsets(dump, harmless),
  ].filter(
    (one) =>
      isInPlace(one) &&
      (namespace === null || one.namespace === namespace) &&
      (one.until ?? one.time) >= from &&
      one.time <= to,
  );
  const distanceOf = ({ time }: Happening): number => (around === undefined ? -time : Math.abs(time - around));
  happenings.sort((a, b) => distanceOf(a) - distanceOf(b) || compareText(a.text, b.text));

  const incidents = findIncidents(dump).filter(
    (one) => namespace === null && isInPlace(one) && one.start <= to && (one.end >= from || !one.isOver),
  );
  const kept = new Set(
    incidents.toSorted((a, b) => Number(b.isSerious) - Number(a.isSerious)).slice(0, all ? Infinity : MOST.incidents),
  );
  const eventTimes = dump.records.filter(isEventRecord).flatMap(({ relative, lastSeen }) => (relative ? [] : lastSeen));
  const bound = (time: number): string | null => (Number.isFinite(time) ? isoTime(time) : null);
  return {
    scope: { cluster, node, namespace, from: bound(from), to: bound(to) },
    events: { firstSeen: isoTime(earliest(eventTimes)), lastSeen: isoTime(latest(eventTimes)) },
    incidents: incidents.filter((one) => kept.has(one)).map((one) => one.describe()),
    totalIncidents: incidents.length,
    entries: (all ? happenings : fairShare(happenings))
      .sort((a, b) => a.time - b.time || compareText(a.text, b.text))
      .map(({ time, kind, cluster: { name }, subject, text, quote }) => ({
        time: isoTime(time) ?? '',
        kind,
        cluster: name,
        subject,
        text,
        evidence: [evidenceFor(quote) ?? []].flat(),
      })),
    totalEntries: happenings.length,
  };
}
