import type { Cluster, DumpObject, DumpRecord } from '../dump/model.ts';
import type { Variables } from '../signature/expression.ts';
import type { Signature } from '../signature/signature.ts';
import type { Quote } from './quote.ts';

export type Confidence = 'confirmed' | 'likely' | 'possible';

/** The least sure first. */
export const CONFIDENCES: readonly Confidence[] = ['possible', 'likely', 'confirmed'];

/** A confirming clause or a look-alike of the signature. `passed` on a look-alike means it was ruled out. */
export interface Check {
  kind: 'confirm' | 'look-alike';
  text: string;
  outcome: 'passed' | 'failed' | 'unchecked';
}

export interface Unchecked {
  what: string;
  /** The command that collects it, or null. */
  how: string | null;
}

/** One way in which a signature holds. Whether it still matters is for the diagnosis to say. */
export interface Match {
  signature: Signature;
  cluster: Cluster;
  variables: Variables;
  confidence: Confidence;
  checks: Check[];
  unchecked: Unchecked[];
  /** Found by circumstantial evidence alone. */
  suspected: boolean;
  /** What the finding is about: a record, an object, or both. */
  record?: DumpRecord;
  object?: DumpObject;
  /** Orders rival signatures on one record. */
  specificity: number;
  quotes(): Quote[];
}
