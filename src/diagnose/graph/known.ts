import { areRelated } from '../../dump/place.ts';
import { fitSubject } from '../../match/scope.ts';
import type { Link } from '../../signature/schema.ts';
import { recordsOf, subjectOfMatch, type Claim } from '../claims.ts';
import type { Examination } from '../examination.ts';
import { repeatsItsOperator } from '../relations.ts';
import { Strength } from '../wording.ts';
import { effectsOf, isSymptomOnly, type Fault, type Graph } from './graph.ts';
import { isRelay } from './relay.ts';
import { addState } from './states.ts';

/** Adds the live causes and symptoms that signatures know, linked to their subjects and to each other. */
export function addKnownFaults(graph: Graph, exam: Examination, claims: readonly Claim[]): void {
  const statesOf = new Map<Fault, Map<Fault, boolean>>();
  for (const { signature, matches, standing } of claims) {
    if (standing !== 'live' || (signature.role !== 'cause' && signature.role !== 'symptom')) continue;
    const subjects = matches.map((match) => subjectOfMatch(match, exam));
    const fault = graph.add({
      cluster: matches[0].cluster,
      objects: [...new Set(subjects.flatMap(({ object }) => object ?? []))],
      records: recordsOf(matches),
      matches,
      strength: signature.role === 'cause' ? Strength.refusal : Strength.wait,
      isIndirect: signature.mode === 'state' && !subjects.some(({ isDirect }) => isDirect),
    });
    const states = new Map<Fault, boolean>();
    for (const { object, health, isDirect } of subjects) {
      if (!object || health !== 'ailing') continue;
      const state =
        graph.stateOf(object) ??
        (signature.role === 'cause' && isDirect && !repeatsItsOperator(object)
          ? addState(graph, exam, object)
          : undefined);
      if (state) states.set(state, !isDirect && states.get(state) !== false);
    }
    statesOf.set(fault, states);
  }

  for (const [fault, states] of statesOf)
    if (!isSymptomOnly(fault)) for (const [state, inferred] of states) graph.link(fault, state, inferred);
  for (const fault of statesOf.keys()) {
    const { explains = [], explainedBy = [] } = fault.matches?.[0].signature ?? {};
    for (const link of explainedBy)
      for (const cause of targetsOf(link, fault, graph).filter(canExplain))
        graph.link(cause, fault, typeof link !== 'string');
    for (const link of explains)
      for (const effect of targetsOf(link, fault, graph)) graph.link(fault, effect, typeof link !== 'string');
  }
  const known = [...statesOf.keys()].filter((fault) => !isSymptomOnly(fault));
  for (const defect of known.filter(isSureDefect)) {
    for (const other of known) if (other.causes.size === 0 && isSignOf(other, defect)) graph.link(defect, other, true);
  }
  // A symptom that something explains stands between that and its subject. Any other is just a sign of its subject's state.
  for (const [fault, states] of statesOf) {
    if (!isSymptomOnly(fault)) continue;
    const causes = [...fault.causes.keys()];
    const explained = new Set(causes.flatMap((cause) => [...effectsOf(cause)]));
    for (const [state, inferred] of states) {
      if (causes.length === 0) graph.link(state, fault, inferred);
      else if (!explained.has(state)) graph.link(fault, state, inferred);
    }
    if (causes.length === 0 && states.size > 0 && fault.effects.size === 0 && isOwnStatus(fault, states, exam))
      foldIn(fault, graph);
  }
}

function isSureDefect({ matches }: Fault): boolean {
  return matches !== undefined && matches[0].signature.defects.length > 0 && matches[0].confidence !== 'possible';
}

// A general signature on the very pods that a defect breaks, or on its words relayed, is how that defect shows.
function isSignOf(general: Fault, defect: Fault): boolean {
  if (general.matches?.[0].signature.defects.length || general.cluster !== defect.cluster) return false;
  const states = [...general.effects].filter(({ ailment }) => ailment);
  const isBroken = (state: Fault): boolean =>
    state.objects[0]?.kind === 'Pod' &&
    [state, ...[...state.effects].filter(({ objects }) => /Deployment|Set$/.test(objects[0]?.kind ?? ''))].some((one) =>
      defect.effects.has(one),
    );
  const [said, told] = [general.records[0], defect.records[0]];
  return (
    (states.length > 0 && states.every(isBroken)) || (said !== undefined && told !== undefined && isRelay(said, told))
  );
}

function isOwnStatus({ records }: Fault, states: ReadonlyMap<Fault, boolean>, exam: Examination): boolean {
  const objects = new Set([...states.keys()].flatMap((state) => state.objects));
  return records.every(
    (record) => record.source !== 'log' && record.object && objects.has(exam.subjectOf(record).object ?? record.object),
  );
}

// "Back-off restarting" beside "keeps crashing" would say the same thing twice.
function foldIn(symptom: Fault, graph: Graph): void {
  for (const state of symptom.causes.keys()) {
    state.explanation ??= symptom.matches?.[0].signature.explanation.includes('{{')
      ? undefined
      : symptom.matches?.[0].signature.explanation;
    state.records.push(...symptom.records.filter(({ object }) => object === state.objects[0]));
  }
  graph.remove(symptom);
}

// An operator that is only slow to roll out does not take its service away.
function canExplain({ ailment, objects }: Fault): boolean {
  return objects[0]?.kind !== 'ClusterOperator' || ailment?.severity !== 'warning';
}

function targetsOf(link: Link, from: Fault, graph: Graph): Fault[] {
  const fits = (fault: Fault): boolean => {
    if (typeof link === 'string')
      return fault.matches?.[0].signature.id === link && areRelated(fault.cluster, from.cluster);
    const [object] = fault.objects;
    if (
      !fault.ailment ||
      !object ||
      !(fault.cluster === from.cluster || (link.in !== undefined && areRelated(fault.cluster, from.cluster)))
    )
      return false;
    return (
      fitSubject(link, object, { ...object, loose: object.loose && object.namespace !== '' && object.kind !== '' }) !==
      'no'
    );
  };
  return [...graph.faults].filter((fault) => fault !== from && fits(fault));
}
