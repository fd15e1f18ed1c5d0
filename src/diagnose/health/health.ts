import type { FieldPath } from '../../dump/json.ts';
import type { DumpObject, DumpRecord } from '../../dump/model.ts';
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
