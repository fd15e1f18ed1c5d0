import { memoize } from 'es-toolkit';
import { workloadOf } from '../dump/generated-names.ts';
import type { DumpRecord, ObjectRef, Placed, Writer } from '../dump/model.ts';
import { OPERATOR_NAMESPACE, zoneOf } from '../dump/place.ts';
import type { Clause, SubjectScope } from '../signature/schema.ts';
import { looksIn } from '../signature/signature.ts';

/** `guessed`: the dump does not say, as with a pasted line whose writer is unknown. */
export type Fit = 'yes' | 'guessed' | 'no';

type Names = string | readonly string[] | undefined;

export function isNamed(patterns: Names, name: string): boolean {
  if (patterns === undefined) return true;
  if (typeof patterns === 'string') return patterns === name || (wildcard(patterns)?.test(name) ?? false);
  return patterns.some((pattern) => isNamed(pattern, name));
}

const wildcard = memoize((pattern: string) =>
  pattern.includes('*') ? new RegExp(`^${pattern.replace(/[^\w*]/g, '\\$&').replaceAll('*', '.*')}$`) : undefined,
);

function worse(a: Fit, b: Fit): Fit {
  return a === 'yes' || b === 'no' ? b : a;
}

function fitName(patterns: Names, name: string | undefined, unknownLayout: boolean): Fit {
  if (isNamed(patterns, name ?? '')) return 'yes';
  return unknownLayout && !name ? 'guessed' : 'no';
}

function fitZone(zone: SubjectScope['in'], place: Placed): Fit {
  if (zone === undefined || zoneOf(place) === zone) return 'yes';
  return place.unknownLayout ? 'guessed' : 'no';
}

export function fitSubject(scope: SubjectScope, ref: ObjectRef | undefined, place: Placed): Fit {
  const { unknownLayout } = place;
  const named = worse(fitName(scope.kind, ref?.kind, unknownLayout), fitName(scope.name, ref?.name, unknownLayout));
  if (named === 'no') return 'no';
  return worse(named, worse(fitName(scope.namespace, ref?.namespace, unknownLayout), fitZone(scope.in, place)));
}

function fitComponent(components: Names, { namespace, pod, container, unit }: Writer, unknownLayout: boolean): Fit {
  if (components === undefined) return 'yes';
  const workload = pod && workloadOf(pod);
  const isOperator = workload === 'operator' && (namespace ?? OPERATOR_NAMESPACE) === OPERATOR_NAMESPACE;
  const names = [container, workload, unit, isOperator && 'hypershift-operator'];
  if (names.some((name) => name && isNamed(components, name))) return 'yes';
  return unknownLayout && !container && !unit ? 'guessed' : 'no';
}

export function fitWriter(scope: NonNullable<Clause['log']>, writer: Writer, place: Placed): Fit {
  const { unknownLayout } = place;
  const where = worse(fitName(scope.namespace, writer.namespace, unknownLayout), fitZone(scope.in, place));
  if (where === 'no') return 'no';
  const who = worse(
    fitName(scope.pod, writer.pod, unknownLayout),
    fitName(scope.container, writer.container, unknownLayout),
  );
  return worse(where, worse(who, fitComponent(scope.component, writer, unknownLayout)));
}

/** Whether a text clause looks where this record is. */
export function fitRecord(clause: Clause, record: DumpRecord): Fit {
  const { source, about, writer, unknownLayout } = record;
  // A container's termination message is often the end of its log.
  const isTerminationMessage = clause.log !== undefined && record.type.endsWith('Terminated');
  if (!looksIn(clause, source) && !isTerminationMessage) {
    const couldBeQuoted = unknownLayout && source === 'log' && !writer.pod && !writer.unit;
    return couldBeQuoted && (clause.contains ?? clause.oneOf) ? 'guessed' : 'no';
  }
  if (source === 'log' || !looksIn(clause, source)) return fitWriter(clause.log ?? {}, writer, record);
  const scope: NonNullable<Clause['condition']> = clause[source] ?? {};
  // With no text to go by, a reason or a type that the record lacks cannot be taken on trust.
  const canGuess = unknownLayout && (clause.contains ?? clause.oneOf) !== undefined;
  const sort = worse(fitName(scope.reason, record.reason, canGuess), fitName(scope.type, record.type, canGuess));
  if (sort === 'no') return 'no';
  return worse(sort, worse(fitName(scope.status, record.status, canGuess), fitSubject(scope, about, record)));
}
