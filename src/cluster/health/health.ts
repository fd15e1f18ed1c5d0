import { groupBy } from '../../collections.ts';
import { timeAt, type FieldPath } from '../../dump/json.ts';
import type { DumpObject, DumpRecord } from '../../dump/model.ts';
import { latest } from '../../dump/time.ts';
import { classOf } from '../../match/classify.ts';
import { CLASSES, type ErrorClass } from '../../signature/classes.ts';
import type { Severity } from '../../signature/kinds.ts';

export type HealthStatus = 'healthy' | 'progressing' | 'degraded' | 'unknown';

export interface Health {
  status: HealthStatus;
  /** Follows the object's name, such as "is not available". Empty when there is nothing to say. */
  summary: string;
  severity: Severity;
  since?: number;
  /** The records of its status that say so. */
  conditions: DumpRecord[];
  /** What to quote when there is no such record. */
  field?: FieldPath;
  /** It does not serve at all, so what needs it fails too. */
  isDown?: boolean;
  /** How well the state explains itself. A node that is off does; a wait does not. */
  errorClass?: ErrorClass;
  /** It rests on the names of conditions whose meaning is not known. */
  isGuess?: boolean;
  /** It is left over from an earlier failure. */
  isPast?: boolean;
}

export const HEALTHY: Health = { status: 'healthy', summary: '', severity: 'info', conditions: [] };
export const UNKNOWN: Health = { ...HEALTHY, status: 'unknown' };

/** An object, and all that its health is judged by. */
export interface Observed {
  object: DumpObject;
  /** The records of its status. */
  status: readonly DumpRecord[];
  /** Its recent events. */
  events: readonly DumpRecord[];
  now: number;
  createdAt?: number;
}

export type Judge = (observed: Observed) => Health;

export function isUnhealthy({ status }: Health): boolean {
  return status === 'degraded' || status === 'progressing';
}

export function statesError(record: DumpRecord): boolean {
  return classOf(record).weight >= CLASSES.absence.weight;
}

/** Degraded once it has lasted; until then, progressing. A state of unknown age is taken at its word. */
export function statusAfter(
  patience: number,
  since: number | undefined,
  observed: Observed,
): 'degraded' | 'progressing' {
  const { object, status, now } = observed;
  if (since === undefined || now - since >= patience) return 'degraded';
  // When its own times are the newest in the input, it only looks young.
  const isAgeKnown = object.capture.basis !== 'none' || object.ago !== undefined;
  const fails = (record: DumpRecord): boolean =>
    !/Progressing|Updating/.test(record.type) && classOf(record).weight >= CLASSES.unreachable.weight;
  return !isAgeKnown && status.some(fails) ? 'degraded' : 'progressing';
}

export function past(health: Health): Health {
  return { ...health, status: 'healthy', isDown: false, isPast: true };
}

/** The latest time in `field` for each group of objects. */
export function latestBy(
  objects: readonly DumpObject[],
  keyOf: (object: DumpObject) => string,
  field: FieldPath,
): Map<string, number | undefined> {
  const groups = [...groupBy(objects, keyOf)];
  return new Map(groups.map(([key, group]) => [key, latest(group.map(({ value }) => timeAt(value, ...field)))]));
}
