import type { Cluster } from '../dump/model.ts';
import { isoTime } from '../dump/time.ts';
import { buildDate, minorOf, parseVersion, patchOf } from '../dump/version.ts';
import type { DefectData, Fix } from './known-defects.ts';
import { knownReleases } from './releases.ts';

export type DefectStatus = 'affected' | 'seen-after-fix' | 'predates' | 'unknown';

export interface DefectVerdict {
  status: DefectStatus;
  reason: string;
}

/** What a status needs to know of a cluster. */
export type Versions = Pick<Cluster, 'version' | 'versionIsEstimate' | 'operator' | 'management'>;

/** What a cluster runs on a defect's axis. */
interface Running {
  version: string;
  minor: number;
  /** The day in a nightly's name, or ''. */
  built: string;
  /** How to name it at the start of a sentence. */
  name: string;
}

const affected = (reason: string): DefectVerdict => ({ status: 'affected', reason });
const hasFix = (reason: string): DefectVerdict => ({ status: 'seen-after-fix', reason });
const unknown = (reason: string): DefectVerdict => ({ status: 'unknown', reason });

/** Whether a cluster's version holds a defect. */
export function judgeDefect(
  defect: DefectData,
  cluster: Versions | undefined,
  capturedAt: number | undefined,
): DefectVerdict {
  const running = runningOn(defect, cluster);
  const { introduced, fixes, reverts = [] } = defect;
  const commit = defect.axis === 'operator' ? (cluster?.management ?? cluster)?.operator?.commit : undefined;
  if (fixes.some((fix) => fix.commit && commit?.startsWith(fix.commit)))
    return hasFix('The HyperShift operator was built from the fixing commit.');
  if (running.minor < minorOf(introduced?.branch) || (running.built && running.built < (introduced?.date ?? '')))
    return { status: 'predates', reason: `${running.name} is older than the defect.` };

  const fix = mergeFor(running.minor, fixes);
  const revert = mergeFor(running.minor, reverts);
  if (revert && !((fix?.date ?? '') > (revert.date ?? '9'))) {
    const isReverted = !fix || judgeMerge(revert, defect, running).status === 'seen-after-fix';
    const reason = `The fix was reverted${revert.date ? ` on ${revert.date}` : ''}`;
    if (isReverted) return affected(`${reason}, so ${running.version} cannot be counted on to have it.`);
    if (judgeMerge(revert, defect, running).status === 'unknown') return unknown(`${reason}.`);
  }

  const verdict = fix ? judgeMerge(fix, defect, running) : judgeWithoutFix(defect, running);
  const captured = isoTime(capturedAt)?.slice(0, 10);
  const applicable = Number.isNaN(running.minor) ? fixes : fix ? [fix] : [];
  const isOlder = captured && applicable.length > 0 && applicable.every(({ date }) => date && captured < date);
  return isOlder && verdict.status !== 'affected' ? affected('The dump is older than the fix.') : verdict;
}

/** The version does not rule the defect out. */
export function mayHold({ status }: DefectVerdict): boolean {
  return status === 'affected' || status === 'unknown';
}

/** The merge that decides for a minor: the one to its own branch, or else main's if the minor was branched with it. */
export function mergeFor(minor: number, merges: readonly Fix[]): Fix | undefined {
  return merges.find(({ branch }) => minorOf(branch) === minor) ?? merges.find(({ since }) => minorOf(since) <= minor);
}

function runningOn({ axis }: DefectData, cluster: Versions | undefined): Running {
  if (axis === 'operator') {
    const version = (cluster?.management ?? cluster)?.operator?.newestSupported ?? '';
    return {
      version,
      minor: minorOf(version),
      built: '',
      name: `A HyperShift operator that supports up to ${version}`,
    };
  }
  const version = axis === 'other' || !cluster || cluster.versionIsEstimate ? '' : cluster.version;
  return { version, minor: minorOf(version), built: buildDate(version), name: version };
}

