import { sumBy } from 'es-toolkit';
import { groupBy } from '../collections.ts';
import type { Cluster, Dump, DumpObject } from '../dump/model.ts';
import { areRelated } from '../dump/place.ts';
import { evaluate, fill, textOfValue, type Variables } from '../signature/expression.ts';
import type { Clause, Clauses } from '../signature/schema.ts';
import { alternativesOf, listOf } from '../signature/signature.ts';
import { sitesInReach, wasTextCollected, wereObjectsCollected } from './coverage.ts';
import { valueOfHit } from './hit-variables.ts';
import type { Hit, Hits } from './hits.ts';
import { fitSubject, isNamed } from './scope.ts';

export interface Binding {
  name: string;
  hit?: Hit;
  object?: DumpObject;
  quote?: string;
}

/** One way in which clauses hold together. */
export interface Solution {
  cluster?: Cluster;
  variables: Variables;
  bindings: Binding[];
}

export interface Outcome {
  solutions: Solution[];
  /** Without solutions: the dump lacks something that a clause needs, so the answer is not "no". */
  unchecked: boolean;
  /** Without solutions: the clause that ended the search, and why. */
  failure?: { name: string; clause: Clause; reason: string };
}

/** An expression that had no value for a solution. */
interface Doubt {
  error: Error;
  solution: Solution;
}

type ObjectScope = NonNullable<Clause['object']>;

// Bounds the product of two clauses that both match a great deal.
const MOST_SOLUTIONS = 20_000;
const LEAST_PER_SOLUTION = 3;

export function startIn(cluster?: Cluster): Solution {
  return { cluster, variables: { cluster: variablesOfCluster(cluster) }, bindings: [] };
}

function variablesOfCluster(cluster: Cluster | undefined): Variables {
  const {
    name = '',
    role = '',
    version = '',
    platform = '',
    namespace = '',
    controlPlaneNamespace = '',
  } = cluster ?? {};
  return { name, role, version, platform, namespace, controlPlaneNamespace };
}

/** Joins clauses from top to bottom over one dump. */
export class Join {
  readonly #dump: Dump;
  readonly #hits: Hits;

  constructor(dump: Dump, hits: Hits) {
    this.#dump = dump;
    this.#hits = hits;
  }

  solve(clauses: Clauses, start: Solution): Outcome {
    let solutions = [start];
    let unchecked = false;
    for (const [name, clause] of Object.entries(clauses)) {
      const most = solutions.length > 1 ? Math.max(LEAST_PER_SOLUTION, MOST_SOLUTIONS / solutions.length) : Infinity;
      let reason = '';
      solutions = solutions.flatMap((solution) => {
        const step = this.#step(name, clause, solution);
        unchecked ||= step.unchecked;
        reason ||= step.failure?.reason ?? '';
        return step.solutions.slice(0, most);
      });
      if (solutions.length === 0) return { solutions, unchecked, failure: { name, clause, reason } };
    }
    return { solutions, unchecked: false };
  }

  #step(name: string, clause: Clause, from: Solution): Outcome {
    const doubts: Doubt[] = [];
    const holds = (predicate: string | undefined, solution: Solution): boolean =>
      predicate === undefined || this.#evaluate(predicate, solution, doubts) === true;
    let offered = 0;
    const fitting = alternativesOf(clause).flatMap((alternative) => {
      const candidates = this.#candidates(name, alternative, from, doubts);
      offered += candidates.length;
      const own = candidates.filter((solution) => holds(alternative.where, solution));
      return clause.any ? this.#frequent(own, alternative).filter((solution) => holds(clause.where, solution)) : own;
    });
    const solutions = this.#frequent(fitting, clause);
    const fail = (reason: string, unchecked: boolean): Outcome => ({
      solutions: [],
      unchecked,
      failure: { name, clause, reason },
    });
    if (solutions.length > 0)
      return clause.absent ? fail('something matches, but must be absent', false) : { solutions, unchecked: false };

    const isCovered = alternativesOf(clause).some((alternative) => this.#isCovered(alternative, from, offered > 0));
    if (clause.absent && (isCovered || !clause.object)) return { solutions: [from], unchecked: false };
    const unchecked = !isCovered || doubts.some(({ solution }) => isIncomplete(solution));
    if (fitting.length > 0) return fail(`it occurs fewer than ${clause.atLeast} times`, unchecked);
    if (doubts[0]) return fail(`an expression has no value: ${doubts[0].error.message.split('\n')[0]}`, unchecked);
    return fail(offered > 0 ? '`where` does not hold' : '', unchecked);
  }

