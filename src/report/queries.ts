// Questions about a finished report that more than one step asks.
import { sumBy } from 'es-toolkit';
import type { Finding } from '../diagnose/finding.ts';
import type { Unchecked } from '../match/match.ts';
import type { Report } from './report.ts';

/** The start of the `unchecked` entry that narrowing adds when it drops a cause. */
export const LEFT_OUT = 'Left out by narrowing';

export function leftOutBy({ unchecked }: Report): Unchecked | undefined {
  return unchecked.find(({ what }) => what.startsWith(LEFT_OUT));
}

export function isLive({ role }: Pick<Finding, 'role'>): boolean {
  return role === 'cause' || role === 'symptom';
}

/** How many findings the report had no room for; those of one role or kind of note, if given. */
export function omittedFrom({ omitted = [] }: Report, sort?: Finding['role'] | Finding['noteKind']): number {
  return sumBy(omitted, ({ role, noteKind, count }) => (!sort || sort === role || sort === noteKind ? count : 0));
}

export function withRole(report: Report, role: Finding['role']): Finding[] {
  return report.findings.filter((finding) => finding.role === role);
}
