import type { NonEmpty } from '../../dump/grouping.ts';
import type { Cluster } from '../../dump/model.ts';
import { memoize } from '../../match/memoize.ts';
import { templateOfRecord } from '../wording/relay.ts';
import { effectsOf, kindOf, type Fault, type Graph } from './graph.ts';

const NAMED_SINGLY = ['ClusterOperator', 'ClusterVersion', 'HostedCluster', 'NodePool', 'MachineConfigPool'];

/** Faults that make one finding, such as fifty pods that fail in one way. */
export interface FaultGroup {
  faults: NonEmpty<Fault>;
  /** What explains it, and whether that is inferred. */
  causes: Map<FaultGroup, boolean>;
  effects: Set<FaultGroup>;
}

/** Joins the objects of one kind that are in the same state for the same reasons. A group follows its causes. */
export function groupFaults(graph: Graph, clusters: readonly Cluster[]): FaultGroup[] {
  const byKey = new Map<unknown, FaultGroup & { number: number }>();
  const groupOf = memoize((fault: Fault): FaultGroup & { number: number } => {
    const causes = new Set([...fault.causes.keys()].map((cause) => groupOf(cause).number));
    const key = keyOf(fault, clusters.indexOf(fault.cluster), [...causes]);
    let group = byKey.get(key);
    if (group) group.faults.push(fault);
    else byKey.set(key, (group = { number: byKey.size, faults: [fault], causes: new Map(), effects: new Set() }));
    return group;
  });
  for (const fault of graph.faults) groupOf(fault);

  for (const group of byKey.values()) {
    for (const [cause, inferred] of group.faults.flatMap(({ causes }) => [...causes])) {
      const origin = groupOf(cause);
      group.causes.set(origin, inferred && group.causes.get(origin) !== false);
      origin.effects.add(group);
    }
  }
  return [...byKey.values()];
}

/** A fault that stands alone is its own key. */
function keyOf(fault: Fault, cluster: number, causes: number[]): Fault | string {
  const {
    ailment,
    objects,
    records: [record],
  } = fault;
  const kind = kindOf(fault);
  if (!ailment || (record && NAMED_SINGLY.includes(kind))) return fault;
  const name = kind === 'Alert' ? objects[0]?.name : '';
  const said = record && causes.length === 0 ? templateOfRecord(record) : '';
  return [cluster, kind, name, ailment.summary, said, ...causes.sort((a, b) => a - b)].join('|');
}

/** The roots in the given order, and then the rest, each after all that explains it. */
export function inCausalOrder(roots: readonly FaultGroup[]): FaultGroup[] {
  const ordered = new Set(roots);
  const follow = (group: FaultGroup): void => {
    for (const effect of group.effects) {
      if (ordered.has(effect) || ![...effect.causes.keys()].every((cause) => ordered.has(cause))) continue;
      ordered.add(effect);
      follow(effect);
    }
  };
  for (const root of roots) follow(root);
  return [...ordered];
}

/** Without the links that only repeat a longer way round. */
export function nearestCauses({ causes }: FaultGroup): [cause: FaultGroup, inferred: boolean][] {
  if (causes.size < 2) return [...causes];
  return [...causes].filter(([cause]) => ![...effectsOf(cause)].some((between) => causes.has(between)));
}
