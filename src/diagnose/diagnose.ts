import { createHash } from 'node:crypto';
import type { Dump, DumpRecord } from '../dump/model.ts';
import { findHits } from '../match/hits.ts';
import { Matcher } from '../match/matcher.ts';
import type { Prefilter } from '../match/prefilter.ts';
import type { Signature } from '../signature/signature.ts';
import { changesBefore, findHappenings, latestChanges } from './changes.ts';
import { assessMatches } from './claims.ts';
import { Examination } from './examination.ts';
import type { Change, Finding, SetAside, Unchecked } from './finding.ts';
import { findingsOfClaims } from './findings/claim-notes.ts';
import { describeFault, findingsOfGraph } from './findings/from-graph.ts';
import { asNote } from './findings/parts.ts';
import { findingsOfStates } from './findings/state-notes.ts';
import { updateRisks } from './findings/update-risks.ts';
import { gatherUnder } from './fragment/gather.ts';
import { addLikeliest } from './fragment/likeliest.ts';
import { suggestDefects } from './fragment/suggest.ts';
import { adoptWeakRoots } from './graph/adopt.ts';
import { addGeneralErrors } from './graph/errors.ts';
import { Graph } from './graph/graph.ts';
import { addKnownFaults } from './graph/known.ts';
import { findLeads } from './graph/leads.ts';
import { dropOrphans, dropOutweighed, dropYoungInstalls } from './graph/settle.ts';
import { addStates } from './graph/states.ts';
import { setAside } from './set-aside.ts';
import { Statements } from './statements.ts';
import { findUnchecked } from './unchecked.ts';

export interface Diagnosis {
  exam: Examination;
  findings: Finding[];
  unchecked: Unchecked[];
  setAside: SetAside[];
  changes: Change[];
}

const NOTE_ORDER: Finding['noteKind'][] = ['in-progress', 'advisory', 'related', 'update-risk', 'harmless', null];

// A fingerprint is made of dump text. As a digest it can be compared whether or not a report was anonymized.
function digestOf(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 12);
}

/** From a dump to its findings. `all` lists what was set aside. */
export function diagnose(dump: Dump, catalogue: readonly Signature[], prefilter: Prefilter, all = false): Diagnosis {
  const hits = findHits(dump, prefilter);
  const matches = new Matcher(dump, hits).matchAll(catalogue);
  const exam = new Examination(dump);
  const statements = new Statements(matches);
  const claims = assessMatches(matches, hits, exam);
  const leads = findLeads(exam, statements);

  const graph = new Graph();
  addStates(graph, exam, statements);
  addKnownFaults(graph, exam, claims);
  const likeliest = exam.isWhole ? undefined : addLikeliest(graph, exam, statements);
  addGeneralErrors(graph, leads, ({ partial }) => !partial);
  const related = exam.isWhole ? dropOutweighed(graph) : [];
  adoptWeakRoots(graph, exam);
  if (likeliest) related.push(...gatherUnder(likeliest, graph));
  related.push(...dropOrphans(graph).filter(() => !exam.isWhole));
  const young = exam.isWhole ? dropYoungInstalls(graph, exam) : [];

  const live = findingsOfGraph(graph, leads, dump, likeliest);
  const others = [
    ...related.map((fault) => asNote(describeFault(fault, dump), 'related')),
    ...findingsOfClaims(claims, exam),
    ...findingsOfStates(exam, graph, young),
    ...updateRisks(dump),
  ];
  if (!exam.isWhole && live.length === 0) others.push(...suggestDefects(dump, catalogue, others));
  others.sort((a, b) => NOTE_ORDER.indexOf(a.noteKind) - NOTE_ORDER.indexOf(b.noteKind));
  // The live findings stay in front, as they already refer to each other by these ids.
  const findings = [...live, ...others].map((finding, index) => ({
    ...finding,
    id: `f${index + 1}`,
    fingerprint: digestOf(finding.fingerprint),
  }));

  const happenings = findHappenings(dump);
  for (const finding of findings)
    if (finding.role === 'cause') finding.changes = changesBefore(finding, happenings, dump.clusters);
  const faults = [...graph.faults];
  const used = new Set<DumpRecord>(faults.flatMap(({ records }) => records));
  return {
    exam,
    findings,
    unchecked: findUnchecked(
      exam,
      faults.flatMap(({ matches: own }) => own?.[0].unchecked ?? []),
    ),
    setAside: setAside(exam, statements, used, all),
    changes: latestChanges(happenings),
  };
}
