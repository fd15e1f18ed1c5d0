import type { Cluster, DumpObject } from '../../dump/model.ts';
import { memoize } from '../../match/memoize.ts';
import { coreOf, isRelay, isSameError, type Core } from '../wording/relay.ts';
import { Strength } from '../wording/strength.ts';
import { causesOf, isKnownCause, isSymptomOnly, kindOf, type Fault, type Graph } from './graph.ts';
import type { Lead } from './leads.ts';

/** Of each object. */
const MOST_LEADS = 12;
/** Records of each fault that a lead is compared with. */
const MOST_COMPARED = 4;

/** The errors that have been added in one cluster, so that objects which fail for one reason share a fault. */
class AddedErrors {
  readonly #byText = new Map<string, Fault>();
  readonly #added: { core: Core; fault: Fault }[] = [];

  /** The fault that says the same as a lead; `create` makes it if there is none yet. */
  faultFor({ record, strength }: Lead, create: () => Fault): Fault {
    const core = coreOf(record);
    let fault = this.#byText.get(core.text);
    if (strength >= Strength.absence) fault ??= this.#added.find((added) => isSameError(added.core, core))?.fault;
    if (!fault) this.#added.push({ core, fault: (fault = create()) });
    this.#byText.set(core.text, fault);
    return fault;
  }
}

/** Gives each unhealthy object the error that explains it best, where no signature or dependency already does. */
export function addGeneralErrors(
  graph: Graph,
  leads: ReadonlyMap<DumpObject, Lead[]>,
  isEligible: (object: DumpObject) => boolean,
): void {
  const errorsIn = memoize<Cluster, AddedErrors>(() => new AddedErrors());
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

    const { cluster } = state;
    const fault = errorsIn(cluster).faultFor(best, () =>
      graph.add({ cluster, objects: [], records: [], strength: best.strength, isIndirect: true }),
    );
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
  if (needsNoError(state)) return false;
  const byItself = state.strength >= Strength.reason ? state.strength - 1 : 0;
  const explained = explainers.reduce((most, fault) => Math.max(most, fault.strength), byItself);
  if (!isDirect) return strength >= Strength.absence && strength > explained;
  // What depends on something that fails will describe that in words of its own.
  if (strength < Strength.absence && explainers.some(({ ailment }) => ailment)) return false;
  return strength >= Strength.refusal || (strength >= Strength.unreachable && strength > explained);
}

function needsNoError(state: Fault): boolean {
  const causes = [...state.causes];
  const isKnown = causes.some(([cause, inferred]) => !inferred && isKnownCause(cause));
  const isOnDeadNode = causes.some(([cause]) => cause.ailment?.isDown && kindOf(cause) === 'Node');
  return isKnown || kindOf(state) === 'Alert' || (kindOf(state) === 'Pod' && isOnDeadNode);
}
