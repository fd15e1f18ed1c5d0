// Keeps a report to a size that can be opened and sent, whatever the dump holds.
import { clamp } from 'es-toolkit';
import { groupBy } from '../collections.ts';
import type { Finding } from '../diagnose/finding.ts';
import { effectTrees, flatten, prune } from './effects.ts';
import { isLive } from './queries.ts';
import type { Report } from './report.ts';

const MOST = { causes: 50, symptoms: 150, notesOfKind: 30 };
/** Limits on object names: per finding, over all findings, and per finding once that total is used up. */
const SUBJECTS = { most: 1000, inAll: 10_000, fewest: 20 };

const kindOf = ({ role, noteKind }: Finding): string => `${role} ${noteKind}`;

/** The likeliest causes, and of their symptoms those nearest to them. */
function keptFaults(findings: Finding[]): Finding[] {
  let room = MOST.symptoms;
  return effectTrees(findings)
    .slice(0, MOST.causes)
    .flatMap((root) => {
      const kept = flatten(prune(root, room));
      room -= kept.length - 1;
      return kept.map(({ finding }) => finding);
    });
}

function withFewerSubjects(findings: Finding[]): Finding[] {
  let room = SUBJECTS.inAll;
  return findings.map((finding) => {
    const { subjects, namespaces, totalSubjects = subjects.length } = finding;
    const most = clamp(room, SUBJECTS.fewest, SUBJECTS.most);
    room -= Math.min(most, subjects.length);
    if (subjects.length <= most) return finding;
    return { ...finding, subjects: subjects.slice(0, most), namespaces: namespaces.slice(0, most), totalSubjects };
  });
}

/** `omitted` counts the findings that are left out. A report that is within the bounds stays as it is. */
export function bound(report: Report): Report {
  const { findings } = report;
  const notes = groupBy(
    findings.filter((finding) => !isLive(finding)),
    kindOf,
  );
  const kept = new Set([
    ...keptFaults(findings),
    ...[...notes.values()].flatMap((alike) => alike.slice(0, MOST.notesOfKind)),
  ]);
  const dropped = findings.filter((finding) => !kept.has(finding));
  const droppedIds = new Set(dropped.map(({ id }) => id));
  const isThere = (id: string): boolean => !droppedIds.has(id);
  const rest = findings
    .filter((finding) => kept.has(finding))
    .map((one) => ({ ...one, causedBy: one.causedBy.filter(isThere), inferredFrom: one.inferredFrom.filter(isThere) }));
  const omitted = [...groupBy(dropped, kindOf).values()].map((alike) => ({
    role: alike[0].role,
    noteKind: alike[0].noteKind,
    count: alike.length,
  }));
  return { ...report, findings: withFewerSubjects(rest), ...(omitted.length > 0 && { omitted }) };
}
