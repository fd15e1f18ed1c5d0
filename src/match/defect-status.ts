import type { Cluster } from '../dump/model.ts';
import { isoTime } from '../dump/time.ts';
import { buildDate, parseVersion } from '../dump/version.ts';
import type { DefectData } from '../signature/schema.ts';

export type DefectStatus = 'affected' | 'seen-after-fix' | 'predates' | 'unknown';

export interface DefectVerdict {
  status: DefectStatus;
  reason: string;
}

type Fix = DefectData['fixes'][number];

const minorOf = (version: string | undefined): number => parseVersion(version ?? '')?.minor ?? Number.NaN;

/** Whether a cluster's version holds a defect. Most fixes are known only by branch and date, so often nobody can say. */
export function judgeDefect(defect: DefectData, cluster: Cluster, capturedAt: number | undefined): DefectVerdict {
  const operator = (cluster.management ?? cluster).operator;
  const isOperator = defect.axis === 'operator';
  const version = versionOn(defect.axis, cluster);
  const minor = minorOf(version);
  const what = isOperator ? `A HyperShift operator that supports up to ${version}` : version;
  const built = isOperator ? '' : buildDate(version);
  const { introduced, fixes } = defect;

  if (isOperator && fixes.some(({ commit }) => commit && operator?.commit.startsWith(commit))) {
    return { status: 'seen-after-fix', reason: 'The HyperShift operator was built from the fixing commit.' };
  }
  if (minor < minorOf(introduced?.branch) || (built && introduced?.date && built < introduced.date)) {
    return { status: 'predates', reason: `${what} is older than the defect.` };
  }
  const captured = isoTime(capturedAt)?.slice(0, 10);
  const applicable = fixes.filter(
    (fix) => Number.isNaN(minor) || minorOf(fix.branch) === minor || minorOf(fix.since) <= minor,
  );
  if (captured && applicable.length > 0 && applicable.every(({ date }) => date && captured < date)) {
    return { status: 'affected', reason: 'The dump is older than the fix.' };
  }
  if (Number.isNaN(minor)) return { status: 'unknown', reason: `The dump does not show ${nameOfVersion(defect)}.` };
  const fix = applicable.find(({ branch }) => minorOf(branch) === minor) ?? applicable[0];
  if (fix) return isOperator ? judgeOperator(fix, minor, what) : judgeRelease(fix, version, built);
  if (fixes.length === 0) return { status: 'unknown', reason: 'No fix is known.' };
  // A fix on an older branch alone was for a defect that later branches never had.
  if (fixes.every(({ branch }) => minorOf(branch) < minor))
    return { status: 'unknown', reason: 'The defect is known only on older branches.' };
  return { status: 'affected', reason: `${what} is from a branch with no known fix.` };
}

/** The version does not rule the defect out. */
export function mayHold({ status }: DefectVerdict): boolean {
  return status === 'affected' || status === 'unknown';
}

/** '' where the dump does not show it. */
function versionOn(axis: DefectData['axis'], cluster: Cluster): string {
  if (axis === 'operator') return (cluster.management ?? cluster).operator?.newestSupported ?? '';
  return axis === 'other' || cluster.versionIsEstimate ? '' : cluster.version;
}

function nameOfVersion({ axis, component }: DefectData): string {
  if (axis === 'operator') return "the HyperShift operator's version";
  return axis === 'other' ? `the version of ${component}` : 'the release';
}

function dependsOnBuild({ date }: Fix, what: string): DefectVerdict {
  return { status: 'unknown', reason: `${what} has the fix if it was built after ${date ?? 'the fix merged'}.` };
}

function judgeOperator(fix: Fix, minor: number, what: string): DefectVerdict {
  if (minorOf(fix.since) < minor) return { status: 'seen-after-fix', reason: `${what} has the fix.` };
  return dependsOnBuild(fix, what);
}

function judgeRelease(fix: Fix, version: string, built: string): DefectVerdict {
  const running = parseVersion(version);
  const fixed = parseVersion(fix.release ?? '');
  const verdict = (hasFix: boolean, why: string): DefectVerdict => ({
    status: hasFix ? 'seen-after-fix' : 'affected',
    reason: why,
  });
  if (built && fix.date && built !== fix.date) {
    return verdict(
      built > fix.date,
      `${version} was built ${built > fix.date ? 'after' : 'before'} the fix of ${fix.date}.`,
    );
  }
  if (running && fixed && !built) {
    const hasFix = running.patch >= fixed.patch && running.prerelease === '';
    return verdict(hasFix, `${version} is ${hasFix ? 'not ' : ''}older than ${fix.release}, the first fixed release.`);
  }
  if (running && (minorOf(fix.since) < running.minor || (fix.since && running.prerelease === ''))) {
    return verdict(true, `Every release from ${fix.since} on has the fix.`);
  }
  return dependsOnBuild(fix, version);
}
