// When things went wrong: operators' conditions, alerts, etcd, and the onset of errors.
import { sumBy, uniqBy } from 'es-toolkit';
import {
  leaderChangesOf,
  membersOf,
  quoteOfLog,
  slowOf,
  spellMilliseconds,
  type Member,
} from '../checks/etcd-members.ts';
import { QUIET, type EtcdLogs } from '../checks/read/etcd-log.ts';
import { excerpt } from '../dump/excerpt.ts';
import { groupBy } from '../collections.ts';
import { workloadOf } from '../dump/generated-names.ts';
import { textAt } from '../dump/json.ts';
import type { Cluster, Dump, DumpRecord } from '../dump/model.ts';
import { nameOf } from '../dump/place.ts';
import { hasRelativeTimes, templateOfRecord } from '../dump/records.ts';
import { isYearless, MINUTE } from '../dump/time.ts';
import { errorOf } from '../match/error-chain.ts';
import { amount, duration, figure } from '../dump/quantities.ts';
import type { Happening, HappeningKind } from './happening.ts';

/** An error is dated once it has occurred this often. */
const OFTEN = 20;
const ERROR_LENGTH = 160;
/** These fire on every cluster. */
const ALWAYS_FIRING = /^(?:Watchdog|InfoInhibitor)$/;
const TURN = /(Available|Degraded) changed from (?:True|False) to (True|False)/g;
const TURNS: Record<string, string> = {
  'Available False': 'became unavailable',
  'Available True': 'became available',
  'Degraded True': 'became degraded',
  'Degraded False': 'stopped being degraded',
};

function nodeOf({ about, writer, object, site }: DumpRecord): string {
  const pod = writer.pod
    ? site.objects.find({ kind: 'Pod', namespace: writer.namespace ?? '', name: writer.pod })
    : object;
  return writer.node ?? (about?.kind === 'Node' ? about.name : textAt(pod?.value, 'spec', 'nodeName'));
}

function ofRecord(
  record: DumpRecord,
  time: number | undefined,
  kind: HappeningKind,
  subject: string,
  what: string,
  focus?: string,
): Happening[] {
  if (time === undefined || isYearless(time) || hasRelativeTimes(record)) return [];
  const { cluster, writer, about } = record;
  const namespace = writer.namespace ?? about?.namespace ?? '';
  return [
    {
      time,
      kind,
      cluster,
      namespace,
      node: nodeOf(record),
      subject,
      text: `${subject} ${what}`,
      quote: { record, focus },
    },
  ];
}

function turnsOf(record: DumpRecord): Happening[] {
  const { source, reason, about, type, status, text, firstSeen, lastSeen, object } = record;
  if (source === 'event' && reason === 'OperatorStatusChanged') {
    const subject = `ClusterOperator ${/clusteroperator\/([\w-]+)/.exec(text)?.[1] ?? about?.name}`;
    return [...text.matchAll(TURN)].flatMap(([said, which, to]) =>
      ofRecord(record, lastSeen, 'operator', subject, TURNS[`${which} ${to}`]!, said),
    );
  }
  if (source !== 'condition' || !about) return [];
  if (about.kind === 'Alert' && !ALWAYS_FIRING.test(about.name)) {
    const node = textAt(object?.value, 'metadata', 'labels', 'node');
    return ofRecord(record, firstSeen, 'alert', `Alert ${about.name}`, `(${reason}) became active`).map((one) => ({
      ...one,
      node,
    }));
  }
  const turn = /^(?:ClusterOperator|HostedCluster|MachineConfigPool)$/.test(about.kind) && TURNS[`${type} ${status}`];
  // A condition that was never bad is as old as its object.
  return turn && /unavailable|became degraded/.test(turn)
    ? ofRecord(record, firstSeen, 'operator', nameOf(about), turn)
    : [];
}

/** When operators failed and recovered, and when the alerts that still fire began. */
export function findTurns({ records }: Dump): Happening[] {
  return uniqBy(
    records.flatMap(turnsOf),
    ({ time, cluster, text }) => `${Math.floor(time / MINUTE)} ${cluster.name} ${text}`,
  );
}

