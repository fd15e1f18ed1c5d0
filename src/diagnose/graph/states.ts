import type { DumpObject, DumpRecord } from '../../dump/model.ts';
import type { Examination } from '../examination.ts';
import { isClaimWanted } from '../health/workloads.ts';
import type { Statements } from '../statements.ts';
import { Strength } from '../wording/strength.ts';
import type { Fault, Graph } from './graph.ts';

/** Adds a fault for each failing object, linked to those of the objects that it depends on. */
export function addStates(graph: Graph, exam: Examination, statements: Statements): void {
  const included = new Set(exam.failing);
  const saysWhy = (record: DumpRecord): boolean =>
    statements.strengthOf(record) >= Strength.unreachable || statements.roleOf(record) === 'cause';
  const isTelling = (object: DumpObject): boolean => {
    const ailment = exam.ailments.get(object);
    if (object.kind === 'PersistentVolumeClaim') return isClaimWanted(exam.eventsOf(object));
    if (object.kind === 'Pod' && ailment?.state === 'doubtful') return true;
    const warnings = exam.eventsOf(object).filter(({ level }) => level !== 'info');
    return [...(ailment?.complaints ?? []), ...warnings].some(saysWhy);
  };
  // What is too young or too doubtful to be an alarm can still hold the reason for one.
  for (const object of included) {
    for (const { on } of exam.dependencies.get(object) ?? []) if (isTelling(on)) included.add(on);
  }
  for (const object of included) addState(graph, exam, object);
  for (const object of included) {
    for (const { on, inferred } of exam.dependencies.get(object) ?? [])
      graph.link(graph.stateOf(on), graph.stateOf(object), inferred);
  }
}

export function addState(graph: Graph, exam: Examination, object: DumpObject): Fault | undefined {
  const ailment = exam.ailments.get(object);
  if (!ailment) return undefined;
  const { complaints, strength = Strength.wait } = ailment;
  return (
    graph.stateOf(object) ??
    graph.add({
      cluster: object.cluster,
      objects: [object],
      records: [...complaints],
      ailment,
      strength,
      isIndirect: false,
    })
  );
}
