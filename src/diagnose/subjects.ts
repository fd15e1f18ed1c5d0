// Finds the object that a record concerns. Coverage is decided here, for each subject by itself.
import weakMemoize from '@emotion/weak-memoize';
import { isUnhealthy } from '../cluster/health/health.ts';
import { containersOf } from '../cluster/health/pods.ts';
import * as related from '../cluster/relations.ts';
import { objectNamedBy, type ClusterState } from '../cluster/state.ts';
import { workloadOf } from '../dump/generated-names.ts';
import { at, textAt } from '../dump/json.ts';
import type { Cluster, DumpObject, DumpRecord, Site } from '../dump/model.ts';
import { OPERATOR_NAMESPACE, zoneOf } from '../dump/place.ts';
import type { Match } from '../match/match.ts';
import type { Subject } from './candidate.ts';

type Objects = readonly (DumpObject | undefined)[];

const GONE: Subject = { health: 'gone', tie: 'names' };

export function subjectOfMatch({ record, object }: Match, state: ClusterState): Subject {
  if (record && (!object || object === record.object)) return subjectOf(record, state);
  if (!object) return { health: 'unknown', tie: 'nearby' };
  const own = subjectOfObject(object, state);
  // A ConfigMap or a template has no health of its own, so its hosted cluster's stands in.
  const { hostedCluster } = object.cluster;
  return own.health === 'unknown' && hostedCluster ? { ...subjectOfObject(hostedCluster, state), tie: 'nearby' } : own;
}

function subjectOfObject(named: DumpObject, state: ClusterState): Subject {
  const object = named.kind === 'HostedControlPlane' ? (named.cluster.hostedCluster ?? named) : named;
  const health = state.healthOf(object);
  const pool =
    object.kind === 'HostedCluster' && !isUnhealthy(health) && worstOf(related.nodePoolsOf(object.cluster), state);
  return pool || { object, health: health.status, tie: 'names' };
}

function worstOf(objects: Objects, state: ClusterState): Subject | undefined {
  for (const health of ['degraded', 'progressing'] as const) {
    const object = objects.find((one) => state.healthOf(one).status === health);
    if (object) return { object, health, tie: 'nearby' };
  }
  return undefined;
}

const subjectsIn = weakMemoize<ClusterState, Map<DumpRecord, Subject>>(() => new Map());

export function subjectOf(record: DumpRecord, state: ClusterState): Subject {
  const known = subjectsIn(state);
  const subject = known.get(record) ?? findSubject(record, state);
  known.set(record, subject);
  return subject;
}

function findSubject(record: DumpRecord, state: ClusterState): Subject {
  const { source, site, writer, log } = record;
  if (record.foreign) return GONE;
  const named = objectNamedBy(record);
  const direct = named && subjectOfObject(named, state);
  if (direct && isUnhealthy(state.healthOf(direct.object))) return direct;
  const pod =
    log && writer.pod
      ? site.objects.find({ kind: 'Pod', namespace: writer.namespace ?? '', name: writer.pod })
      : undefined;
  const podHealth = state.healthOf(pod);
  if (pod && isUnhealthy(podHealth))
    return { object: pod, health: podHealth.status, tie: isOfReadySidecar(record, pod) ? 'nearby' : 'wrote' };

  // Operators post events on their own Deployment, which is healthy. Other healthy objects settle the matter.
  const isOperatorEvent = source === 'event' && named === record.object && named?.kind === 'Deployment';
  if (direct?.health === 'healthy' && !isOperatorEvent) return direct;
  if (!named && isGone(record)) return GONE;
  const owner = named && related.ownerOf(named);
  if (owner && isUnhealthy(state.healthOf(owner))) return subjectOfObject(owner, state);

  // The state of a kind that is not understood is its own affair, unless its operator sums it up.
  const isOwnAffair = source === 'condition' && named && !related.repeatsItsOperator(named);
  const nearby = isOwnAffair ? [] : nearbyOf(record, pod);
  const unwell = worstOf(nearby, state);
  if (unwell) return unwell;
  const witnesses = [named, pod, ...nearby, ...standInsFor(record)].filter(
    (one) => state.healthOf(one).status !== 'unknown',
  );
  // A row or a description shows that a pod runs, not that its work succeeds.
  const object = witnesses.find((one) => !log || !one?.partial);
  if (object) return { object, health: 'healthy', tie: 'nearby' };
  return {
    object: named ?? pod,
    health: 'unknown',
    tie: log ? 'wrote' : 'names',
    looksWell: state.healthOf(pod).status === 'healthy',
  };
}

