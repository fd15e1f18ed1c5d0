// What the day-two checks found, and the incidents that are over. Neither bears on the verdict.
import type { CheckResult, CheckStatus } from '../../../checks/result.ts';
import { moment } from '../../../dump/quantities.ts';
import type { Incident } from '../../../timeline/incident.ts';
import type { Report } from '../../report.ts';
import { list, paragraph, plain, quiet, section, strong } from './document.ts';
import type { Item, Section, Span } from './document.ts';
import type { Selection } from './selection.ts';
import { periodOf, remedyOf } from './wording.ts';

const STATUS_WORDS: Record<CheckStatus, string> = {
  failed: 'Failed',
  warning: 'Warning',
  passed: 'Passed',
  'not-checked': 'Not checked',
};

const clusterOf = ({ cluster }: CheckResult | Incident, { clusters }: Report): Span =>
  quiet(cluster && clusters.length > 1 ? ` (cluster ${cluster})` : '');

export function checkSection(report: Report, selection: Selection): Section[] {
  const item = (check: CheckResult): Item => {
    const details = check.detail.split('\n').filter(Boolean);
    const rows = selection.first(details, 'line', (detail) => ({ line: [plain(detail)] }));
    return {
      line: [
        strong(`${STATUS_WORDS[check.status]}:`),
        plain(` ${check.title}`),
        clusterOf(check, report),
        ...selection.cite(check.evidence.slice(0, 1)),
      ],
      blocks: [...rows.flatMap(({ line }) => paragraph(...line)), ...remedyOf(check)],
    };
  };
  const items = selection.first(report.checks ?? [], 'check', item, selection.room.items * 2);
  return section('Checks', list('bullet', items), 'doubt');
}

export function incidentSection(report: Report, selection: Selection): Section[] {
  const { capturedAt } = report.input;
  const step = ({ time, text, evidence }: Incident['steps'][number]): Item => ({
    line: [plain(`${moment(time, capturedAt)} ${text}`), ...selection.cite([evidence])],
  });
  const item = (incident: Incident): Item => ({
    line: [plain(`${periodOf(incident, capturedAt)}: ${incident.title}`), clusterOf(incident, report)],
    blocks: [...paragraph(plain(incident.detail)), ...list('bullet', selection.first(incident.steps, 'step', step))],
  });
  return section('Past incidents', list('bullet', selection.first(report.incidents ?? [], 'incident', item)));
}
