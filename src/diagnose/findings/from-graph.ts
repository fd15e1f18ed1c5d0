import { append, compareText, sumOf, type NonEmpty } from '../../dump/grouping.ts';
import type { Dump, DumpObject } from '../../dump/model.ts';
import { CONFIDENCES } from '../../match/matcher.ts';
import type { Finding, Severity } from '../finding.ts';
import { isSymptomOnly, type Fault, type Graph } from '../graph/graph.ts';
import type { Lead } from '../graph/leads.ts';
import { topErrors } from '../templates.ts';
import { templateOfRecord } from '../wording/relay.ts';
import { Strength } from '../wording/strength.ts';
import { asCause, describeError, describeMatches, describeState } from './describe.ts';

const WEIGHTS: Record<Severity, number> = { critical: 8, error: 3, warning: 1, info: 0 };
const NAMED_SINGLY = ['ClusterOperator', 'ClusterVersion', 'HostedCluster', 'NodePool', 'MachineConfigPool'];

/** Faults that make one finding, such as fifty pods that fail in one way. */
interface Group {
  faults: NonEmpty<Fault>;
  finding: Finding;
  causes: Map<Group, boolean>;
  effects: Set<Group>;
}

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
  const groups = groupFaults(graph, leads, dump);
  const roots = groups.filter(({ causes }) => causes.size === 0);
  const weights = new Map(
    roots.map((root) => [root, first && root.faults.includes(first) ? Infinity : weightOf(root)]),
  );
  roots.sort((a, b) => {
    const [x, y] = [a.finding, b.finding];
    return (
      (weights.get(b) ?? 0) - (weights.get(a) ?? 0) ||
      WEIGHTS[y.severity] - WEIGHTS[x.severity] ||
      CONFIDENCES.indexOf(y.confidence) - CONFIDENCES.indexOf(x.confidence) ||
      compareText(x.firstSeen ?? '~', y.firstSeen ?? '~') ||
      compareText(x.title, y.title)
    );
  });

  const ordered = new Set(roots);
  const follow = (group: Group): void => {
    for (const effect of group.effects) {
      if (ordered.has(effect) || ![...effect.causes.keys()].every((cause) => ordered.has(cause))) continue;
      ordered.add(effect);
      follow(effect);
    }
  };
  for (const root of roots) follow(root);
  for (const [index, { finding }] of [...ordered].entries()) finding.id = `f${index + 1}`;
  for (const { finding, causes } of ordered) {
    finding.role = causes.size === 0 ? 'cause' : 'symptom';
    // A link that only repeats a longer way round would clutter the chain.
    const nearest = [...causes].filter(([cause]) => ![...below(cause)].some((between) => causes.has(between)));
    finding.causedBy = nearest.map(([cause]) => cause.finding.id);
    finding.inferredFrom = nearest.filter(([, inferred]) => inferred).map(([cause]) => cause.finding.id);
  }
  return [...ordered].map(({ finding }) => finding);
}

function below(group: Group): Set<Group> {
  const reached = new Set(group.effects);
  for (const effect of reached) for (const further of effect.effects) reached.add(further);
  return reached;
}

// How much a root explains, counted in findings rather than objects, and discounted where it says little or is unsure.
function weightOf(root: Group): number {
  const [fault] = root.faults;
  const states = [...below(root)].filter(({ faults }) => !isSymptomOnly(faults[0]));
  const explained = sumOf([root, ...states], ({ finding }) => WEIGHTS[finding.severity]);
  return explained * (fault.strength >= Strength.reason ? 2 : 1) * (root.finding.confidence === 'possible' ? 0.6 : 1);
}

function groupFaults(graph: Graph, leads: ReadonlyMap<DumpObject, Lead[]>, dump: Dump): Group[] {
  const members = new Map<number, NonEmpty<Fault>>();
  const numberOfKey = new Map<unknown, number>();
  const numberOfFault = new Map<Fault, number>();
  const numberOf = (fault: Fault): number => {
    const known = numberOfFault.get(fault);
    if (known !== undefined) return known;
    const causes = [...new Set([...fault.causes.keys()].map(numberOf))].sort((a, b) => a - b);
    const { ailment, objects, records, cluster } = fault;
    const kind = objects[0]?.kind ?? '';
    const said = causes.length === 0 && records[0] ? templateOfRecord(records[0]) : '';
    const name = kind === 'Alert' ? objects[0]?.name : '';
    const isSingle = !ailment || (NAMED_SINGLY.includes(kind) && records.length > 0);
    const key = isSingle
      ? fault
      : [dump.clusters.indexOf(cluster), kind, name, ailment.summary, said, ...causes].join('|');
    const number = numberOfKey.get(key) ?? numberOfKey.size;
    numberOfKey.set(key, number);
    numberOfFault.set(fault, number);
    append(members, number, fault);
    return number;
  };
  for (const fault of graph.faults) numberOf(fault);

  const groups = [...members.values()].map((faults): Group => ({
    faults,
    finding: describeGroup(faults, leads, dump),
    causes: new Map(),
    effects: new Set(),
  }));
  for (const group of groups) {
    for (const [cause, inferred] of group.faults.flatMap(({ causes }) => [...causes])) {
      const origin = groups[numberOf(cause)];
      if (origin) group.causes.set(origin, inferred && group.causes.get(origin) !== false);
      origin?.effects.add(group);
    }
  }
  for (const group of groups) {
    if (group.faults[0].matches || group.causes.size > 0) continue;
    const severities = [group, ...below(group)].map(({ finding }) => finding.severity);
    const own = group.faults[0].ailment ? severities : severities.slice(1);
    group.finding.severity = own.reduce(
      (worst, one) => (WEIGHTS[one] > WEIGHTS[worst] ? one : worst),
      own[0] ?? 'error',
    );
  }
  return groups;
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
  const headline =
    fault.causes.size > 0
      ? fault.ailment.complaints
          .filter((record) => !quoted.has(record) && record.text.includes(' '))
          .slice(0, fault.objects[0]?.kind === 'Pod' ? 0 : 1)
      : [];
  const state = describeState(
    objects,
    faults.flatMap(({ ailment }) => ailment ?? []),
    [...headline, ...records],
    8,
  );
  state.explanation = fault.explanation ?? '';
  state.errors = topErrors(
    objects
      .flatMap((object) => leads.get(object) ?? [])
      .map(({ record }) => record)
      .filter(({ log }) => log),
  );
  return fault.causes.size === 0 ? asCause(state, fault, dump) : state;
}
