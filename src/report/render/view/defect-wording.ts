import type { Defect, Finding, Fix } from '../../../diagnose/finding.ts';
import type { DefectStatus } from '../../../match/defect-status.ts';
import { canWait, link, paragraph, plain, strong, type Block, type Line } from './document.ts';
import { sentence } from './wording.ts';

const STATUSES: Record<DefectStatus, string> = {
  affected: 'this version is affected',
  'seen-after-fix': 'seen although this version should have the fix',
  predates: 'this version is older than the defect',
  unknown: 'not known whether this version has the fix',
};

function fixName({ branch, since, date, release }: Fix): string {
  if (release) return release;
  if (since) return `${since}${date ? ` builds after ${date},` : ''} and all later releases`;
  return date ? `${branch} builds after ${date}` : branch;
}

function fixesOf({ fixes, axis, component, status }: Defect, { confidence }: Finding): Line {
  if (fixes.length === 0) return [plain('No fix is on record.')];
  const product = { release: "the cluster's OpenShift release", operator: 'the HyperShift operator', other: component }[
    axis
  ];
  const needsUpgrade = status === 'affected' || status === 'unknown';
  const lead =
    status === 'affected'
      ? `${confidence === 'possible' ? 'If so, upgrade' : 'Upgrade'} ${product}. Fixed in `
      : `The fix ${needsUpgrade ? 'comes' : 'came'} with ${product}: `;
  const names = fixes.flatMap((fix, index) => [plain(index > 0 ? '; ' : ''), link(fixName(fix), fix.pr ?? '', true)]);
  return [plain(lead), ...names, plain('.')];
}

export function defectName(defect: Defect, finding: Finding): Line {
  return [plain(finding.confidence === 'possible' ? 'Possibly ' : ''), link(defect.id, defect.url)];
}

export function defectOf(defect: Defect, finding: Finding): Block[] {
  return [
    ...paragraph(...defectName(defect, finding)),
    ...paragraph(plain(`In ${defect.component}; `), strong(STATUSES[defect.status]), plain('.')),
    ...canWait(paragraph(plain(sentence(defect.reason)))),
    ...paragraph(...fixesOf(defect, finding)),
  ];
}
