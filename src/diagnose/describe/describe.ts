// Puts the outcome into words, with its evidence.
import { createHash } from 'node:crypto';
import type { Signature } from '../../signature/signature.ts';
import { recordsOf, type Judged } from '../candidate.ts';
import type { Considered, Finding, SetAside, Unchecked } from '../finding.ts';
import { explain } from './explain.ts';
import { describeFaults } from './faults.ts';
import { notesOfSignatures, notesOfStates } from './notes.ts';
import type { Outcome } from './outcome.ts';
import { setAside } from './set-aside.ts';
import { suggestDefects } from './suggest.ts';
import { findUnchecked } from './unchecked.ts';
import { updateRisks } from './update-risks.ts';

export interface DescribeOptions {
  /** List every error that was set aside. */
  all?: boolean;
  /** Say how the top candidates scored, and why each of the others lost. */
  explain?: boolean;
}

export interface Description {
  findings: Finding[];
  unchecked: Unchecked[];
  setAside: SetAside[];
  considered?: Considered[];
}

const NOTE_ORDER: Finding['noteKind'][] = ['in-progress', 'advisory', 'related', 'update-risk', 'harmless', null];

// A fingerprint is made of dump text. As a digest it can be compared whether or not a report was anonymized.
function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

export function describe(outcome: Outcome, catalogue: readonly Signature[], options: DescribeOptions): Description {
  const { state, faults } = outcome;
  const { dump } = state;
  const live = describeFaults(outcome);
  const notes = [...notesOfSignatures(outcome), ...notesOfStates(outcome), ...updateRisks(dump)];
  if (live.length === 0) notes.push(...suggestDefects(dump, catalogue, notes));
  notes.sort((a, b) => NOTE_ORDER.indexOf(a.noteKind) - NOTE_ORDER.indexOf(b.noteKind));

  // The live findings stay in front, as they already refer to each other by these ids.
  const findings = [...live, ...notes].map((finding, index) => ({
    ...finding,
    id: `f${index + 1}`,
    fingerprint: digestOf(finding.fingerprint),
  }));
  const gaps = faults.flatMap(({ candidate }) => candidate.sightings[0].match?.unchecked ?? []);
  const used = [
    ...faults.map(({ candidate }) => candidate),
    ...outcome.candidates.filter(({ status }) => status === 'active'),
  ];
  return {
    findings,
    unchecked: findUnchecked(dump, gaps, live),
    setAside: setAside(outcome, new Set(used.filter(isQuotable).flatMap(recordsOf)), options.all ?? false),
    ...(options.explain && { considered: explain(outcome) }),
  };
}

function isQuotable({ sightings: [{ match }] }: Judged): boolean {
  return match?.signature.role !== 'noise' && match?.signature.role !== 'note';
}
