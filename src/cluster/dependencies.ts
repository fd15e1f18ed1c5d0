import { uniqBy } from 'es-toolkit';
import { append } from '../collections.ts';
import { workloadOf } from '../dump/generated-names.ts';
import type { DumpObject } from '../dump/model.ts';
import { OPERATOR_NAMESPACE, zoneOf } from '../dump/place.ts';
import { evaluate, type Variables } from '../signature/expression.ts';
import { KINDS, type Relation } from '../signature/kinds.ts';
import type { Health } from './health/health.ts';
import {
  guestOperatorOf,
  operatorsOf,
  operatorsRepeatedBy,
  ownerOf,
  repeatsItsOperator,
  WORKLOAD_KINDS,
} from './relations.ts';
import { PERSISTENT_SPAN } from './thresholds.ts';

export interface Dependency {
  dependent: DumpObject;
  /** The object whose trouble explains the other's. */
  on: DumpObject;
  /** Known from how the parts work together, rather than stated by the dump. */
  inferred: boolean;
}

/** The objects that are not well, with all that is said against each. */
export type Troubles = ReadonlyMap<DumpObject, Health & { says: string }>;

const RUNNING_KINDS = ['Pod', ...WORKLOAD_KINDS, 'Job', 'Service', 'PersistentVolumeClaim'];
const NAMED_IN_MESSAGES = ['Node', 'Pod', 'Machine', 'PersistentVolumeClaim', ...WORKLOAD_KINDS];
const NAME = /[a-z0-9](?:[a-z0-9.-]*[a-z0-9])?/g;

/** Which of these objects depend on which: by ownership, by signatures/kinds, and by the names in their conditions. */
export function findDependencies(troubles: Troubles): Dependency[] {
  const index = new Map<string, DumpObject[]>();
  for (const object of troubles.keys()) {
    const { kind, name, namespace } = object;
    for (const key of [kind, `${kind}/${name}`, `${kind} in ${namespace}`, `/${name}`]) append(index, key, object);
  }
  const lookUp = (key: string): DumpObject[] => index.get(key) ?? [];
  return [...troubles.keys()].flatMap((object) => {
    const { dependsOn = [], neededBy = [] } = KINDS.get(object.kind) ?? {};
    const related = (relation: Relation): DumpObject[] => relatedBy(relation, object, troubles, lookUp);
    const all: Dependency[] = [
      ...ownersOf(object, troubles).map(([dependent, inferred]) => ({ dependent, on: object, inferred })),
      ...neededBy.flatMap((one) =>
        related(one).map((dependent) => ({ dependent, on: object, inferred: !!one.inferred })),
      ),
      ...dependsOn.flatMap((one) => related(one).map((on) => ({ dependent: object, on, inferred: !!one.inferred }))),
      ...namedBy(object, troubles, lookUp).map((on) => ({ dependent: object, on, inferred: false })),
    ];
    return all.filter(({ dependent, on }) => dependent !== on && troubles.has(dependent));
  });
}

type LookUp = (key: string) => DumpObject[];

function relatedBy(relation: Relation, object: DumpObject, troubles: Troubles, lookUp: LookUp): DumpObject[] {
  const kinds = [relation.kind].flat().filter((kind) => lookUp(kind).length > 0);
  const own = troubles.get(object);
  const value = (expression: string, more?: Variables): unknown =>
    evaluate(expression, { self: object.value, says: own?.says, ...more }, object.capture.now);
  if (kinds.length === 0 || (relation.if && value(relation.if) !== true)) return [];

  const given = relation.namespace ?? '';
  const namespace = given === '*' ? '' : given ? value(given) : object.namespace;
  const names = relation.name && [value(relation.name)].flat().filter((name) => typeof name === 'string');
  const others = kinds.flatMap((kind) => {
    if (names) return names.flatMap((name) => lookUp(`${kind}/${name}`));
    return typeof namespace === 'string' && namespace
      ? [...lookUp(`${kind} in ${namespace}`), ...lookUp(`${kind} in `)]
      : lookUp(kind);
  });
  const fitting = others.filter((other) => {
    const isNear = other.cluster === object.cluster || (other.site === object.site && other.namespace === '');
    if (!isNear || (namespace && other.namespace && other.namespace !== namespace)) return false;
    const { isDown = false, says, since = 0 } = troubles.get(other) ?? {};
    const older = (own?.since ?? Infinity) < since - PERSISTENT_SPAN;
    const pair = { other: other.value, otherSays: says, down: isDown, older };
    return (
      (!relation.where || value(relation.where, pair) === true) &&
      (!relation.unless || value(relation.unless, pair) !== true)
    );
  });
  // Thousands of pods can each wait for any of hundreds of nodes. One in each state stands for the rest.
  return object.kind === 'Pod' && !names ? uniqBy(fitting, (other) => troubles.get(other)?.summary) : fitting;
}

/** What an object works for, and whether that is inferred. */
function ownersOf(object: DumpObject, troubles: Troubles): [owner: DumpObject, inferred: boolean][] {
  const { site, namespace, cluster, kind, name } = object;
  const stated = (...owners: (DumpObject | undefined)[]): [DumpObject, boolean][] =>
    owners.flatMap((owner) => (owner ? [[owner, false]] : []));
  const owner = ownerOf(object);
  if (owner && troubles.has(owner)) return stated(owner);
  if (repeatsItsOperator(object)) {
    const namesakes = site.objects.named('ClusterOperator', kind.toLowerCase());
    return stated(...operatorsRepeatedBy(object), ...namesakes, ...site.objects.ofKind('ClusterVersion'));
  }
  if (!RUNNING_KINDS.includes(kind) || troubles.get(object)?.status === 'unknown') return [];
  if (zoneOf(object) !== 'control-plane') {
    const served = namespace === OPERATOR_NAMESPACE ? site.objects.ofKind('HostedCluster') : [];
    return [...stated(...operatorsOf(site, namespace)), ...served.map((one): [DumpObject, boolean] => [one, true])];
  }
  const workload = kind === 'Pod' ? workloadOf(name) : name;
  const operator = guestOperatorOf(cluster, workload);
  const component = site.objects.find({ kind: 'ControlPlaneComponent', namespace, name: workload });
  const hosted =
    cluster.hostedCluster ?? site.objects.ofKind('HostedControlPlane').find((one) => one.cluster === cluster);
  return [...stated(component, hosted), ...(operator ? [[operator, true] as [DumpObject, boolean]] : [])];
}

/** The objects that its conditions name. */
function namedBy(object: DumpObject, troubles: Troubles, lookUp: LookUp): DumpObject[] {
  if (['Pod', 'Node', 'Machine'].includes(object.kind)) return [];
  const said = (troubles.get(object)?.conditions ?? []).map(({ text }) => text).join('\n');
  const isMeant = (named: DumpObject): boolean => {
    if (named.cluster !== object.cluster || named.kind === object.kind || !NAMED_IN_MESSAGES.includes(named.kind))
      return false;
    // The names of workloads are common words, so they count only with their namespace.
    if (WORKLOAD_KINDS.includes(named.kind)) return said.includes(`${named.namespace}/${named.name}`);
    // A node that is still up holds back only its pool.
    return named.kind !== 'Node' || troubles.get(named)?.isDown === true || object.kind === 'MachineConfigPool';
  };
  return [...new Set(said.match(NAME))].flatMap((word) => lookUp(`/${word}`)).filter(isMeant);
}
