import type { HealthStatus } from '../cluster/health/health.ts';
import type { Mismatch } from '../cluster/mismatch/mismatch.ts';
import type { NonEmpty } from '../collections.ts';
import type { Cluster, DumpObject, DumpRecord } from '../dump/model.ts';
import { isRelay } from '../match/classify.ts';
import type { Match } from '../match/match.ts';
import type { ErrorClass } from '../signature/classes.ts';
import type { Signature } from '../signature/signature.ts';

/** Whom an error concerns, and how they are. */
export interface Subject {
  object?: DumpObject;
  /** `gone`: it was deleted, or belongs to a cluster that is not in the dump. */
  health: HealthStatus | 'gone';
  /** The error names the object, was written by it, or only comes from the same place. */
  tie: 'names' | 'wrote' | 'nearby';
  /** Of an unknown subject: pasted text shows its writer or its operator as ready, which proves little. */
  looksWell?: boolean;
}

/** One place where a candidate shows. An unhealthy object has only its subject. */
export interface Sighting {
  subject: Subject;
  record?: DumpRecord;
  match?: Match;
  mismatch?: Mismatch;
}

/** `unverified`: nothing in the input shows how its subject is. */
export type Status = 'active' | 'unverified' | 'recovered' | 'stale';

/** Something that may be a cause: an unhealthy object, or one error with all the places that relay it. */
export interface Candidate {
  origin: 'state' | 'mismatch' | 'signature' | 'error';
  cluster: Cluster;
  /** The most telling first. */
  sightings: NonEmpty<Sighting>;
  errorClass: ErrorClass;
}

export interface Judged extends Candidate {
  status: Status;
}

export interface Edge {
  cause: Judged;
  effect: Judged;
  rule: string;
  /** It rests on how components depend on each other, not on anything the dump says. */
  inferred: boolean;
}

export function signatureOf({ sightings }: Candidate): Signature | undefined {
  return sightings[0].match?.signature;
}

export function recordsOf({ sightings }: Pick<Candidate, 'sightings'>): DumpRecord[] {
  return [...new Set(sightings.flatMap(({ record }) => record ?? []))];
}

export function objectsOf({ sightings }: Candidate): DumpObject[] {
  return [...new Set(sightings.flatMap(({ subject }) => subject.object ?? []))];
}

export function objectOf({ sightings }: Candidate): DumpObject | undefined {
  return sightings[0].subject.object;
}

export function isLive({ status }: Judged): boolean {
  return status === 'active' || status === 'unverified';
}

export function isSymptom(candidate: Candidate): boolean {
  return signatureOf(candidate)?.role === 'symptom';
}

export function isDefect(candidate: Candidate): boolean {
  return (signatureOf(candidate)?.defects.length ?? 0) > 0;
}

export function isSureDefect(candidate: Candidate): boolean {
  return isDefect(candidate) && candidate.sightings[0].match?.confidence !== 'possible';
}

export function isDirect({ sightings }: Candidate): boolean {
  return sightings.some(({ subject }) => subject.tie !== 'nearby');
}

export function repeats({ sightings: [a] }: Candidate, { sightings: [b] }: Candidate): boolean {
  return a.record !== undefined && b.record !== undefined && isRelay(a.record, b.record);
}
