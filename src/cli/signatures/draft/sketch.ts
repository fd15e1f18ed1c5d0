import { workloadOf } from '../../../dump/generated-names.ts';
import type { ObjectRef } from '../../../dump/model.ts';
import type { Clause, Example } from '../../../signature/schema.ts';

/** The part of a draft that depends on what the finding quotes. */
export interface Sketch {
  title: string;
  /** The words to name it by. */
  topic: string;
  name: string;
  clause: Clause;
  /** What the author should check about the clause. */
  advice: string;
  examples: Example[];
  /** Maps names in this dump to the expressions that yield them in any dump. */
  variables: Map<string, string>;
}

/** A name or wildcard that finds the object in a later dump; undefined for kinds whose names are generated. */
export function familyOf({ kind, name }: ObjectRef): string | undefined {
  if (kind === 'Pod' || kind === 'Job') return `${workloadOf(name)}*`;
  return /^(?:Node|\w*Machine|ReplicaSet|CertificateSigningRequest|InstallPlan)$/.test(kind) ? undefined : name;
}
