import { HOUR, MINUTE } from '../dump/time.ts';

// The limits by which a dump is judged. Those of single conditions are in signatures/kinds; docs/diagnosis.md gives the margins.

/** An error is recent within this time. Controllers back off for up to 16 minutes 40 between retries. */
export const RECENT = 20 * MINUTE;
/** An error persists when it came this often, over at least this long. */
export const PERSISTENT_COUNT = 5;
export const PERSISTENT_SPAN = 5 * MINUTE;
/** This often is no accident. */
export const REPEATED = 3;
/** A `recurring` signature must have repeated within this window. */
export const RECURRING_WINDOW = 2 * HOUR;

/** How long something may be on its way before it is stuck. */
export const PATIENCE = {
  /** What states an error that no operator is there to mend. */
  unmanaged: MINUTE / 2,
  /** A pod of the platform that states an error. */
  failingPod: 5 * MINUTE,
  pod: 10 * MINUTE,
  node: 15 * MINUTE,
  machine: 20 * MINUTE,
  operator: 30 * MINUTE,
  deletion: 30 * MINUTE,
  hostedInstall: 30 * MINUTE,
  install: HOUR,
  job: HOUR,
  update: 3 * HOUR,
};
