import { groupBy } from '../../dump/grouping.ts';
import { memoize } from '../../match/memoize.ts';
import type { Examination } from '../examination.ts';
import { tellingLine } from '../statements.ts';
import { Strength, strengthOf } from '../wording/strength.ts';
import { foundationsOf } from './foundations.ts';
import { causesOf, effectsOf, isDefect, isKnownCause, kindOf, type Fault, type Graph } from './graph.ts';

/** Explains the roots that only wait or cannot connect: by an error in what owns them, or by a foundation that is down. */
export function adoptWeakRoots(graph: Graph, exam: Examination): void {
  const owners = new Owners(graph);
  for (const [cluster, roots] of groupBy(graph.roots(), (root) => root.cluster)) {
    const foundations = foundationsOf(cluster, graph, exam).map((foundation) => ({
      ...foundation,
      causes: causesOf(foundation.state),
    }));
    for (const root of roots) {
      const isKnown = isKnownCause(root);
      if (isKnown && (root.records.length === 0 || isDefect(root))) continue;
      const strength = isKnown && isWordedAsUnreachable(root) ? Strength.unreachable : root.strength;
      // A foundation rests only on those before it.
      const own = foundations.findIndex(({ state, causes }) => state === root || causes.has(root));
      const foundation = foundations.slice(0, own < 0 ? undefined : own).find((one) => one.covers(root, strength));
      if (!graph.link(foundation?.state, root, true) && !isKnown) owners.adopt(root);
    }
  }
}

function isWordedAsUnreachable({ records: [record] }: Fault): boolean {
  return record !== undefined && strengthOf(tellingLine(record)) === Strength.unreachable;
}

/** A NodePool that cannot make its payload is why its Machines wait, although it is they that it waits for. */
class Owners {
  readonly #graph: Graph;
  // Thousands of pods can share an owner, so its causes are searched once.
  readonly #ownReasons = memoize((owner: Fault) =>
    [...owner.causes.keys()].filter((cause) => statesReason(cause) && !cause.ailment),
  );
  readonly #allReasons = memoize((owner: Fault) => [...causesOf(owner)].filter(statesReason));

  constructor(graph: Graph) {
    this.#graph = graph;
  }

  adopt(root: Fault): void {
    if (root.strength > Strength.absence) return;
    for (const owner of effectsOf(root)) {
      // All operators share ClusterVersion, so passing through it would join faults that only coincide.
      if (kindOf(owner) === 'ClusterVersion' && root.cluster.role !== 'hosted') continue;
      const reasons = waitsWithin(owner, root) ? this.#allReasons(owner) : this.#ownReasons(owner);
      const reason = reasons.find(({ ailment, causes }) => !ailment || causes.size === 0);
      if (this.#graph.link(reason, root, true)) return;
    }
  }
}

function statesReason({ strength }: Fault): boolean {
  return strength >= Strength.reason;
}

// The parts of one control plane, or of one operator, come up in order: what only waits there waits for what is broken.
function waitsWithin(owner: Fault, { strength }: Fault): boolean {
  if (kindOf(owner) === 'HostedCluster') return owner.ailment?.isDown === true && strength < Strength.absence;
  return kindOf(owner) === 'ClusterOperator' && strength <= Strength.failure;
}
