// Puts the outcome into words, with its evidence.
import { createHash } from 'node:crypto';
import type { ClusterState } from '../../cluster/state.ts';
import type { Signature } from '../../signature/signature.ts';
import { recordsOf, type Judged } from '../candidate.ts';
import type { Explained } from '../edges/edges.ts';
import type { Considered, Finding, SetAside, Unchecked } from '../finding.ts';
import type { Ranked } from '../rank.ts';
import type { DiagnoseOptions } from '../diagnose.ts';
import { explain } from './explain.ts';
import { describeFaults } from './faults.ts';
import { notesOfSignatures, notesOfStates } from './notes.ts';
import { setAside } from './set-aside.ts';
import { suggestDefects } from './suggest.ts';
import { findUnchecked } from './unchecked.ts';
import { updateRisks } from './update-risks.ts';

/** What the stages before have found. */
export interface Outcome {
  state: ClusterState;
  candidates: readonly Judged[];
  faults: readonly Ranked[];
  lost: Explained['lost'];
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

export function describe(outcome: Outcome, catalogue: readonly Signature[], options: DiagnoseOptions): Description {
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