function fixedIn({ release, earliest, advisory }: Fix): string {
  const range = earliest ? ` at the latest, and not before ${earliest}` : '';
  return `Fixed in ${release}${advisory ? ` (${advisory})` : ''}${range}`;
}

function judgeMerge(fix: Fix, { axis, asOf }: DefectData, { version, minor, built, name }: Running): DefectVerdict {
  const runs = `this cluster runs ${version}.`;
  const dependsOnBuild = unknown(`${name} has the fix if it was built after ${fix.date ?? 'the fix merged'}.`);
  if (minorOf(fix.since) < minor)
    return hasFix(
      axis === 'operator' ? `${name} has the fix.` : `Every release from ${fix.since} on has the fix; ${runs}`,
    );
  if (axis === 'operator') return dependsOnBuild;
  if (built) {
    if (!fix.date || built === fix.date) return dependsOnBuild;
    const isLater = built > fix.date;
    return (isLater ? hasFix : affected)(
      `${version} was built ${isLater ? 'after' : 'before'} the fix of ${fix.date}.`,
    );
  }

  const prerelease = parseVersion(version)?.prerelease ?? '';
  const first = knownReleases().of(version)[0]?.version;
  // OKD's numbers and a bare minor say nothing about z-streams, and a candidate may have what its first release has.
  const isComparable = prerelease
    ? /^[efr]c\./.test(prerelease) && patchOf(fix.earliest ?? fix.release) > (patchOf(first) || 0)
    : /\d\.\d+\.\d/.test(version);
  if (!isComparable) return dependsOnBuild;
  const patch = patchOf(version);
  if (fix.release && parseVersion(fix.release)) {
    const reason = `${fixedIn(fix)}; ${runs}`;
    if (patch >= patchOf(fix.release)) return hasFix(reason);
    return (patch < patchOf(fix.earliest ?? fix.release) ? affected : unknown)(reason);
  }
  if (patch < patchOf(fix.earliest))
    return affected(`The fix merged on ${fix.date}, and no release was known to have it${onDay(asOf)}; ${runs}`);
  return fix.since && !fix.earliest
    ? hasFix(`Every release from ${fix.since} on has the fix; ${runs}`)
    : dependsOnBuild;
}

const onDay = (asOf: string | undefined): string => (asOf ? ` as of ${asOf}` : '');

function judgeWithoutFix({ axis, component, fixes, reverts, asOf }: DefectData, running: Running): DefectVerdict {
  const { version, minor, built, name } = running;
  if (fixes.length === 0)
    return unknown(`${reverts ? 'The fix was reverted, and no other' : 'No fix'} is known${onDay(asOf)}.`);
  if (Number.isNaN(minor)) {
    const what = {
      release: 'the release',
      operator: "the HyperShift operator's version",
      other: `the version of ${component}`,
    };
    return unknown(`The dump does not show ${what[axis]}.`);
  }
  const minorOfFix = ({ since, branch }: Fix): number => minorOf(since ?? branch);
  // A fix on an older branch alone was for a defect that later branches never had.
  if (fixes.every((fix) => minorOfFix(fix) < minor)) return unknown('The defect is known only on older branches.');
  const [nearest] = fixes.filter((fix) => minorOfFix(fix) > minor).sort((a, b) => minorOfFix(a) - minorOfFix(b));
  const reason =
    axis === 'release' && nearest?.release
      ? `${fixedIn(nearest)}, with no backport to this minor known${onDay(asOf)}; this cluster runs ${version}.`
      : `${name} is from a branch with no known fix${onDay(asOf)}.`;
  if (!asOf || axis === 'operator') return affected(reason);

  // The release notes leave out many backports, and a release that is newer than the history may hold one.
  const cutoff = built || knownReleases().from(version)?.lacksAfter.slice(0, 10);
  const isCovered = cutoff ? cutoff <= asOf : minor < minorOf(knownReleases().oldest);
  return (isCovered && fixes.some(({ pr }) => pr) ? affected : unknown)(reason);
}
