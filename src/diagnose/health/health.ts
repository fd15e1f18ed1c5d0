import { groupBy } from '../../dump/grouping.ts';
import { timeAt, type FieldPath } from '../../dump/json.ts';
import type { DumpObject, DumpRecord } from '../../dump/model.ts';
import { latest } from '../../dump/time.ts';
import type { Severity } from '../finding.ts';

/** What is wrong with an object. A healthy one has none. */
export interface Ailment {
  /**
   * `progressing`: on its way, and too young to judge. `doubtful`: looks wrong, but is no alarm unless something that
   * fails depends on it. `past`: a leftover of an earlier failure.
   */
  state: 'failing' | 'progressing' | 'doubtful' | 'past';
  /** Follows the object's name, such as "is not available". */
  summary: string;
  severity: Severity;
  since?: number;
  /** The records of its status that say so. */
  complaints: DumpRecord[];
  /** What to quote when there is no complaint. */
  field?: FieldPath;
  /** It does not serve at all, so what needs it fails too. */
  isDown?: boolean;
  /** How well the state explains itself, on the scale of `Strength`. A node that is off does; a wait does not. */
  strength?: number;
}

/** An object, and what a judge may ask about it. */
export interface Patient {
  object: DumpObject;
  status: readonly DumpRecord[];
  /** Its events within the recent window. */
  events: readonly DumpRecord[];
  now: number;
  createdAt?: number;
}

export type Judge = (patient: Patient) => Ailment | undefined;

/** Failing once it has lasted; until then, on its way. A state of unknown age is taken at its word. */
export function stateAfter(patience: number, since: number | undefined, now: number): 'failing' | 'progressing' {
  return since === undefined || now - since >= patience ? 'failing' : 'progressing';
}

export function isPresent(ailment: Ailment | undefined): boolean {
  return ailment !== undefined && ailment.state !== 'past';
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