function isOfReadySidecar({ writer }: DumpRecord, pod: DumpObject): boolean {
  const containers = containersOf(pod.value);
  const own = containers.find((one) => textAt(one, 'name') === writer.container);
  return at(own, 'ready') === true && containers.some((one) => at(one, 'ready') === false);
}

const namespacesWithWholePods = weakMemoize(
  ({ objects }: Site) => new Set(objects.ofKind('Pod').flatMap(({ partial, namespace }) => (partial ? [] : namespace))),
);

function isGone(record: DumpRecord): boolean {
  const { about, site, source } = record;
  if (about?.kind !== 'Pod') return false;
  // Whoever collects the events of a namespace as objects has listed its pods too.
  const isListed = source === 'event' && !record.relative && namespacesWithWholePods(site).has(about.namespace);
  const isReplaced =
    source === 'event' &&
    about.name !== workloadOf(about.name) &&
    /[a-z]/.test(about.name.slice(-5)) &&
    related.siblingsOf({ ...about, site }).pods.length > 0;
  return isListed || isReplaced || site.objects.wasCollected('Pod', about.namespace);
}

// A journal gives a host's name without its domain.
const nodesByHost = weakMemoize(
  ({ objects }: Site) =>
    new Map(
      objects.ofKind('Node').flatMap((node) => [node.name, node.name.split('.', 1)[0]].map((host) => [host, node])),
    ),
);

/** The objects that would suffer from an error in this place. */
function nearbyOf(record: DumpRecord, pod: DumpObject | undefined): Objects {
  const { about, site, writer, object, cluster, log } = record;
  const workload = workloadOf(writer.pod ?? about?.name ?? '');
  const host = writer.node ?? (workload === 'machine-config-daemon' ? textAt(pod?.value, 'spec', 'nodeName') : '');
  const node = host ? nodesByHost(site).get(host) : undefined;
  // A machine that never joined has no Node to ask.
  const machines = host && !node ? site.objects.ofKind('Machine').filter((one) => one.cluster === cluster) : [];
  const served = servedBy(record).flatMap((hosted) => [
    related.guestOperatorOf(hosted, workload),
    hosted.hostedCluster,
    ...related.nodePoolsOf(hosted),
  ]);
  const operators = [about?.namespace, writer.namespace].flatMap((namespace) =>
    namespace ? related.operatorsOf(site, namespace) : [],
  );
  const own = object && !log && related.repeatsItsOperator(object) ? related.operatorsRepeatedBy(object) : [];
  return [node, ...own, ...served, ...machines, ...operators];
}

/** A control plane serves its own hosted cluster, and the HyperShift operator all of them. */
function servedBy(record: DumpRecord): Cluster[] {
  const { writer, about, cluster, unknownLayout, site } = record;
  // Text that does not say whose it is was only guessed to be the control plane's.
  if (zoneOf(record) === 'control-plane') return unknownLayout && !writer.namespace && !about ? [] : [cluster];
  if (writer.namespace !== OPERATOR_NAMESPACE) return [];
  return site.objects.ofKind('HostedCluster').map((hosted) => hosted.cluster);
}

/** A fault of the platform would show in its operators, and those that would concern this record are all well. */
function standInsFor({ site, about, writer, unknownLayout, capture }: DumpRecord): Objects {
  const namespace = about?.namespace ?? writer.namespace ?? '';
  const isOfPlatform =
    /^(?:openshift|kube-)/.test(namespace) || (!unknownLayout && (namespace === '' || namespace === 'default'));
  const version = site.objects.ofKind('ClusterVersion')[0] ?? site.objects.ofKind('ClusterOperator')[0];
  // An input with no timestamp of its own may be from another time, or from another cluster.
  const isContemporary = capture === version?.capture || capture.basis === 'stamp';
  return isOfPlatform && isContemporary && site.objects.wasCollected('ClusterOperator') ? [version] : [];
}
