import { append, distinctBy } from '../dump/grouping.ts';
import { textAt } from '../dump/json.ts';
import { SHORT_TEXT_LINES } from '../dump/log/log-reader.ts';
import type { Cluster, Dump, DumpObject, DumpRecord, Site } from '../dump/model.ts';
import { OPERATOR_NAMESPACE, workloadOf, zoneOf } from '../dump/place.ts';
import { findDependencies, type Dependency } from './dependencies.ts';
import { isPresent, type Ailment } from './health/health.ts';
import { isJudged, judge } from './health/judge.ts';
import { dependsOnWhatItOwns, Relations } from './relations.ts';
import { PICKED_FILES, WHOLE_DUMP_OBJECTS } from './thresholds.ts';
import { Strength, strengthOf } from './wording/strength.ts';

/** Whom a record concerns, and how they are. */
export interface Subject {
  /** `unknown`: not collected. `gone`: its kind was collected, and it is no longer there. */
  health: 'ailing' | 'healthy' | 'unknown' | 'gone';
  object?: DumpObject;
  /** The record names this object or its owner, or was written by it. Otherwise it is only from nearby. */
  isDirect: boolean;
}

// Someone chose to send this object, so a doubt about it is taken seriously. So is an error that only looks young
// because the object's own times are the newest in the input.
function isWorthSending({ ago }: DumpObject, { state, complaints }: Ailment): boolean {
  const isError = ({ type, text }: DumpRecord): boolean =>
    !/Progressing|Updating|Scheduled/.test(type) && strengthOf(text) >= Strength.unreachable;
  return state === 'doubtful' || (state === 'progressing' && !ago && complaints.some(isError));
}

function podThatWrote({ source, site, writer: { namespace = '', pod } }: DumpRecord): DumpObject | undefined {
  return source === 'log' && pod ? site.objects.find({ kind: 'Pod', namespace, name: pod }) : undefined;
}

// A journal gives a host's name without its domain.
function nodesNamed(host: string, { objects }: Site): DumpObject[] {
  return host ? objects.ofKind('Node').filter(({ name }) => name === host || name.startsWith(`${host}.`)) : [];
}

/** The state of everything in a dump. */
export class Examination {
  readonly dump: Dump;
  readonly relations: Relations;
  readonly ailments = new Map<DumpObject, Ailment>();
  readonly dependencies: ReadonlyMap<DumpObject, Dependency[]>;
  /** The objects whose ailment is a fault. */
  readonly failing: readonly DumpObject[];
  /** Some object's status could be judged. */
  readonly hasState: boolean;
  /** There is enough state for it to decide what is live. Otherwise the input is a fragment, judged by its text. */
  readonly isWhole: boolean;
  readonly #recordsOfObject = new Map<DumpObject, DumpRecord[]>();
  readonly #isPickedOut: boolean;
  readonly #subjects = new Map<DumpRecord, Subject>();

  constructor(dump: Dump) {
    this.dump = dump;
    this.relations = new Relations(dump);
    this.#isPickedOut = new Set(dump.logs.map(({ path }) => path)).size <= PICKED_FILES;
    const judged = dump.objects.filter(isJudged);
    this.hasState = judged.length > 0;
    this.isWhole = judged.length >= WHOLE_DUMP_OBJECTS || judged.some(({ loose }) => !loose);

    const records = this.#recordsOfObject;
    for (const record of dump.records)
      if (record.object && record.source !== 'log') append(records, record.object, record);
    for (const object of dump.objects) {
      const ailment = judge(object, records.get(object) ?? [], dump.now);
      if (!ailment) continue;
      const isRaised = !this.isWhole && isWorthSending(object, ailment);
      this.ailments.set(object, isRaised ? { ...ailment, state: 'failing' } : ailment);
    }
    this.#foldControlPlanes();
    this.dependencies = findDependencies(this.ailments, this.relations);
    this.#spreadFailure();
    this.failing = [...this.ailments.keys()].filter((object) => this.isFailing(object));
  }

  isFailing(object: DumpObject | undefined): object is DumpObject {
    return object !== undefined && this.ailments.get(object)?.state === 'failing';
  }

  /** From a short text that someone picked out, so all of it is meant. A collector's files hold whatever there was. */
  isExcerpt({ loose, log }: DumpRecord): boolean {
    return loose && this.#isPickedOut && (log?.lastLine ?? 0) <= SHORT_TEXT_LINES;
  }

