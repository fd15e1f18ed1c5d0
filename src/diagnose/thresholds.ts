import { HOUR, MINUTE } from '../dump/time.ts';

// The limits of time and number by which a dump is judged. They were fitted to few dumps; docs/diagnosis.md gives the margins.

/** An error is recent within this time. Controllers back off for up to 16 minutes 40 between retries. */
export const RECENT = 20 * MINUTE;
/** A log line without a time is recent among this many last lines. */
export const RECENT_LINES = 50;
/** This many last lines are a dead container's last words, and this many its very last. */
export const DYING_LINES = 100;
export const FINAL_LINES = 3;
/** A log ends with an error among this many last lines. */
export const CLOSING_LINES = 15;

/** An error persists when it came this often, over at least this long. */
export const PERSISTENT_COUNT = 5;
export const PERSISTENT_SPAN = 5 * MINUTE;
/** A `recurring` signature needs this many occurrences within this window. */
export const RECURRING_COUNT = 3;
export const RECURRING_WINDOW = 2 * HOUR;
/** A success this much later belongs to another attempt than the error. */
export const RECOVERY_GAP = 5000;
/** An error that began this long before a fault is not its trigger. */
export const CHRONIC = 30 * MINUTE;

/** How long something may be on its way before it is stuck. */
export const PATIENCE = {
  /** A pod that already states an error, such as a failed pull. */
  failingPod: 5 * MINUTE,
  pod: 10 * MINUTE,
  node: 15 * MINUTE,
  machine: 20 * MINUTE,
  operator: 30 * MINUTE,
  deletion: 30 * MINUTE,
  hostedInstall: 30 * MINUTE,
  install: HOUR,
  update: 3 * HOUR,
};

/** A container that exits within this time, for at least the given restart, is crash-looping. */
export const RECENT_EXIT = 10 * MINUTE;
export const CRASH_RESTARTS = 3;
/** A Job that failed longer ago, and is not the latest run of a CronJob, is history. */
export const RECENT_JOB = HOUR;

/** With this many judged objects, or a known layout, the input is a dump and its state decides. */
export const WHOLE_DUMP_OBJECTS = 20;
/** Up to this many texts were chosen by a person; more come from a collector. */
export const PICKED_FILES = 12;
/** A namespace that this many operators name says nothing of any one of them. */
export const SHARED_NAMESPACE_OPERATORS = 4;
/** Two messages are one relayed text when they share this much of their end. */
export const RELAY_LENGTH = 30;
/** Changes this long before an onset are shown with it. */
export const BEFORE_ONSET = 30 * MINUTE;
