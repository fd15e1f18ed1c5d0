// etcd's logs, gathered by member.
import { compareText, groupBy } from '../collections.ts';
import type { Evidence } from '../diagnose/finding.ts';
import type { Cluster, Dump } from '../dump/model.ts';
import { MINUTE } from '../dump/time.ts';
import { quoteLine } from './check.ts';
import type { Election, EtcdLog, EtcdLogs, LogLine, Slow, SlowKind } from './read/etcd-log.ts';

export interface Member {
  /** Its pod's name, or a lone log's path. */
  name: string;
  namespace: string;
  logs: EtcdLog[];
}

export interface SlowFigures extends Omit<Slow, 'openers'> {
  median: number;
  /** Undefined when no line has a time. */
  worstMinute: { start: number; count: number } | undefined;
}

export interface LeaderChange {
  term: number;
  line: Election;
  /** The members that logged it. */
  seenBy: Member[];
  winner: Member | undefined;
  isHandover: boolean;
}

const saysAnything = ({ slow, elections, quota, size }: EtcdLog): boolean =>
  Boolean(elections.length > 0 || quota || size || Object.values(slow).some(({ slowest }) => slowest));

/** Starts from `dump.logs`, which has already dropped duplicate copies of a log. */
export function membersOf(cluster: Cluster, dump: Dump, { byPath }: EtcdLogs): Member[] {
  const own = dump.logs.flatMap(({ path, writer, unknownLayout, ...place }) => {
    const log = place.cluster === cluster && byPath.get(path);
    const isEtcd = log && (unknownLayout ? saysAnything(log) : writer.container === 'etcd' || saysAnything(log));
    return isEtcd ? { name: writer.pod ?? path, namespace: writer.namespace ?? '', log } : [];
  });
  return [...groupBy(own, ({ name }) => name)]
    .map(([name, group]) => ({ name, namespace: group[0].namespace, logs: [...new Set(group.map(({ log }) => log))] }))
    .sort((a, b) => compareText(a.name, b.name));
}

export function slowOf({ logs }: Member, kind: SlowKind): SlowFigures {
  const all = logs.map(({ slow }) => slow[kind]);
  const [durations, times] = [all.flatMap((one) => one.durations), all.flatMap((one) => one.times)];
  const sorted = Float64Array.from(durations).sort();
  const middle = (sorted.length - 1) / 2;
  const minutes = groupBy(times.filter(Number.isFinite), (time) => time - (time % MINUTE));
  return {
    durations,
    times,
    slowest: all.flatMap(({ slowest }) => slowest ?? []).sort((a, b) => b.took - a.took)[0],
    median: ((sorted[Math.floor(middle)] ?? 0) + (sorted[Math.ceil(middle)] ?? 0)) / 2,
    worstMinute: [...minutes]
      .map(([start, { length: count }]) => ({ start, count }))
      .sort((a, b) => b.count - a.count || b.start - a.start)[0],
  };
}

/** One for each term that a member saw begin. A member that starts only learns who leads, which is no change. */
export function leaderChangesOf(members: readonly Member[]): LeaderChange[] {
  const signs = members.flatMap((member) =>
    member.logs.flatMap(({ elections }) => elections.map((line) => ({ member, line }))),
  );
  return [...groupBy(signs, ({ line }) => line.term)]
    .map(([term, group]) => {
      const won = group.find(({ line }) => line.sign === 'won');
      return {
        term,
        line: (won ?? group[0]).line,
        seenBy: [...new Set(group.map(({ member }) => member))],
        winner: won?.member,
        isHandover: group.some(({ line }) => line.sign === 'handover'),
      };
    })
    .sort((a, b) => a.term - b.term);
}

export function quoteOfLog({ path, line, text }: LogLine, { name }: Member): Evidence {
  const focus = /"msg": ?"[^"]*"(?:, ?"took": ?"[^"]*")?/.exec(text)?.[0];
  return quoteLine(path, line, text, name === path ? 'Text' : `Log of ${name}, container etcd`, focus);
}

export function spellMilliseconds(took: number): string {
  return took < 999.5 ? `${Math.round(took)} ms` : `${(took / 1000).toFixed(1)} s`;
}
