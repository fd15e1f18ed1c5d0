import { groupBy, type NonEmpty } from '../../dump/grouping.ts';
import type { Cluster, Dump, DumpObject } from '../../dump/model.ts';
import { isoTime } from '../../dump/time.ts';
import type { Examination } from '../examination.ts';
import type { Finding } from '../finding.ts';
import type { Graph } from '../graph/graph.ts';
import { isPresent, type Ailment } from '../health/health.ts';
import { repeatsItsOperator, sumsUpCluster } from '../relations.ts';
import { PATIENCE } from '../thresholds.ts';
import { describeState } from './of-state.ts';
import { asNote, MOST_EVIDENCE } from './parts.ts';

/** Of each kind of note. */
const MOST_STATES = 12;

interface Case {
  object: DumpObject;
  ailment: Ailment;
  /** The ailment's, except during a young install. */
  state: Ailment['state'];
}

/** The ailing objects that are no fault: on their way, doubtful, or left over. `young` clusters are still installing. */
export function findingsOfStates(exam: Examination, graph: Graph, young: readonly Cluster[]): Finding[] {
  const { ailments, dump } = exam;
  const cases = [...ailments].map(([object, ailment]): Case => {
    const isInstalling = young.includes(object.cluster) && isPresent(ailment);
    return { object, ailment, state: isInstalling ? 'progressing' : ailment.state };
  });
  const rest = apartFromFaults(cases, graph, exam).filter((one) => isWorthSaying(one, dump.now));
  const groups = groupBy(rest, ({ object: { cluster, kind, name }, ailment, state }) => {
    const isNamedSingly = kind === 'Alert' || (kind === 'ClusterOperator' && young.length === 0);
    return [state, cluster.name, kind, isNamedSingly ? name : '', ailment.summary].join('|');
  });
  const isMinor = ({ subject }: Finding): number => Number(!sumsUpCluster(subject ?? ''));
  const findings = [...groups.values()]
    .map((group) => describeCases(group, dump))
    .sort((a, b) => isMinor(a) - isMinor(b));
  return [...groupBy(findings, ({ noteKind }) => noteKind).values()].flatMap((group) => group.slice(0, MOST_STATES));
}

// What a fault depends on, or what is only the youngest of many that fail alike, is part of that fault.
function apartFromFaults(cases: readonly Case[], graph: Graph, { dependencies }: Examination): Case[] {
  const likenessOf = ({ object: { cluster, kind, namespace }, ailment }: Case): string =>
    [cluster.name, kind, namespace, ailment.summary].join('|');
  const faults = cases.filter(({ object }) => graph.stateOf(object));
  const parts = new Set(faults.flatMap(({ object }) => dependencies.get(object)?.map(({ on }) => on) ?? []));
  const likenesses = new Set(faults.map(likenessOf));
  return cases.filter((one) => !likenesses.has(likenessOf(one)) && !parts.has(one.object));
}

function isWorthSaying({ object, ailment: { since, complaints }, state }: Case, now: number): boolean {
  if (state !== 'doubtful' || object.kind === 'Alert') return true;
  const hasLasted = now - (since ?? now) >= PATIENCE.pod;
  const isOfWholeObject = complaints.some(({ type }) => /^(?:Degraded|Available|Ready|Status)$/.test(type));
  return hasLasted && isOfWholeObject && !repeatsItsOperator(object);
}

function describeCases(cases: NonEmpty<Case>, { capturedAt }: Dump): Finding {
  const [{ state }] = cases;
  const objects = cases.map(({ object }) => object);
  const ailments = cases.map(({ ailment }) => ailment);
  const records = ailments.flatMap(({ complaints }) => complaints);
  const finding = describeState(objects, ailments, records, MOST_EVIDENCE.note);
  if (state === 'past') return { ...finding, role: 'past', severity: 'info' };
  if (state === 'doubtful') return asNote(finding, 'advisory');
  const due = isoTime(capturedAt && capturedAt + PATIENCE.operator);
  const remedy = `Nothing now. If it has not finished ${due ? `by ${due.slice(11, 16)}Z` : 'in half an hour'}, collect a new dump.`;
  return asNote({ ...finding, severity: 'info', remedy }, 'in-progress');
}