/** The first occurrence of each frequent error. `harmless` are left out. */
export function findOnsets({ records }: Dump, harmless: ReadonlySet<DumpRecord>): Happening[] {
  const isError = ({ source, level }: DumpRecord): boolean =>
    source === 'event' ? level === 'warning' : level === 'error' || level === 'fatal';
  const writerOf = ({ source, writer: { namespace, pod, unit, node }, about, log }: DumpRecord): string => {
    if (source === 'event')
      return about ? nameOf(about.kind === 'Pod' ? { ...about, name: workloadOf(about.name) } : about) : 'An object';
    return pod ? `${namespace}/${workloadOf(pod)}` : [unit, node].filter(Boolean).join(' on ') || (log?.path ?? '');
  };
  const errors = records.filter(
    (record) => isError(record) && !record.foreign && !harmless.has(record) && record.firstSeen !== undefined,
  );
  const groups = groupBy(errors, (record) => `${record.cluster.name} ${writerOf(record)} ${templateOfRecord(record)}`);
  const counted = [...groups.values()].map((group) => ({ group, count: sumBy(group, (record) => record.count) }));
  const onsets = counted
    .sort((a, b) => b.count - a.count)
    .flatMap(({ group, count }) => {
      if (count < OFTEN) return [];
      const [first] = group.sort((a, b) => a.firstSeen! - b.firstSeen!);
      const span = duration(
        (group.reduce((last, { lastSeen = 0 }) => Math.max(last, lastSeen), first.firstSeen!) - first.firstSeen!) /
          1000,
      );
      const what = `began to report, ${figure(count)} times in ${span}: ${excerpt(errorOf(excerpt(first.message, 2000)), ERROR_LENGTH)}`;
      return ofRecord(first, first.firstSeen, 'error', writerOf(first), what);
    });
  // Errors that one writer begins in one minute are one event, for which the commonest stands.
  return uniqBy(onsets, ({ time, cluster, subject }) => `${Math.floor(time / MINUTE)} ${cluster.name} ${subject}`);
}

/** A spell of slowness is worth a line from this many operations on. */
const SPELL = { apply: 50, fsync: 1 };

function spellsOf(member: Member, kind: 'apply' | 'fsync'): { start: number; end: number; text: string }[] {
  const { times, durations } = slowOf(member, kind);
  const spells: { start: number; end: number; count: number; longest: number }[] = [];
  for (const index of [...times.keys()].filter((one) => times[one]! > 0).sort((a, b) => times[a]! - times[b]!)) {
    const [time, took, last] = [times[index]!, durations[index]!, spells.at(-1)];
    if (last && time - last.end <= QUIET)
      Object.assign(last, { end: time, count: last.count + 1, longest: Math.max(last.longest, took) });
    else spells.push({ start: time, end: time, count: 1, longest: took });
  }
  return spells
    .filter(({ count }) => count >= SPELL[kind])
    .map(({ start, end, count, longest }) => {
      const what = kind === 'fsync' ? amount(count, 'slow fsync') : `${figure(count)} slow applies`;
      return {
        start,
        end,
        text: `${member.name} logged ${what}${count > 1 ? ` in ${duration((end - start) / 1000)}` : ''}, of up to ${spellMilliseconds(longest)}`,
      };
    });
}

function etcdOf(cluster: Cluster, dump: Dump, logs: EtcdLogs): Happening[] {
  const members = membersOf(cluster, dump, logs);
  const placeOf = ({ name, namespace }: Member) => {
    const pod = (cluster.management ?? cluster).site?.objects.find({ kind: 'Pod', namespace, name });
    return {
      kind: 'etcd' as const,
      cluster,
      namespace,
      node: textAt(pod?.value, 'spec', 'nodeName'),
      subject: `Pod ${namespace}/${name}`,
    };
  };
  const elections = leaderChangesOf(members).flatMap(({ term, line, winner, seenBy, isHandover }) => {
    const member = winner ?? seenBy[0]!;
    const text = `${winner ? `${winner.name} became etcd's leader` : 'etcd changed its leader'} in term ${term}${isHandover ? ', by handover' : ''}`;
    return line.time ? { ...placeOf(member), time: line.time, text, quote: quoteOfLog(line, member) } : [];
  });
  const spells = members.flatMap((member) =>
    (['fsync', 'apply'] as const).flatMap((kind) => {
      const openers = member.logs.flatMap(({ slow }) => slow[kind].openers);
      return spellsOf(member, kind).flatMap(({ start, end, text }) => {
        const line = openers.find(({ time }) => time === start) ?? slowOf(member, kind).slowest;
        return line ? { ...placeOf(member), time: start, until: end, text, quote: quoteOfLog(line, member) } : [];
      });
    }),
  );
  return [...elections, ...spells];
}

/** Leader changes, and spells of slowness. */
export function findEtcdEvents(dump: Dump, logs: EtcdLogs): Happening[] {
  return dump.clusters.flatMap((cluster) => etcdOf(cluster, dump, logs));
}
