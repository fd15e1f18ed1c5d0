import { compareText, sumOf, type NonEmpty } from '../../dump/grouping.ts';
import type { Dump, DumpObject } from '../../dump/model.ts';
import { CONFIDENCES } from '../../match/match.ts';
import { memoize } from '../../match/memoize.ts';
import type { Finding, Severity } from '../finding.ts';
import { effectsOf, isSymptomOnly, kindOf, type Fault, type Graph } from '../graph/graph.ts';
import { groupFaults, inCausalOrder, nearestCauses, type FaultGroup } from '../graph/groups.ts';
import type { Lead } from '../graph/leads.ts';
import { Strength } from '../wording/strength.ts';
import { describeError } from './of-error.ts';
import { describeMatches } from './of-matches.ts';
import { asCause, describeState } from './of-state.ts';
import { MOST_EVIDENCE } from './parts.ts';
import { topErrors } from './templates.ts';

const WEIGHTS: Record<Severity, number> = { critical: 8, error: 3, warning: 1, info: 0 };
/** What a cause's weight is multiplied by. */
const FACTORS = { statesReason: 2, onlyPossible: 0.6 };

type FindingOf = (group: FaultGroup) => Finding;

export function describeFault(fault: Fault, dump: Dump): Finding {
  return fault.matches ? describeMatches(fault.matches, fault.objects, dump) : describeError(fault, dump);
}

/** The causes, the likeliest first, and then the symptoms, each after all that explains it. `first` leads if given. */
export function findingsOfGraph(
  graph: Graph,
  leads: ReadonlyMap<DumpObject, Lead[]>,
  dump: Dump,
  first?: Fault,
): Finding[] {
  const findingOf = memoize(({ faults }: FaultGroup) => describeGroup(faults, leads, dump));
  const roots = groupFaults(graph, dump.clusters).filter(({ causes }) => causes.size === 0);
  for (const root of roots) findingOf(root).severity = severityOf(root, findingOf);
  const weight = memoize((root: FaultGroup) =>
    first && root.faults.includes(first) ? Infinity : weightOf(root, findingOf),
  );
  const ordered = inCausalOrder(roots.sort((a, b) => weight(b) - weight(a) || breakTie(findingOf(a), findingOf(b))));

  for (const [index, group] of ordered.entries()) findingOf(group).id = `f${index + 1}`;
  return ordered.map((group) => {
    const nearest = nearestCauses(group);
    return {
      ...findingOf(group),
      role: nearest.length === 0 ? 'cause' : 'symptom',
      causedBy: nearest.map(([cause]) => findingOf(cause).id),
      inferredFrom: nearest.filter(([, inferred]) => inferred).map(([cause]) => findingOf(cause).id),
    };
  });
}

/** A cause that no signature rates is as severe as the worst state that it is or explains. */
function severityOf(root: FaultGroup, findingOf: FindingOf): Severity {
  const [{ matches, ailment }] = root.faults;
  if (matches) return findingOf(root).severity;
  const severities = [...(ailment ? [root] : []), ...effectsOf(root)].map((group) => findingOf(group).severity);
  return severities.sort((a, b) => WEIGHTS[b] - WEIGHTS[a])[0] ?? 'error';
}

// How much a root explains, counted in findings rather than objects, and discounted where it says little or is unsure.
function weightOf(root: FaultGroup, findingOf: FindingOf): number {
  const states = [...effectsOf(root)].filter(({ faults }) => !isSymptomOnly(faults[0]));
  let weight = sumOf([root, ...states], (group) => WEIGHTS[findingOf(group).severity]);
  if (root.faults[0].strength >= Strength.reason) weight *= FACTORS.statesReason;
  if (findingOf(root).confidence === 'possible') weight *= FACTORS.onlyPossible;
  return weight;
}

function breakTie(a: Finding, b: Finding): number {
  const undated = '~';
  return (
    WEIGHTS[b.severity] - WEIGHTS[a.severity] ||
    CONFIDENCES.indexOf(b.confidence) - CONFIDENCES.indexOf(a.confidence) ||
    compareText(a.firstSeen ?? undated, b.firstSeen ?? undated) ||
    compareText(a.title, b.title)
  );
}

function describeGroup(faults: NonEmpty<Fault>, leads: ReadonlyMap<DumpObject, Lead[]>, dump: Dump): Finding {
  const [fault] = faults;
  if (!fault.ailment) return describeFault(fault, dump);
  const objects = faults.flatMap((one) => one.objects);
  // What its cause already quotes comes last, so that a symptom shows what it adds.
  const quoted = new Set(
    [...fault.causes.keys()].flatMap((cause) => (cause.ailment || isSymptomOnly(cause) ? [] : cause.records)),
  );
  const records = faults.flatMap((one) => one.records).sort((a, b) => Number(quoted.has(a)) - Number(quoted.has(b)));
  const isRoot = fault.causes.size === 0;
  const ownWords = fault.ailment.complaints.find((record) => !quoted.has(record) && record.text.includes(' '));
  if (ownWords && !isRoot && kindOf(fault) !== 'Pod') records.unshift(ownWords);

  const ailments = faults.flatMap(({ ailment }) => ailment ?? []);
  const leadRecords = objects.flatMap((object) => leads.get(object) ?? []).map(({ record }) => record);
  const state = {
    ...describeState(objects, ailments, records, MOST_EVIDENCE.state),
    explanation: fault.explanation ?? '',
    errors: topErrors(leadRecords.filter(({ log, loose, level }) => log && (!loose || level))),
  };
  return isRoot ? asCause(state, fault, dump) : state;
}
