import { containersOf } from '../../cluster/health/pods.ts';
import { holdsRelease } from '../../cluster/relations.ts';
import { compareText, distinctBy } from '../../dump/grouping.ts';
import { at, listAt, numberAt, textAt, timeAt } from '../../dump/json.ts';
import type { Cluster, Dump, DumpObject, DumpRecord } from '../../dump/model.ts';
import { areRelated, nameOf, OPERATOR_NAMESPACE } from '../../dump/place.ts';
import { isoTime, MINUTE } from '../../dump/time.ts';
import { conditionOf } from '../../signature/functions.ts';
import type { Change, Finding } from '../finding.ts';

export interface Happening {
  time: number;
  kind: Change['kind'];
  cluster: Cluster;
  namespace: string;
  text: string;
}

/** The rarer and wider a kind of change, the likelier a trigger it is. */
const KINDS: Change['kind'][] = ['update', 'node', 'configuration', 'rollout', 'restart'];
const MOST = { forCause: 4, ofKindForCause: 2, ofKindInTimeline: 12 };
/** Changes this long before an onset are shown with it. */
const BEFORE_ONSET = 30 * MINUTE;
/** An onset is given to the second. */
const REST_OF_SECOND = 999;

/** By the event's reason. */
const EVENTS = new Map(
  Object.entries<[Change['kind'], string]>({
    Rebooted: ['node', 'rebooted'],
    RemovingNode: ['node', 'left the cluster'],
    DeletingNode: ['node', 'left the cluster'],
    ObservedConfigChanged: ['configuration', 'took up a new configuration'],
    RenderedConfigGenerated: ['configuration', 'rendered a new machine configuration'],
    RevisionTriggered: ['rollout', 'started a new revision'],
    ScalingReplicaSet: ['rollout', 'rolled out new pods'],
  }),
);

/** What changed in the clusters, the newest first. */
export function findHappenings({ objects, records }: Dump): Happening[] {
  const all = [...objects.flatMap(happeningsOf), ...records.flatMap(happeningOfEvent)];
  return distinctBy(
    all.sort((a, b) => b.time - a.time || compareText(a.text, b.text)),
    ({ time, text }) => `${Math.floor(time / MINUTE)} ${text}`,
  );
}

function happeningsOf(object: DumpObject): Happening[] {
  const { value, kind, cluster, namespace } = object;
  const happening = (time: number | undefined, what: Change['kind'], text: string): Happening[] =>
    time === undefined ? [] : [{ time, kind: what, cluster, namespace, text }];
  if (kind === 'Node')
    return happening(timeAt(value, 'metadata', 'creationTimestamp'), 'node', `${nameOf(object)} joined`);
  if (holdsRelease(object)) {
    return listAt(at(value, 'status', 'version') ?? at(value, 'status'), 'history').flatMap((entry, index, history) =>
      happening(
        timeAt(entry, 'startedTime'),
        'update',
        `The ${index === history.length - 1 ? 'install of' : 'update to'} ${textAt(entry, 'version')} began`,
      ),
    );
  }
  if (kind === 'NodePool') {
    const updating = ['UpdatingVersion', 'UpdatingConfig']
      .map((type) => conditionOf(value, type))
      .find(({ status }) => status === 'True');
    return happening(timeAt(updating, 'lastTransitionTime'), 'rollout', `${nameOf(object)} began to roll out`);
  }
  return containersOf(kind === 'Pod' ? value : null).flatMap((container) => {
    const text = `${nameOf(object)} restarted its container ${textAt(container, 'name')}`;
    return numberAt(container, 'restartCount')
      ? happening(timeAt(container, 'lastState', 'terminated', 'finishedAt'), 'restart', text)
      : [];
  });
}

function happeningOfEvent({ source, reason, about, text, lastSeen: time, cluster, relative }: DumpRecord): Happening[] {
  if (source !== 'event' || !about || time === undefined || relative) return [];
  if (reason === 'ScalingReplicaSet' && !text.startsWith('Scaled up')) return [];
  const [kind, what] = EVENTS.get(reason) ?? [];
  return kind ? [{ time, kind, cluster, namespace: about.namespace, text: `${nameOf(about)} ${what}` }] : [];
}

function asChange({ time, kind, cluster, text }: Happening): Change {
  return { time: isoTime(time) ?? '', kind, cluster: cluster.name, text };
}

function firstOfEachKind(happenings: readonly Happening[], most: number): Happening[] {
  return KINDS.flatMap((kind) => happenings.filter((one) => one.kind === kind).slice(0, most));
}

function inOrder(happenings: readonly Happening[]): Change[] {
  return happenings.toSorted((a, b) => a.time - b.time).map(asChange);
}

/** What changed shortly before a finding's onset: anything cluster-wide, and what is local to its namespaces. */
export function changesBefore(
  { firstSeen, namespaces, cluster: name }: Finding,
  happenings: readonly Happening[],
  clusters: readonly Cluster[],
): Change[] {
  const cluster = clusters.find((one) => one.name === name);
  if (!firstSeen || !cluster) return [];
  const onset = Date.parse(firstSeen);
  const isNear = ({ kind, namespace }: Happening): boolean =>
    kind === 'update' ||
    kind === 'node' ||
    namespace === '' ||
    namespace === OPERATOR_NAMESPACE ||
    namespaces.includes(namespace);
  const before = happenings.filter(
    (one) =>
      one.time <= onset + REST_OF_SECOND &&
      one.time >= onset - BEFORE_ONSET &&
      areRelated(one.cluster, cluster) &&
      isNear(one),
  );
  return inOrder(firstOfEachKind(before, MOST.ofKindForCause).slice(0, MOST.forCause));
}

/** The newest changes of each kind. */
export function latestChanges(happenings: readonly Happening[]): Change[] {
  return inOrder(firstOfEachKind(happenings, MOST.ofKindInTimeline));
}
