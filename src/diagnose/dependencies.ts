import { append, groupBy } from '../dump/grouping.ts';
import type { DumpObject, Site } from '../dump/model.ts';
import { OPERATOR_NAMESPACE, workloadOf, zoneOf } from '../dump/place.ts';
import { memoize } from '../match/memoize.ts';
import { isPresent } from './health/health.ts';
import { linkByKind, type Scene } from './links-by-kind.ts';
import { dependsOnWhatItOwns, repeatsItsOperator, WORKLOAD_KINDS, type Relations } from './relations.ts';

export interface Dependency {
  /** The object whose trouble explains the other's. */
  on: DumpObject;
  /** Known from how the parts work together, rather than stated by the dump. */
  inferred: boolean;
}

const RUNNING_KINDS = ['Pod', ...WORKLOAD_KINDS, 'Job', 'Service', 'PersistentVolumeClaim'];
const NAMED_IN_MESSAGES = ['Node', 'Pod', 'Machine', 'PersistentVolumeClaim', ...WORKLOAD_KINDS];
const NAME = /[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?/g;

/** For each ailing object, the ailing objects that it depends on. */
export function findDependencies(ailments: Scene['ailments'], relations: Relations): Map<DumpObject, Dependency[]> {
  const dependencies = new Map<DumpObject, Dependency[]>();
  const isAiling = (object: DumpObject | undefined): object is DumpObject =>
    object !== undefined && isPresent(ailments.get(object));
  const link: Scene['link'] = (dependent, on, inferred = false) => {
    if (dependent !== on && isAiling(dependent) && isAiling(on) && !repeatsItsOperator(dependent))
      append(dependencies, dependent, { on, inferred });
  };
  const ailing = [...ailments.keys()].filter((object) => isAiling(object) && !repeatsItsOperator(object));
  const sceneOf = memoize((site: Site): Scene => {
    const byKind = groupBy(
      ailing.filter((object) => object.site === site),
      ({ kind }) => kind,
    );
    return { ailments, relations, link, ofKind: (kind) => byKind.get(kind) ?? [] };
  });

  for (const object of ailing) {
    const owner = relations.ownerOf(object);
    if (isAiling(owner) && dependsOnWhatItOwns(owner)) link(owner, object);
    else if (RUNNING_KINDS.includes(object.kind) && ailments.get(object)?.state !== 'doubtful')
      linkToOperator(object, sceneOf(object.site));
    linkByKind(object, sceneOf(object.site));
  }
  const byName = groupBy(
    ailing.filter(({ kind }) => NAMED_IN_MESSAGES.includes(kind)),
    ({ name }) => name,
  );
  for (const object of ailing) linkToNamed(object, byName, sceneOf(object.site));
  return dependencies;
}

/** Links an object to those that its complaints name. */
function linkToNamed(object: DumpObject, byName: ReadonlyMap<string, DumpObject[]>, { ailments, link }: Scene): void {
  if (['Pod', 'Node', 'Machine'].includes(object.kind)) return;
  const said = (ailments.get(object)?.complaints ?? []).map(({ text }) => text).join('\n');
  const isMeant = (named: DumpObject): boolean => {
    // The names of workloads are common words, so they count only with their namespace.
    if (WORKLOAD_KINDS.includes(named.kind)) return said.includes(`${named.namespace}/${named.name}`);
    // A node that is still up holds back only its pool.
    return named.kind !== 'Node' || ailments.get(named)?.isDown === true || object.kind === 'MachineConfigPool';
  };
  for (const named of [...new Set(said.match(NAME))].flatMap((word) => byName.get(word) ?? [])) {
    if (named.cluster === object.cluster && named.kind !== object.kind && isMeant(named)) link(object, named);
  }
}

function linkToOperator(object: DumpObject, { relations, link }: Scene): void {
  const { site, namespace, cluster, kind, name } = object;
  if (zoneOf(object) !== 'control-plane') {
    for (const operator of relations.operatorsOf(site, namespace)) link(operator, object);
    if (namespace === OPERATOR_NAMESPACE)
      for (const hosted of site.objects.ofKind('HostedCluster')) link(hosted, object, true);
    return;
  }
  const workload = kind === 'Pod' ? workloadOf(name) : name;
  link(site.objects.find({ kind: 'ControlPlaneComponent', namespace, name: workload }), object);
  link(relations.guestOperatorOf(cluster, workload), object, true);
  link(
    cluster.hostedCluster ?? site.objects.inNamespace(namespace).find((other) => other.kind === 'HostedControlPlane'),
    object,
  );
}