  #evaluate(expression: string, solution: Solution, doubts: Doubt[]): unknown {
    const [first] = solution.bindings;
    const { now } = (first?.hit?.record ?? first?.object)?.capture ?? this.#dump;
    const value = evaluate(expression, solution.variables, now);
    if (value instanceof Error) doubts.push({ error: value, solution });
    return value;
  }

  #candidates(name: string, clause: Clause, from: Solution, doubts: Doubt[]): Solution[] {
    const extend = (value: unknown, binding: Omit<Binding, 'name'>, cluster = from.cluster): Solution => {
      const narrowed = from.cluster?.role === 'hosted' ? from.cluster : cluster;
      const variables = { ...from.variables, [name]: value };
      if (narrowed !== from.cluster) variables.cluster = variablesOfCluster(narrowed);
      return { cluster: narrowed, variables, bindings: [...from.bindings, { name, quote: clause.quote, ...binding }] };
    };
    const isNear = (cluster: Cluster): boolean => !from.cluster || areRelated(from.cluster, cluster);
    if (clause.each) {
      const items = this.#evaluate(clause.each, from, doubts);
      return Array.isArray(items) ? items.map((item) => extend(item, {})) : [];
    }
    if (clause.object) {
      const objects = this.#objects(this.#scopeOf(clause.object, from), from.cluster).filter(({ cluster }) =>
        isNear(cluster),
      );
      return objects.map((object) => extend(object.value, { object }, object.cluster));
    }
    const hits = (this.#hits.get(clause) ?? []).filter(
      ({ record }) => isNear(record.cluster) && !(record.foreign && from.cluster),
    );
    return hits.map((hit) => extend(valueOfHit(hit), { hit }, hit.record.cluster));
  }

  // A namespace that the text did not give must not keep an object from being found by its name.
  #scopeOf(scope: ObjectScope, from: Solution): ObjectScope {
    const filled = (names: string | string[] | undefined): string[] | undefined =>
      names === undefined
        ? undefined
        : listOf(names).map((name) => fill(name, from.variables, this.#dump.now, () => ''));
    const namespace = filled(scope.namespace);
    return { ...scope, namespace: namespace?.some(Boolean) ? namespace : undefined, name: filled(scope.name) };
  }

  #objects(scope: ObjectScope, cluster: Cluster | undefined): DumpObject[] {
    const [kinds, names] = [listOf(scope.kind), listOf(scope.name)];
    const isWild = (patterns: readonly string[]): boolean =>
      patterns.length === 0 || patterns.some((pattern) => pattern.includes('*'));
    const pool = isWild(kinds)
      ? this.#dump.objects
      : sitesInReach(this.#dump, cluster, undefined).flatMap(({ objects }) =>
          kinds.flatMap((kind) =>
            isWild(names) ? objects.ofKind(kind) : names.flatMap((name) => objects.named(kind, name)),
          ),
        );
    return pool.filter(
      (object) =>
        fitSubject(scope, object, object) !== 'no' && (!object.value.apiVersion || isNamed(scope.group, object.group)),
    );
  }

  #isCovered(clause: Clause, from: Solution, wasOffered: boolean): boolean {
    if (clause.each) return true;
    if (!clause.object) return wasTextCollected(this.#dump, from.cluster, clause);
    const scope = this.#scopeOf(clause.object, from);
    if (scope.name !== undefined && !listOf(scope.name).some(Boolean)) return false;
    const isOneObject = wasOffered && scope.name !== undefined;
    return isOneObject || wereObjectsCollected(this.#dump, from.cluster, scope);
  }

  #frequent(solutions: Solution[], { atLeast, per }: Clause): Solution[] {
    if (atLeast === undefined) return solutions;
    const keyOf = ({ cluster, variables }: Solution): string =>
      `${cluster?.namespace}/${cluster?.name}/${per ? textOfValue(evaluate(per, variables, this.#dump.now)) : ''}`;
    const occurrences = (group: Solution[]): number =>
      sumBy(group, ({ bindings }) => bindings.at(-1)?.hit?.record.count ?? 1);
    return [...groupBy(solutions, keyOf).values()].filter((group) => occurrences(group) >= atLeast).flat();
  }
}

/** Whether a missing field may be missing only from the dump. */
function isIncomplete({ bindings }: Solution): boolean {
  return bindings.some(({ hit, object }) => (hit ? (hit.record.object?.partial ?? true) : object?.partial));
}
