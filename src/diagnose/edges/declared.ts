// The edges that signatures state, or that follow from their roles.
import weakMemoize from '@emotion/weak-memoize';
import { groupBy } from '../../collections.ts';
import { areRelated } from '../../dump/place.ts';
import { fitSubject } from '../../match/scope.ts';
import type { Link } from '../../signature/schema.ts';
import {
  isDefect,
  isSureDefect,
  isSymptom,
  objectOf,
  objectsOf,
  recordsOf,
  repeats,
  signatureOf,
  type Judged,
} from '../candidate.ts';
import type { Graph } from './graph.ts';

type StateLink = Exclude<Link, string>;

/** Follows the `explains` and `explainedBy` that name another signature. */
export function linkSignatures(graph: Graph): void {
  const byId = groupBy(graph.candidates, (one) => signatureOf(one)?.id);
  const named = (links: readonly Link[] = [], { cluster }: Judged): Judged[] =>
    links
      .flatMap((link) => (typeof link === 'string' ? (byId.get(link) ?? []) : []))
      .filter((other) => areRelated(other.cluster, cluster));
  for (const one of graph.candidates) {
    for (const cause of named(signatureOf(one)?.explainedBy, one)) graph.link(cause, one, 'signature');
    for (const effect of named(signatureOf(one)?.explains, one)) graph.link(one, effect, 'signature');
  }
}

const statesFitting = weakMemoize((graph: Graph) =>
  weakMemoize((link: StateLink) =>
    graph.state.degraded.filter((object) => {
      // A pasted object may be in any zone, but one without a kind or a namespace would fit every link.
      const unknownLayout = object.unknownLayout && object.namespace !== '' && object.kind !== '';
      return fitSubject(link, object, { ...object, unknownLayout }) !== 'no';
    }),
  ),
);

/** The unhealthy objects that a signature's links describe. */
export function statesNamed(graph: Graph, links: readonly Link[] = [], { cluster }: Judged): Judged[] {
  return links
    .filter((link) => typeof link !== 'string')
    .flatMap((link) =>
      statesFitting(graph)(link).filter((one) =>
        link.in ? areRelated(one.cluster, cluster) : one.cluster === cluster,
      ),
    )
    .flatMap((object) => graph.stateOf(object) ?? []);
}

export function linkStatesToSignatures(graph: Graph, role: 'cause' | 'symptom'): void {
  // An operator that is only slow to roll out does not take its service away.
  const canExplain = (state: Judged): boolean =>
    objectOf(state)?.kind !== 'ClusterOperator' || graph.state.healthOf(objectOf(state)).severity !== 'warning';
  for (const one of graph.candidates.filter((candidate) => signatureOf(candidate)?.role === role)) {
    const effects =
      role === 'symptom' && isOwnStatus(one) ? objectsOf(one).map((object) => graph.stateOf(object)) : [one];
    for (const state of statesNamed(graph, signatureOf(one)?.explainedBy, one).filter(canExplain))
      for (const effect of effects) graph.link(state, effect, 'signature', true);
  }
}

/** "Back-off restarting" beside "keeps crashing" would say the same thing twice. */
function isOwnStatus({ sightings }: Judged): boolean {
  return sightings.every(
    ({ record, subject }) => !record?.log && subject.tie === 'names' && subject.health === 'degraded',
  );
}

/** A general signature on the very pods that a defect breaks, or on its words relayed, is how that defect shows. */
export function linkSignsOfDefects(graph: Graph): void {
  const general = graph.candidates.filter((one) => one.origin === 'signature' && !isDefect(one) && !isSymptom(one));
  for (const defect of graph.roots().filter(isSureDefect)) {
    const broken = new Set(graph.effectsOf(defect));
    const isBrokenPod = (state: Judged | undefined): boolean =>
      state !== undefined &&
      objectOf(state)?.kind === 'Pod' &&
      [state, ...graph.effectsOf(state)].some(
        (one) => broken.has(one) && /Pod|Deployment|Set$/.test(objectOf(one)?.kind ?? ''),
      );
    for (const other of general.filter((one) => one.cluster === defect.cluster && graph.causesOf(one).length === 0)) {
      const isOnItsPods = other.sightings.every(({ subject }) => isBrokenPod(graph.stateOf(subject.object)));
      if (isOnItsPods || repeats(other, defect)) graph.link(defect, other, 'sign of a defect', true);
    }
  }
}

/** A symptom that nothing else explains is a sign of its subject's state, or follows from the cause in its log. */
export function linkSymptoms(graph: Graph): void {
  const roots = graph.roots().filter((one) => !isSymptom(one));
  const causeInFile = new Map(
    roots.toReversed().flatMap((root) => recordsOf(root).map(({ log }) => [log?.path, root] as const)),
  );
  for (const symptom of graph.candidates.filter((one) => isSymptom(one) && graph.causesOf(one).length === 0)) {
    if (symptom.status === 'unverified') {
      const path = symptom.sightings[0].record?.log?.path;
      if (path && graph.lost.has(symptom)) graph.link(causeInFile.get(path), symptom, 'same log', true);
      continue;
    }
    for (const { subject } of graph.effectsOf(symptom).length === 0 && isOwnStatus(symptom) ? [] : symptom.sightings)
      graph.link(graph.stateOf(subject.object), symptom, 'sign of its state', subject.tie === 'nearby');
    graph.lost.set(symptom, { why: 'it is only a symptom' });
  }
}
