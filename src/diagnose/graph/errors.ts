import type { DumpObject } from '../../dump/model.ts';
import { Strength } from '../wording.ts';
import { causesOf, isSymptomOnly, type Fault, type Graph } from './graph.ts';
import type { Lead } from './leads.ts';
import { coreOf, isRelay } from './relay.ts';

const MOST_LEADS = 12;
const MOST_COMPARED = 4;

/** Gives each unhealthy object the error that explains it best, where no signature or dependency already does. */
export function addGeneralErrors(
  graph: Graph,
  leads: ReadonlyMap<DumpObject, Lead[]>,
  isEligible: (object: DumpObject) => boolean,
): void {
  const byCore = new Map<string, Fault>();
  for (const state of deepestFirst(graph)) {
    const [object] = state.objects;
    if (!object) continue;
    const own = (leads.get(object) ?? []).slice(0, MOST_LEADS);
    state.records = [
      ...new Set([...own.filter(({ isDirect }) => isDirect).map(({ record }) => record), ...state.records]),
    ];
    const explainers = [...causesOf(state)];
    const fresh = own.filter((lead) => !joinRelay(lead, state, explainers, graph));
    const best = fresh.find(({ canBlame }) => canBlame);
    if (!best || !isEligible(object) || !addsSomething(best, state, explainers)) continue;

    const key = `${state.cluster.namespace}/${state.cluster.name} ${coreOf(best.record)}`;
    const twin =
      byCore.get(key) ?? (best.strength >= Strength.absence ? relayAmong(byCore.values(), best, state) : undefined);
    const fault =
      twin ??
      graph.add({ cluster: state.cluster, objects: [], records: [], strength: best.strength, isIndirect: true });
    byCore.set(key, fault);
    fault.objects.push(object);
    fault.isIndirect &&= !best.isDirect;
    fault.records.push(
      best.record,
      ...fresh.filter((lead) => lead !== best && isRelay(lead.record, best.record)).map(({ record }) => record),
    );
    graph.link(fault, state, !best.isDirect);
  }
}

function deepestFirst(graph: Graph): Fault[] {
  const ordered = new Set<Fault>();
  const visit = (fault: Fault): void => {
    if (ordered.has(fault)) return;
    for (const cause of fault.causes.keys()) visit(cause);
    ordered.add(fault);
  };
  for (const fault of graph.faults) visit(fault);
  return [...ordered].filter(({ ailment }) => ailment);
}

function relayAmong(faults: Iterable<Fault>, { record }: Lead, state: Fault): Fault | undefined {
  for (const fault of faults)
    if (fault.cluster === state.cluster && fault.records[0] && isRelay(fault.records[0], record)) return fault;
  return undefined;
}

/** Whether a lead only repeats an error from further down, to which it is then added. */
function joinRelay({ record, strength }: Lead, state: Fault, explainers: readonly Fault[], graph: Graph): boolean {
  if (strength < Strength.unreachable) return false;
  const says = (fault: Fault): boolean => fault.records.slice(0, MOST_COMPARED).some((other) => isRelay(other, record));
  const origin = explainers.find((fault) => !fault.ailment && !isSymptomOnly(fault) && says(fault));
  if (!origin) return explainers.some((fault) => fault.ailment && says(fault));
  if (!origin.matches && !origin.records.includes(record)) origin.records.push(record);
  if (origin.effects.has(state)) graph.link(origin, state);
  return true;
}

function addsSomething({ strength, isDirect }: Lead, state: Fault, explainers: readonly Fault[]): boolean {
  const isKnown = [...state.causes].some(([cause, inferred]) => cause.matches && !inferred && !isSymptomOnly(cause));
  const isOnDeadNode = [...state.causes.keys()].some(
    ({ ailment, objects }) => ailment?.isDown && objects[0]?.kind === 'Node',
  );
  if (isKnown || (isOnDeadNode && state.objects[0]?.kind === 'Pod') || state.objects[0]?.kind === 'Alert') return false;
  const explained = Math.max(
    state.strength >= Strength.reason ? state.strength - 1 : 0,
    ...explainers.map((fault) => fault.strength),
  );
  if (!isDirect) return strength >= Strength.absence && strength > explained;
  // What depends on something that fails will describe that in words of its own.
  if (strength < Strength.absence && explainers.some(({ ailment }) => ailment)) return false;
  return strength >= Strength.refusal || (strength >= Strength.unreachable && strength > explained);
}
