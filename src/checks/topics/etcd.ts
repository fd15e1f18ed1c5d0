import { siteOfPath } from '../../dump/collect/tap.ts';
import { listAt, textAt } from '../../dump/json.ts';
import type { DumpObject } from '../../dump/model.ts';
import { amount, figure, moment, size } from '../../dump/quantities.ts';
import { DAY, HOUR, isoTime, MINUTE } from '../../dump/time.ts';
import { shellWord } from '../../mask/shell.ts';
import { conditionOf, envOf } from '../../signature/functions.ts';
import {
  notCollected,
  objectsOf,
  percent,
  quoteCondition,
  quoteLine,
  releaseOf,
  shortList,
  type Check,
  type CheckContext,
} from '../check.ts';
import { leaderChangesOf, membersOf, quoteOfLog, slowOf, spellMilliseconds } from '../etcd-members.ts';
import type { Member, SlowFigures } from '../etcd-members.ts';
import type { SlowKind } from '../read/etcd-log.ts';
import type { CheckStatus } from '../result.ts';

/** What OpenShift and HyperShift both set. */
const USUAL_QUOTA = 8 * 2 ** 30;
const OF_QUOTA = { warning: 0.75, failed: 0.85 };
/** The etcd operator defragments at this share of unused space. Fewer unused bytes are not worth reporting. */
const UNUSED = { share: 0.45, bytes: 500e6 };
const ELECTIONS_AN_HOUR = 3;

const namespaceOf = ({ cluster }: CheckContext): string => cluster.controlPlaneNamespace || 'openshift-etcd';
const membersIn = ({ cluster, state, readings }: CheckContext): Member[] =>
  membersOf(cluster, state.dump, readings.etcdLogs);
const inspect = (context: CheckContext): string => `oc adm inspect ns/${shellWord(namespaceOf(context), 'namespace')}`;

function podsOf(context: CheckContext): DumpObject[] {
  const { cluster } = context;
  const objects = (cluster.management ?? cluster).site?.objects.inNamespace(namespaceOf(context)) ?? [];
  const runsEtcd = ({ value }: DumpObject): boolean =>
    listAt(value, 'spec', 'containers').some((container) => textAt(container, 'name') === 'etcd');
  return objects.filter((object) => object.kind === 'Pod' && runsEtcd(object));
}

/** Each member's database: from `etcdctl`, or else from the last compaction in its log. */
function databasesOf(context: CheckContext) {
  const { cluster, state, readings } = context;
  const members = membersIn(context);
  const quota =
    Number(podsOf(context).map(({ value }) => envOf(value, 'ETCD_QUOTA_BACKEND_BYTES'))[0]) ||
    members.flatMap(({ logs }) => logs.flatMap((log) => log.quota ?? [])).at(-1);
  const asked = readings.etcdStatus.find((root) => siteOfPath(state.dump, root)?.cluster === cluster);
  const stated = asked.members.map((member) => ({
    ...member,
    name: `${member.name}${member.isLeader ? ' (leader)' : ''}`,
    quota: member.quota ?? quota ?? USUAL_QUOTA,
    evidence: quoteLine(member.path, member.line, member.quote, `etcd member ${member.name}`),
  }));
  const logged = members.flatMap((member) => {
    const [last] = member.logs.flatMap((log) => log.size ?? []).sort((a, b) => (b.time ?? 0) - (a.time ?? 0));
    return last ? { ...last, name: member.name, quota: quota ?? USUAL_QUOTA, evidence: quoteOfLog(last, member) } : [];
  });
  const databases = (stated.length > 0 ? stated : logged).toSorted((a, b) => b.bytes - a.bytes);
  return { databases, objects: asked.objects, isQuotaKnown: Boolean(quota ?? asked.members[0]?.quota) };
}

const health: Check = {
  id: 'etcd-members',
  topic: 'etcd',
  name: 'Health of the etcd members',
  needsAll: 'Pod',
  run(context) {
    const pods = podsOf(context);
    const probes = objectsOf(context.cluster, 'EtcdMember');
    if (pods.length + probes.length === 0) return notCollected("etcd's pods", inspect(context));
    const faults = [
      ...probes.map((object) => ({ object, type: textAt(object.value, 'status', 'conditions', 0, 'type') })),
      ...pods.map((object) => ({ object, type: 'Ready' })),
    ].filter(({ object, type }) => conditionOf(object.value, type).status !== 'True');
    if (faults.length === 0) {
      const asked = probes.length > 0 ? ' and answer, with no alarm' : '';
      const count = pods.length || probes.length;
      return {
        status: 'passed',
        title: count === 1 ? 'The only etcd member is ready' : `All ${count} etcd members are ready${asked}`,
      };
    }
    return {
      status: 'failed',
      title: `etcd reports a fault for ${shortList(faults.map(({ object }) => object.name))}`,
      items: faults.map(({ object, type }) => {
        const condition = conditionOf(object.value, type);
        const why = [textAt(condition, 'reason'), textAt(condition, 'message')].filter(Boolean).join(': ');
        return `${object.name}: ${why || 'not ready'}`;
      }),
      remedy: 'Run `analyze` on this dump for the cause. Restart no other member until this one is back.',
      quotes: faults.map(({ object, type }) => quoteCondition(object, type)),
    };
  },
};

