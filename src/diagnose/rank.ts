// Joins the objects that fail alike, and orders the faults: the causes by their score, then what follows from each.
import weakMemoize from '@emotion/weak-memoize';
import { sumBy, uniqBy } from 'es-toolkit';
import type { ClusterState } from '../cluster/state.ts';
import { append, compareText, groupBy, type NonEmpty } from '../collections.ts';
import { workloadOf } from '../dump/generated-names.ts';
import { nameOf } from '../dump/place.ts';
import { templateOf } from '../dump/template.ts';
import type { Severity } from '../signature/kinds.ts';
import { objectOf, objectsOf, type Judged } from './candidate.ts';
import type { Explained } from './edges/edges.ts';
import { reach } from './edges/graph.ts';
import { scoreOf, termsOf, termsOfCause, type Term } from './score.ts';

export interface Ranked {
  candidate: Judged;
  terms: Term[];
  /** Its nearest causes; none for a cause. */
  causes: { cause: Ranked; rule: string; inferred: boolean }[];
  effects: Ranked[];
}

export const SEVERITY_WEIGHTS: Record<Severity, number> = { critical: 8, error: 3, warning: 1, info: 0 };
const NAMED_SINGLY = ['ClusterOperator', 'ClusterVersion', 'HostedCluster', 'NodePool', 'MachineConfigPool'];

export function rank(explained: Explained, state: ClusterState): Ranked[] {
  const all = joinAlike(explained, state);
  const scored = all
    .filter(({ causes }) => causes.length === 0)
    .map((root) => {
      root.terms.push(...termsOfCause(extentOf(root, state)));
      const [{ record, subject }] = root.candidate.sightings;
      const name = `${subject.object ? nameOf(subject.object) : ''} ${record?.message}`;
      return {
        root,
        score: scoreOf(root.terms),
        isLogged: Number(!!record?.log),
        onset: record?.firstSeen ?? Infinity,
        name,
      };
    })
    .sort((a, b) => b.score - a.score || b.isLogged - a.isLogged || a.onset - b.onset || compareText(a.name, b.name));

  const ordered = new Set(scored.map(({ root }) => root));
  const waiting = new Map(all.map((one) => [one, one.causes.length]));
  const follow = ({ effects }: Ranked): void => {
    for (const effect of effects) {
      waiting.set(effect, (waiting.get(effect) ?? 0) - 1);
      if (waiting.get(effect) !== 0) continue;
      ordered.add(effect);
      follow(effect);
    }
  };
  for (const { root } of scored) follow(root);
  return [...ordered];
}

export function consequencesOf(fault: Ranked): Ranked[] {
  return [...reach([fault], ({ effects }) => effects)];
}

/** The summed severity of the unhealthy objects that a cause is or explains. The pods of one workload count once. */
function extentOf(root: Ranked, state: ClusterState): number {
  const states = [root, ...consequencesOf(root)].filter(({ candidate }) => candidate.origin === 'state');
  const objects = uniqBy(
    states.flatMap(({ candidate }) => objectsOf(candidate)),
    (object) => (object.kind === 'Pod' ? `${object.namespace}/${workloadOf(object.name)}` : object),
  );
  return sumBy(objects, (object) => SEVERITY_WEIGHTS[state.healthOf(object).severity]);
}

/** Objects of one kind that are in the same state for the same reasons become one fault. */
function joinAlike({ faults, edges }: Explained, state: ClusterState): Ranked[] {
  const incoming = groupBy(edges, ({ effect }) => effect);
  const numbers = new Map<unknown, number>();
  const numberOf = weakMemoize((fault: Judged): number => {
    const causes = [...new Set(incoming.get(fault)?.map(({ cause }) => numberOf(cause)))].sort((a, b) => a - b);
    const key = likenessOf(fault, causes, state);
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) ?? 0;
  });
  const groups = groupBy(faults, numberOf);
  const joined = new Map([...groups].map(([number, group]) => [number, rankedOf(group, state)]));
  const links = new Map<Ranked, Ranked['causes']>();
  // A stated edge comes before an inferred one between the same two.
  const ordered = edges.toSorted((a, b) => Number(a.inferred) - Number(b.inferred));
  for (const { cause, effect, rule, inferred } of uniqBy(
    ordered,
    (one) => `${numberOf(one.cause)} ${numberOf(one.effect)}`,
  ))
    append(links, joined.get(numberOf(effect))!, { cause: joined.get(numberOf(cause))!, rule, inferred });

  for (const [effect, causes] of links) {
    // An edge that only repeats a longer way round is left out.
    const above = (one: Ranked): Ranked[] => links.get(one)?.map(({ cause }) => cause) ?? [];
    const further = causes.length > 1 ? reach(above(effect), above) : undefined;
    effect.causes = causes.filter(({ cause }) => !further?.has(cause));
    for (const { cause } of effect.causes) cause.effects.push(effect);
  }
  return [...joined.values()];
}

function rankedOf(group: NonEmpty<Judged>, state: ClusterState): Ranked {
  const [first] = group;
  const sightings = group.flatMap((one) => one.sightings) as Judged['sightings'];
  return { candidate: { ...first, sightings }, terms: termsOf(sightings[0], state), causes: [], effects: [] };
}

/** A fault that stands alone is its own key. */
function likenessOf(fault: Judged, causes: readonly number[], state: ClusterState): unknown {
  const object = objectOf(fault);
  const { summary, conditions } = state.healthOf(object);
  if (fault.origin !== 'state' || !object || (conditions.length > 0 && NAMED_SINGLY.includes(object.kind)))
    return fault;
  // With no cause in common, only the same words in the same namespace make one fault.
  const own = causes.length === 0 ? [object.namespace, templateOf(conditions[0]?.message ?? '')] : [];
  const name = object.kind === 'Alert' ? object.name : '';
  return [state.dump.clusters.indexOf(fault.cluster), object.kind, name, summary, ...own, ...causes].join('|');
}
