import { advisoryUrl, fixName } from '../../../defects/known-defects.ts';
import type { DefectStatus } from '../../../defects/status.ts';
import type { Defect, Finding, Fix } from '../../../diagnose/finding.ts';
import { deferrable, link, paragraph, plain, strong, type Block, type Line } from './document.ts';
import { sentence } from './wording.ts';

export const STATUSES: Record<DefectStatus, string> = {
  affected: 'this version is affected',
  'seen-after-fix': 'seen although this version should have the fix',
  predates: 'this version is older than the defect',
  unknown: 'not known whether this version has the fix',
};

/** Each named by its release, and linked to its pull request. */
export function mergeList(merges: readonly Fix[]): Line {
  return merges.flatMap((fix, index) => [plain(index > 0 ? '; ' : ''), link(fixName(fix), fix.pr ?? '', true)]);
}

export function revertsOf({ reverts }: Pick<Defect, 'reverts'>): Line {
  return reverts ? [plain(' Reverted in '), ...mergeList(reverts), plain('.')] : [];
}

/** The sentence, with its advisory as a link. */
export function reasonOf({ reason }: Pick<Defect, 'reason'>): Line {
  return sentence(reason)
    .split(/\b(RH[A-Z]A-\d{4}:\d+)/)
    .map((part, index) => (index % 2 === 1 ? link(part, advisoryUrl(part), true) : plain(part)));
}

function fixesOf(defect: Defect, { confidence }: Finding): Line {
  const { fixes, axis, component, status } = defect;
  if (fixes.length === 0)
    return [
      plain(/^No fix\b|no other is known/.test(defect.reason) ? '' : 'No fix is on record.'),
      ...revertsOf(defect),
    ];
  const product = { release: "the cluster's OpenShift release", operator: 'the HyperShift operator', other: component }[
    axis
  ];
  const needsUpgrade = status === 'affected' || status === 'unknown';
  const lead =
    status === 'affected'
      ? `${confidence === 'possible' ? 'If so, upgrade' : 'Upgrade'} ${product}. The fix is in `
      : `The fix ${needsUpgrade ? 'comes' : 'came'} with ${product}: `;
  return [plain(lead), ...mergeList(fixes), plain('.'), ...revertsOf(defect)];
}

export function defectName(defect: Defect, finding: Finding): Line {
  return [plain(finding.confidence === 'possible' ? 'Possibly ' : ''), link(defect.id, defect.url)];
}

function standingOf({ component, status, fixes }: Defect, { confidence }: Finding): Line {
  // Whether a version has the fix is no question while there is none.
  if (status === 'unknown' && fixes.length === 0) return component === 'OpenShift' ? [] : [plain(`In ${component}.`)];
  const isOpen = status === 'affected' && confidence === 'possible';
  return [plain(`In ${component}; `), strong(isOpen ? 'this version lacks the fix' : STATUSES[status]), plain('.')];
}

export function defectOf(defect: Defect, finding: Finding): Block[] {
  const reason = paragraph(...reasonOf(defect));
  const fixes = paragraph(...fixesOf(defect, finding));
  // A reason that names the release to go to says more than the list of every branch's.
  const namesRelease = defect.fixes.some(({ release }) => release && defect.reason.includes(release));
  return [
    ...paragraph(...defectName(defect, finding)),
    ...paragraph(...standingOf(defect, finding)),
    ...(namesRelease ? [...reason, ...deferrable(fixes)] : [...deferrable(reason), ...fixes]),
  ];
}
