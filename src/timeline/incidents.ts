// Joins what happened to one node into incidents.
import { uniqBy } from 'es-toolkit';
import { shortList } from '../checks/check.ts';
import { groupBy, type NonEmpty } from '../collections.ts';
import { listAt, textAt, timeAt } from '../dump/json.ts';
import type { Cluster, Dump, DumpObject, DumpRecord } from '../dump/model.ts';
import { isoTime, isYearless, MINUTE } from '../dump/time.ts';
import type { Quote } from '../match/quote.ts';
import { duration } from '../dump/quantities.ts';
import { conditionOf } from '../signature/functions.ts';
import { evidenceFor } from './happening.ts';
import { NODE_EVENTS, timesOf } from './happenings.ts';
import type { Incident } from './incident.ts';

interface Step {
  time: number;
  /** An event's reason, or the one that would say the same. */
  reason: string;
  cluster: Cluster;
  node: string;
  quote: Quote;
}

export interface NodeIncident {
  cluster: Cluster;
  node: string;
  start: number;
  end: number;
  isOver: boolean;
  /** Nobody asked for it. */
  isSerious: boolean;
  describe(): Incident;
}

/** Steps further apart belong to different incidents, unless the node was down between them. */
const GAP = 20 * MINUTE;
/** A new node reboots into its configuration, and is not ready until its network is. */
const FIRST_BOOT = 15 * MINUTE;
/** A kubelet that restarts is not ready for some seconds. */
const BLIP = MINUTE;
const MOST_STEPS = 12;
const OUT_OF_MEMORY = ['SystemOOM', 'OOMKilling'];
const PRESSURE = ['NodeHasInsufficientMemory', 'NodeHasDiskPressure', 'NodeHasInsufficientPID', 'EvictionThresholdMet'];
/** A container that reaches its own limit is no trouble for the node. */
const OF_ONE_CONTAINER = /Memory cgroup out of memory/;

function stepsOf(record: DumpRecord): Step[] {
  const { source, about, writer, text, cluster } = record;
  const isKill = source === 'log' && !writer.pod && text.includes('Out of memory: Kill');
  const node = isKill ? writer.node : source === 'event' && about?.kind === 'Node' && about.name;
  const reason = isKill ? 'SystemOOM' : record.reason;
  if (!node || !NODE_EVENTS.has(reason) || OF_ONE_CONTAINER.test(text)) return [];
  return timesOf(record).flatMap((time) =>
    isYearless(time) ? [] : { time, reason, cluster, node, quote: { record } },
  );
}

/** The event may be lost, but the condition keeps the time of the last return. */
function lastReturn(object: DumpObject | undefined, { cluster, node }: Step): Step[] {
  const conditions = listAt(object?.value, 'status', 'conditions');
  const index = conditions.findIndex((one) => textAt(one, 'type') === 'Ready' && textAt(one, 'status') === 'True');
  const time = timeAt(conditions[index], 'lastTransitionTime');
  const field = ['status', 'conditions', index, 'lastTransitionTime'];
  return object && time ? [{ time, reason: 'NodeReady', cluster, node, quote: { object, field } }] : [];
}

function episodesOf(steps: readonly Step[]): NonEmpty<Step>[] {
  const episodes: NonEmpty<Step>[] = [];
  let isDown = false;
  for (const step of steps) {
    const current = episodes.at(-1);
    if (current && (isDown || step.time - current.at(-1)!.time <= GAP)) current.push(step);
    else episodes.push([step]);
    if (step.reason === 'NodeNotReady' || step.reason === 'NodeReady') isDown = step.reason === 'NodeNotReady';
  }
  return episodes;
}