const DEFRAGMENT =
  'Take a backup, and check that every member is healthy: a member does not answer while it is defragmented.\nDefragment one member at a time, the leader last, from a shell in its pod: `env -u ETCDCTL_ENDPOINTS etcdctl --command-timeout=30s --endpoints=https://localhost:2379 defrag`';

const databaseSize: Check = {
  id: 'etcd-database-size',
  topic: 'etcd',
  name: 'Size of the etcd database',
  inReport: true,
  run(context) {
    const { databases, objects, isQuotaKnown } = databasesOf(context);
    const [largest] = databases;
    if (!largest) return notCollected("etcd's status, and a compaction in its logs", 'oc adm must-gather');
    const share = largest.bytes / largest.quota;
    const fragmented = databases.find(
      ({ bytes, inUse = bytes }) => bytes - inUse >= Math.max(UNUSED.bytes, bytes * UNUSED.share),
    );
    const status = share >= OF_QUOTA.failed ? 'failed' : share >= OF_QUOTA.warning || fragmented ? 'warning' : 'passed';
    const { bytes, inUse, quota } = share >= OF_QUOTA.warning ? largest : (fragmented ?? largest);
    const use = inUse === undefined ? '' : `, with ${size(inUse)} in use`;
    const most = objects.slice(0, 5).map(([kind, count]) => `${figure(count)} ${kind}`);
    return {
      status,
      title: `The etcd database is ${size(bytes)}, ${percent(bytes, quota)} of its quota${use}${fragmented ? ': it is fragmented' : ''}`,
      items: databases.map(({ name, bytes: total, inUse: used, quota: limit }) => {
        const unused = used === undefined ? '' : `, ${size(used)} in use (${percent(total - used, total)} unused)`;
        return `${name}: ${size(total)} of ${size(limit)}${unused}`;
      }),
      note: [
        share >= OF_QUOTA.warning && 'At the quota etcd refuses every write.',
        !isQuotaKnown && 'The dump does not give the quota; this is the usual one.',
        most.length > 0 && `Most keys: ${most.join(', ')}.`,
      ]
        .filter(Boolean)
        .join(' '),
      remedy: fragmented
        ? DEFRAGMENT
        : `Find what fills it, and have its owner remove what is not needed: \`oc get --raw /metrics | grep apiserver_storage_objects\`\n${DEFRAGMENT}`,
      quotes: databases.map(({ evidence }) => evidence),
    };
  },
};

interface SlowCheck {
  id: string;
  kind: SlowKind;
  noun: string;
  plural: string;
  /** `recent` are the minutes and durations of the last day. */
  judge: (figures: SlowFigures, recent: { minute: number; took: number }[]) => CheckStatus;
  remedy: string;
}

const DISK =
  'Measure the disk: `histogram_quantile(0.99, rate(etcd_disk_wal_fsync_duration_seconds_bucket[5m]))` in Prometheus should stay under 0.01.\nGive etcd a faster disk, or one that nothing else writes to.';

const SLOW_CHECKS: SlowCheck[] = [
  {
    id: 'etcd-slow-fsyncs',
    kind: 'fsync',
    noun: 'slow fsync',
    plural: 'slow fsyncs',
    judge: ({ durations, slowest }, recent) =>
      recent.length >= 10 ? 'failed' : durations.length >= 3 || (slowest?.took ?? 0) >= 5000 ? 'warning' : 'passed',
    remedy: DISK,
  },
  {
    id: 'etcd-slow-applies',
    kind: 'apply',
    noun: 'slow apply',
    plural: 'slow applies',
    judge({ durations, worstMinute }, recent) {
      const badMinutes = new Set(recent.filter(({ took }) => took >= 1000).map(({ minute }) => minute));
      if (badMinutes.size >= 10) return 'failed';
      return (worstMinute?.count ?? 0) >= 100 || durations.filter((took) => took >= 1000).length >= 10
        ? 'warning'
        : 'passed';
    },
    remedy: `A single burst often goes with a restart or a rollout: see \`analyze timeline <dump> --around <time>\`\nIf they recur, look for a busy caller with \`analyze check <dump> api\`, and then at the disk.`,
  },
  {
    id: 'etcd-late-heartbeats',
    kind: 'heartbeat',
    noun: 'late heartbeat',
    plural: 'late heartbeats',
    judge: (_, recent) => (recent.length >= 10 ? 'warning' : 'passed'),
    remedy: `Check the leader's node for CPU starvation: \`oc adm top nodes\`\n${DISK}`,
  },
];