  eventsOf(object: DumpObject | undefined): DumpRecord[] {
    return (object && this.#recordsOfObject.get(object))?.filter(({ source }) => source === 'event') ?? [];
  }

  subjectOf(record: DumpRecord): Subject {
    let subject = this.#subjects.get(record);
    if (!subject) this.#subjects.set(record, (subject = this.#findSubject(record)));
    return subject;
  }

  subjectOfObject(object: DumpObject): Subject {
    const shown = object.kind === 'HostedControlPlane' ? (object.cluster.hostedCluster ?? object) : object;
    if (this.#isAiling(shown)) return { health: 'ailing', object: shown, isDirect: true };
    const pool = shown.kind === 'HostedCluster' ? this.#ailingPartOf(shown.cluster) : undefined;
    if (pool) return { health: 'ailing', object: pool, isDirect: false };
    return { health: isJudged(shown) ? 'healthy' : 'unknown', object: shown, isDirect: true };
  }

  #isAiling(object: DumpObject | undefined): boolean {
    return object !== undefined && isPresent(this.ailments.get(object));
  }

  #ailingPartOf(cluster: Cluster): DumpObject | undefined {
    return this.#worstOf([cluster.hostedCluster, ...this.relations.nodePoolsOf(cluster)]);
  }

  #worstOf(objects: readonly (DumpObject | undefined)[]): DumpObject | undefined {
    return objects.find((object) => this.isFailing(object)) ?? objects.find((object) => this.#isAiling(object));
  }

  #findSubject(record: DumpRecord): Subject {
    const { about, site, source, cluster } = record;
    if (record.foreign) return { health: 'gone', isDirect: false };
    const named = about && (about.kind === 'ReplicaSet' ? this.relations.resolve(site, about) : record.object);
    const direct = named && this.subjectOfObject(named);
    const pod = podThatWrote(record);
    if (direct?.health === 'ailing' || (direct && source === 'condition')) return direct;
    if (pod && this.#isAiling(pod)) return { health: 'ailing', object: pod, isDirect: true };

    // Operators post events on their own Deployment, which is healthy. Other healthy objects settle the matter.
    if (direct?.health === 'healthy' && !(source === 'event' && named?.kind === 'Deployment')) return direct;
    if (about?.kind === 'Pod' && !named && site.objects.wasCollected('Pod', about.namespace))
      return { health: 'gone', isDirect: true };

    const owner = named && this.relations.ownerOf(named);
    if (owner && this.#isAiling(owner) && dependsOnWhatItOwns(owner)) return this.subjectOfObject(owner);
    const nearby = this.#nearbyOf(record, pod);
    const object = this.#worstOf(nearby);
    if (object) return { health: 'ailing', object, isDirect: false };
    const hostedCluster = zoneOf(record) === 'control-plane' ? cluster.hostedCluster : undefined;
    const witness = [named, pod, ...nearby, hostedCluster].find((one) => one && isJudged(one));
    return { health: witness ? 'healthy' : 'unknown', object: witness ?? named, isDirect: false };
  }

  #nearbyOf(record: DumpRecord, pod: DumpObject | undefined): DumpObject[] {
    const { about, site, writer } = record;
    const workload = workloadOf(writer.pod ?? about?.name ?? '');
    const nodeName =
      writer.node ?? (workload === 'machine-config-daemon' ? textAt(pod?.value, 'spec', 'nodeName') : '');
    const hostedParts = this.#clustersServedBy(record).flatMap((cluster) => [
      this.relations.guestOperatorOf(cluster, workload),
      this.#ailingPartOf(cluster),
    ]);
    const operators = [about?.namespace, writer.namespace].flatMap((namespace) =>
      namespace ? this.relations.operatorsOf(site, namespace) : [],
    );
    return [...nodesNamed(nodeName, site), ...hostedParts.filter((part) => part !== undefined), ...operators];
  }

  /** A control plane serves its own hosted cluster, and the HyperShift operator all of them. */
  #clustersServedBy(record: DumpRecord): Cluster[] {
    const zone = zoneOf(record);
    if (zone === 'control-plane') return [record.cluster];
    if (zone !== 'management' || record.writer.namespace !== OPERATOR_NAMESPACE) return [];
    return this.dump.clusters.filter(({ management }) => management === record.cluster);
  }

  // A HostedCluster copies most of its control plane's conditions, so the two are reported as one.
  #foldControlPlanes(): void {
    for (const [object, ailment] of this.ailments) {
      const { hostedCluster } = object.cluster;
      if (object.kind !== 'HostedControlPlane' || !hostedCluster) continue;
      const own = this.ailments.get(hostedCluster);
      const worse = own && (own.state === 'failing' || ailment.state !== 'failing') ? own : ailment;
      const complaints = distinctBy([...(own?.complaints ?? []), ...ailment.complaints], ({ text }) => text);
      this.ailments.set(hostedCluster, { ...worse, complaints });
      this.ailments.delete(object);
    }
  }

  // A rollout that waits for something that fails is not just young, and neither is a doubtful owner of it.
  #spreadFailure(): void {
    for (let changed = true; changed;) {
      changed = false;
      for (const [object, dependencies] of this.dependencies) {
        const ailment = this.ailments.get(object);
        if (!ailment || ailment.state === 'failing' || !dependencies.some(({ on }) => this.isFailing(on))) continue;
        this.ailments.set(object, { ...ailment, state: 'failing' });
        changed = true;
      }
    }
  }
}
