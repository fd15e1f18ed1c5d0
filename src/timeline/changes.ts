// Which changes a report shows: those before each cause, and a timeline around the first.
import type { Change, Finding } from '../diagnose/finding.ts';
import type { Cluster } from '../dump/model.ts';
import { areRelated, OPERATOR_NAMESPACE } from '../dump/place.ts';
import { isoTime, MINUTE } from '../dump/time.ts';
import type { Changed } from './happenings.ts';

/** The rarer and wider a kind of change, the likelier a trigger it is. */
const KINDS: Change['kind'][] = ['update', 'node', 'configuration', 'rollout', 'restart'];
const MOST = { forCause: 4, ofKindForCause: 2, ofKindInTimeline: 12 };
/** Changes this long before an onset are shown with it. */
const BEFORE_ONSET = 30 * MINUTE;
/** An onset is given to the second. */
const REST_OF_SECOND = 999;

function firstOfEachKind(changes: readonly Changed[], most: number): Changed[] {
  return KINDS.flatMap((kind) => changes.filter((one) => one.kind === kind).slice(0, most));
}

export function inOrder(changes: Iterable<Changed>): Change[] {
  return [...changes]
    .sort((a, b) => a.time - b.time)
    .map(({ time, kind, cluster, text }) => ({ time: isoTime(time) ?? '', kind, cluster: cluster.name, text }));
}

/** The pod's restart or the node's failure is the fault, not what came before it. */
function isTheFault({ kind, subject, text }: Changed, { subjects, evidence }: Finding): boolean {
  if (kind === 'node') return subjects.includes(subject) && text.endsWith('not ready');
  const pod = subject.replace(/^Pod /, '');
  // A pod's name starts with its workload's.
  const isOwn = (name: string): boolean => `${pod}-`.startsWith(`${name.replace(/^\S+ /, '')}-`);
  return kind === 'restart' && (subjects.some(isOwn) || evidence.some(({ source }) => source.includes(pod)));
}

/**
 * What changed shortly before a finding's onset: anything cluster-wide, and what is local to its namespaces.
 * `changes` are the newest first.
 */
export function changesBefore(finding: Finding, changes: readonly Changed[], clusters: readonly Cluster[]): Changed[] {
  const { firstSeen, namespaces } = finding;
  const cluster = clusters.find(({ name }) => name === finding.cluster);
  if (!firstSeen || !cluster) return [];
  const onset = Date.parse(firstSeen);
  const isNear = ({ kind, namespace }: Changed): boolean =>
    kind === 'update' || namespace === '' || namespace === OPERATOR_NAMESPACE || namespaces.includes(namespace);
  const before = changes.filter(
    (one) =>
      one.time <= onset + REST_OF_SECOND &&
      one.time >= onset - BEFORE_ONSET &&
      areRelated(one.cluster, cluster) &&
      isNear(one) &&
      !one.text.endsWith(' became ready') &&
      !isTheFault(one, finding),
  );
  return firstOfEachKind(before, MOST.ofKindForCause).slice(0, MOST.forCause);
}

/** Of each kind, the changes nearest the onset; without one, the newest. What came after counts as twice as far. */
export function changesAround(onset: string | null | undefined, changes: readonly Changed[]): Changed[] {
  const middle = onset ? Date.parse(onset) + REST_OF_SECOND : undefined;
  const distanceOf = ({ time }: Changed): number =>
    middle === undefined ? -time : time <= middle ? middle - time : 2 * (time - middle);
  return firstOfEachKind(
    changes.toSorted((a, b) => distanceOf(a) - distanceOf(b)),
    MOST.ofKindInTimeline,
  );
}