function slowCheck({ id, kind, noun, plural, judge, remedy }: SlowCheck): Check {
  const counted = (count: number): string => `${figure(count)} ${count === 1 ? noun : plural}`;
  const run: Check['run'] = (context) => {
    const { now, capturedAt } = context.state.dump;
    const rows = membersIn(context).map((member) => {
      const figures = slowOf(member, kind);
      const recent = figures.times.flatMap((time, index) =>
        now - time > DAY ? [] : { minute: Math.floor(time / MINUTE), took: figures.durations[index]! },
      );
      return { member, ...figures, count: figures.durations.length, status: judge(figures, recent) };
    });
    const ranked = rows.toSorted((a, b) => b.count - a.count);
    const worst = ['failed', 'warning', 'passed'].flatMap((status) => ranked.filter((row) => row.status === status))[0];
    if (!worst) return notCollected("etcd's logs", inspect(context));
    if (!worst.slowest)
      return { status: 'passed', title: `No ${noun} in the logs of ${amount(rows.length, 'member')}` };
    const when = (start: number): string => moment(isoTime(start) ?? '', isoTime(capturedAt));
    const only = worst.status === 'passed' ? 'Too few to matter: ' : '';
    return {
      status: worst.status,
      title: `${only}${worst.member.name} logged ${counted(worst.count)}, of up to ${spellMilliseconds(worst.slowest.took)}`,
      items: ranked.map(({ member, count, median, slowest, worstMinute }) => {
        if (!slowest) return `${member.name}: none`;
        const busiest =
          worstMinute &&
          (worstMinute.count > 1 || count === 1
            ? `worst minute ${when(worstMinute.start)} with ${figure(worstMinute.count)}`
            : `no two in one minute, the last at ${when(worstMinute.start)}`);
        const minute = busiest ? `, ${busiest}` : '';
        return `${member.name}: ${figure(count)}, median ${spellMilliseconds(median)}, maximum ${spellMilliseconds(slowest.took)}${minute}`;
      }),
      remedy: remedy.replace('<time>', isoTime(worst.worstMinute?.start) ?? '<time>'),
      quotes: ranked.flatMap(({ slowest, member }) => (slowest ? quoteOfLog(slowest, member) : [])),
    };
  };
  return { id, topic: 'etcd', name: `etcd's ${plural}`, inReport: true, run };
}

const leaderChanges: Check = {
  id: 'etcd-leader-changes',
  topic: 'etcd',
  name: "etcd's leader changes",
  inReport: true,
  run(context) {
    const members = membersIn(context);
    if (members.length === 0) return notCollected("etcd's logs", inspect(context));
    const changes = leaderChangesOf(members);
    if (changes.length === 0)
      return { status: 'passed', title: `No leader change in the logs of ${amount(members.length, 'member')}` };
    // Leader changes are normal during an install, when members join and leave.
    const born = Date.parse(textAt(releaseOf(context.cluster)?.object.value, 'metadata', 'creationTimestamp'));
    const forced = changes.filter(({ isHandover, line }) => !isHandover && !((line.time ?? 0) - born < HOUR));
    const times = forced.flatMap(({ line }) => line.time ?? []);
    const isUnsteady = times.some((time, index) => (times[index + ELECTIONS_AN_HOUR - 1] ?? Infinity) - time <= HOUR);
    const handovers = changes.filter(({ isHandover }) => isHandover).length;
    return {
      status: isUnsteady ? 'warning' : 'passed',
      title: `etcd's logs show ${amount(changes.length, 'leader change')}, ${handovers || 'none'} of them handed over on purpose`,
      items: members.map((member) => {
        const [saw, won] = [
          changes.filter(({ seenBy }) => seenBy.includes(member)),
          changes.filter(({ winner }) => winner === member),
        ];
        return `${member.name}: saw ${saw.length}, won ${won.length}`;
      }),
      remedy: `See what else happened then: \`analyze timeline <dump>\`\nCheck the network between the members.\n${DISK}`,
      quotes: (isUnsteady ? forced : changes)
        .toReversed()
        .map(({ line, winner, seenBy }) => quoteOfLog(line, winner ?? seenBy[0]!)),
    };
  },
};

export const ETCD_CHECKS: Check[] = [health, databaseSize, ...SLOW_CHECKS.map(slowCheck), leaderChanges];