function incidentOf(steps: NonEmpty<Step>, object: DumpObject | undefined): NodeIncident[] {
  const { cluster, node, time: start } = steps[0];
  const find = (...reasons: string[]): Step | undefined => steps.find(({ reason }) => reasons.includes(reason));
  const [memory, pressure, rebooted] = [find(...OUT_OF_MEMORY), find(...PRESSURE), find('Rebooted')];
  if (!(memory ?? pressure ?? rebooted ?? find('NodeNotReady'))) return [];

  const outages: number[] = [];
  let downSince: number | undefined;
  for (const { reason, time } of steps) {
    if (reason === 'NodeNotReady') downSince ??= time;
    if (reason !== 'NodeReady' || downSince === undefined) continue;
    outages.push(time - downSince);
    downSince = undefined;
  }
  const downtime = outages.reduce((sum, one) => sum + one, 0);
  const failure = find('NodeNotReady', 'Rebooted');
  const before = (...reasons: string[]): boolean => (find(...reasons)?.time ?? Infinity) <= (failure?.time ?? 0);
  const [isAsked, isPrepared] = [before('Reboot', 'Drain'), before('NodeNotSchedulable')];
  const hasLeft = find('RemovingNode', 'DeletingNode') !== undefined;
  const end = steps.at(-1)!.time;
  const isNew = end - (timeAt(object?.value, 'metadata', 'creationTimestamp') ?? -Infinity) < FIRST_BOOT;
  const isUnderPressure = ['Memory', 'Disk', 'PID'].some(
    (what) => conditionOf(object?.value ?? null, `${what}Pressure`).status === 'True',
  );
  const isUnplanned = !isAsked && !isPrepared && !hasLeft && !isNew;
  if (!(memory ?? pressure ?? rebooted) && downSince === undefined && downtime < BLIP) return [];

  const times = outages.length > 1 ? ` ${outages.length} times, in all` : '';
  const course = [
    memory && 'ran out of memory',
    pressure && NODE_EVENTS.get(pressure.reason),
    outages.length > 0 && `was not ready${times} for ${duration(downtime / 1000)}`,
    rebooted && 'rebooted',
    downSince !== undefined && (hasLeft ? 'left the cluster' : 'became not ready, and has not come back'),
  ].filter((part) => typeof part === 'string');
  const victim =
    memory &&
    'record' in memory.quote &&
    /victim process: ([\w.-]+)|Kill(?:ed)? process \d+ \(([\w.-]+)/.exec(memory.quote.record.text);
  const asker = isAsked
    ? 'The machine-config daemon asked for the reboot.'
    : `No event shows that the machine-config daemon asked for the reboot${isPrepared ? ', but the node was cordoned first' : ''}.`;
  const describe = (): Incident => ({
    title: `Node ${node} ${shortList(course, course.length)}`,
    detail: [victim && `The kernel killed ${victim[1] ?? victim[2]}.`, rebooted && asker].filter(Boolean).join(' '),
    cluster: cluster.name,
    subject: `Node ${node}`,
    firstSeen: isoTime(start) ?? '',
    lastSeen: isoTime(end) ?? '',
    steps: telling(steps).flatMap(({ time, reason, quote }) => {
      const evidence = evidenceFor(quote);
      return evidence ? { time: isoTime(time) ?? '', text: `It ${NODE_EVENTS.get(reason)}`, evidence } : [];
    }),
  });
  const isSerious = Boolean(memory ?? pressure) || isUnplanned;
  return [
    {
      cluster,
      node,
      start,
      end,
      isOver: downSince === undefined && !(pressure && isUnderPressure),
      isSerious,
      describe,
    },
  ];
}

/** Of a long incident, the first and the last step of each sort. */
function telling(steps: readonly Step[]): Step[] {
  const ends = new Set(
    [...groupBy(steps, ({ reason }) => reason).values()].flatMap((alike) => [alike[0], alike.at(-1)]),
  );
  return steps.filter((step) => steps.length <= MOST_STEPS || ends.has(step));
}

/** The newest first. */
export function findIncidents({ records }: Dump): NodeIncident[] {
  const byNode = groupBy(records.flatMap(stepsOf), ({ cluster, node }) => `${cluster.name}/${node}`);
  return [...byNode.values()]
    .flatMap((steps) => {
      const [object] = steps[0].cluster.site?.objects.named('Node', steps[0].node) ?? [];
      // The kubelet and the node controller both tell of one change.
      const distinct = uniqBy(
        [...steps, ...lastReturn(object, steps[0])],
        ({ time, reason }) => `${reason} ${Math.floor(time / MINUTE)}`,
      );
      return episodesOf(distinct.sort((a, b) => a.time - b.time)).flatMap((episode) => incidentOf(episode, object));
    })
    .sort((a, b) => b.start - a.start);
}
