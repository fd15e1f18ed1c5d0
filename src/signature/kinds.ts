import { readTables } from './tables.ts';

export type Severity = 'critical' | 'error' | 'warning' | 'info';

/** Which status of a condition is bad. */
export interface Polarity {
  types: string[];
  bad: string[];
  reasons?: string[];
  where?: string;
  /** Minutes that it may last. */
  after?: number;
  severity?: Severity;
}

/** Which objects of the same cluster one depends on, or is needed by. All but `kind` are expressions. */
export interface Relation {
  kind: string | string[];
  name?: string;
  /** The object's own unless given; `*` is any. */
  namespace?: string;
  /** A condition on the object alone, tested before any other object is looked at. */
  if?: string;
  where?: string;
  unless?: string;
  inferred?: boolean;
}

export interface Kind {
  severity?: Severity;
  conditions?: Polarity[];
  dependsOn?: Relation[];
  neededBy?: Relation[];
  foundations?: { name: string; of?: string[] }[];
  /** What to look at next when no signature knows the cause. */
  look?: string[];
}

/** `*` stands for the kinds that state no conditions of their own. */
export const KINDS = readTables<Kind>('kinds');
