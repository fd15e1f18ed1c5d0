import { groupBy } from '../../dump/grouping.ts';
import { areRelated } from '../../dump/place.ts';
import { memoize } from '../../match/memoize.ts';
import { fitSubject } from '../../match/scope.ts';
import type { Link } from '../../signature/schema.ts';
import { recordsOf, subjectOfMatch, type Claim } from '../claims.ts';
import type { Examination } from '../examination.ts';
import { repeatsItsOperator } from '../relations.ts';
import { isRelay } from '../wording/relay.ts';
import { Strength } from '../wording/strength.ts';
import {
  effectsOf,
  isDefect,
  isKnownCause,
  isSureDefect,
  isSymptomOnly,
  kindOf,
  statesUnder,
  type Fault,
  type Graph,
} from './graph.ts';
import { addState } from './states.ts';

/** The faults of a signature's subjects, and whether the tie to each is inferred. */
type States = ReadonlyMap<Fault, boolean>;

/** Adds the live causes and symptoms that signatures know, linked to their subjects and to each other. */
export function addKnownFaults(graph: Graph, exam: Examination, claims: readonly Claim[]): void {
  const statesOf = new Map(claims.filter(isLiveFault).map((claim) => addClaim(graph, exam, claim)));
  for (const [fault, states] of statesOf) {
    if (isKnownCause(fault)) for (const [state, inferred] of states) graph.link(fault, state, inferred);
  }
  const known = [...statesOf.keys()];
  linkAsDeclared(graph, known);
  linkSignsOfDefects(graph, known.filter(isKnownCause));
  for (const [fault, states] of statesOf) if (isSymptomOnly(fault)) placeSymptom(graph, exam, fault, states);
}

function isLiveFault({ standing, signature: { role } }: Claim): boolean {
  return standing === 'live' && (role === 'cause' || role === 'symptom');
}

function addClaim(graph: Graph, exam: Examination, { signature, matches }: Claim): [Fault, States] {
  const isCause = signature.role === 'cause';
  const subjects = matches.map((match) => subjectOfMatch(match, exam));
  const fault = graph.add({
    cluster: matches[0].cluster,
    objects: [...new Set(subjects.flatMap(({ object }) => object ?? []))],
    records: recordsOf(matches),
    matches,
    strength: isCause ? Strength.refusal : Strength.wait,
    isIndirect: signature.mode === 'state' && !subjects.some(({ isDirect }) => isDirect),
  });
  const states = new Map<Fault, boolean>();
  for (const { object, health, isDirect } of subjects) {
    if (!object || health !== 'ailing') continue;
    // A cause that names an object makes a fault of it, however young or doubtful its state.
    const isNamed = isCause && isDirect && !repeatsItsOperator(object);
    const state = isNamed ? addState(graph, exam, object) : graph.stateOf(object);
    if (state) states.set(state, !isDirect && states.get(state) !== false);
  }
  return [fault, states];
}

/** Follows `explainedBy` and `explains`. A link to the state of an object, rather than to a signature, is inferred. */
function linkAsDeclared(graph: Graph, known: readonly Fault[]): void {
  const bySignature = groupBy(known, ({ matches }) => matches?.[0].signature.id);
  const statesFitting = memoize((link: StateLink) => [...graph.faults].filter((fault) => fits(link, fault)));
  const targetsOf = (link: Link, { cluster }: Fault): Fault[] => {
    const candidates = typeof link === 'string' ? (bySignature.get(link) ?? []) : statesFitting(link);
    const mayCross = typeof link === 'string' || link.in !== undefined;
    return candidates.filter((other) => (mayCross ? areRelated(other.cluster, cluster) : other.cluster === cluster));
  };
  for (const fault of known) {
    const { explains = [], explainedBy = [] } = fault.matches?.[0].signature ?? {};
    for (const link of explainedBy) {
      for (const cause of targetsOf(link, fault).filter(canExplain)) graph.link(cause, fault, typeof link !== 'string');
    }
    for (const link of explains) {
      for (const effect of targetsOf(link, fault)) graph.link(fault, effect, typeof link !== 'string');
    }
  }
}

type StateLink = Exclude<Link, string>;

function fits(link: StateLink, { ailment, objects: [object] }: Fault): boolean {
  if (!ailment || !object) return false;
  // A pasted object may be in any zone, but one without a kind or a namespace would fit every link.
  const loose = object.loose && object.namespace !== '' && object.kind !== '';
  return fitSubject(link, object, { site: object.site, cluster: object.cluster, loose }) !== 'no';
}

// An operator that is only slow to roll out does not take its service away.
function canExplain(fault: Fault): boolean {
  return kindOf(fault) !== 'ClusterOperator' || fault.ailment?.severity !== 'warning';
}

function linkSignsOfDefects(graph: Graph, causes: readonly Fault[]): void {
  const general = causes.filter((cause) => !isDefect(cause));
  for (const defect of causes.filter(isSureDefect)) {
    for (const other of general)
      if (other.causes.size === 0 && isSignOf(other, defect)) graph.link(defect, other, true);
  }
}

// A general signature on the very pods that a defect breaks, or on its words relayed, is how that defect shows.
function isSignOf(general: Fault, defect: Fault): boolean {
  if (general.cluster !== defect.cluster) return false;
  const isBrokenPod = (state: Fault): boolean => {
    const workloads = [...state.effects].filter((effect) => /Deployment|Set$/.test(kindOf(effect)));
    return kindOf(state) === 'Pod' && [state, ...workloads].some((one) => defect.effects.has(one));
  };
  const states = statesUnder(general);
  if (states.length > 0 && states.every(isBrokenPod)) return true;
  const [said, told] = [general.records[0], defect.records[0]];
  return said !== undefined && told !== undefined && isRelay(said, told);
}

/** A symptom that something explains stands between that and its subject. Any other is a sign of its subject's state. */
function placeSymptom(graph: Graph, exam: Examination, symptom: Fault, states: States): void {
  if (symptom.causes.size > 0) {
    const explained = new Set([...symptom.causes.keys()].flatMap((cause) => [...effectsOf(cause)]));
    for (const [state, inferred] of states) if (!explained.has(state)) graph.link(symptom, state, inferred);
    return;
  }
  for (const [state, inferred] of states) graph.link(state, symptom, inferred);
  if (states.size > 0 && symptom.effects.size === 0 && isOwnStatus(symptom, states, exam)) foldIn(symptom, graph);
}

function isOwnStatus({ records }: Fault, states: States, exam: Examination): boolean {
  const objects = new Set([...states.keys()].flatMap((state) => state.objects));
  return records.every(
    (record) => record.source !== 'log' && record.object && objects.has(exam.subjectOf(record).object ?? record.object),
  );
}

// "Back-off restarting" beside "keeps crashing" would say the same thing twice.
function foldIn(symptom: Fault, graph: Graph): void {
  const explanation = symptom.matches?.[0].signature.explanation;
  const recordsOfObject = groupBy(symptom.records, ({ object }) => object);
  for (const state of symptom.causes.keys()) {
    if (!explanation?.includes('{{')) state.explanation ??= explanation;
    state.records.push(...(recordsOfObject.get(state.objects[0]) ?? []));
  }
  graph.remove(symptom);
}
