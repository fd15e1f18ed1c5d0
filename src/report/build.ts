import type { InputSummary } from '../archive/entry.ts';
import type { CheckResult } from '../checks/result.ts';
import { isCovered, subjectClusters } from '../cluster/coverage.ts';
import { RECURRING_WINDOW } from '../cluster/thresholds.ts';
import { compareText } from '../collections.ts';
import { isWarning } from '../diagnose/describe/set-aside.ts';
import { groupByTemplate, shownTemplate } from '../diagnose/describe/templates.ts';
import type { Diagnosis } from '../diagnose/diagnose.ts';
import type { Dump } from '../dump/model.ts';
import { isoTime } from '../dump/time.ts';
import { changesAround, changesBefore, inOrder } from '../timeline/changes.ts';
import { findChanges } from '../timeline/happenings.ts';
import { findIncidents } from '../timeline/incidents.ts';
import { errorRateOf } from './error-rate.ts';
import { headlineOf } from './headline.ts';
import { settingsOf } from './inventory.ts';
import { summarizeClusters } from './overview.ts';
import { withoutRepeats } from './repeats.ts';
import type { Report, SeenTemplate } from './report.ts';

const MOST_TEMPLATES = 500;
const MOST_INCIDENTS = 50;

/** Puts a diagnosis into the shape that every format prints. */
export function buildReport(input: InputSummary, diagnosis: Diagnosis, checks: CheckResult[] = []): Report {
  const { state, unchecked, setAside, considered } = diagnosis;
  const { dump } = state;
  const findings = withoutRepeats(diagnosis.findings, dump.clusters);
  const damage = [...input.problems, ...dump.damage];
  const isDamaged = damage.length > 0;
  const hasCause = findings.some(({ role }) => role === 'cause');
  const calmVerdict = subjectClusters(dump).some(isCovered) && !isDamaged ? 'healthy' : 'inconclusive';
  const verdict = hasCause ? 'problems' : calmVerdict;
  const changes = findChanges(dump);
  const causes = findings.filter(({ role }) => role === 'cause');
  const triggers = new Map(causes.map((cause) => [cause, changesBefore(cause, changes, dump.clusters)]));
  const shown = new Set([
    ...((causes[0] && triggers.get(causes[0])) ?? []),
    ...changesAround(causes[0]?.firstSeen, changes),
  ]);
  const incidents = findIncidents(dump).filter(({ isSerious, isOver }) => isSerious && isOver);
  return {
    schemaVersion: 1,
    verdict,
    headline: headlineOf(verdict, findings, state, isDamaged),
    input: {
      name: input.name,
      files: input.files,
      bytes: input.bytes,
      capturedAt: isoTime(dump.capturedAt),
      problems: [...damage.sort((a, b) => compareText(a.path, b.path)), ...dump.blemishes],
    },
    scope: { namespace: null, cluster: null, since: null },
    clusters: summarizeClusters(state),
    findings: findings.map((finding) => ({ ...finding, changes: inOrder(triggers.get(finding) ?? []) })),
    checks,
    incidents: incidents.slice(0, MOST_INCIDENTS).map((incident) => incident.describe()),
    unchecked,
    setAside,
    timeline: { changes: inOrder(shown), totalChanges: changes.length, errorRate: errorRateOf(dump) },
    inventory: { settings: settingsOf(dump), templates: recentTemplates(dump) },
    baseline: null,
    ...(considered && { considered }),
  };
}

function recentTemplates({ records }: Dump): SeenTemplate[] {
  const recent = records.filter(
    (record) =>
      isWarning(record) && !record.foreign && record.capture.now - (record.lastSeen ?? Infinity) <= RECURRING_WINDOW,
  );
  return groupByTemplate(recent)
    .slice(0, MOST_TEMPLATES)
    .map((group) => ({ component: group.component, template: shownTemplate(group), count: group.count }));
}
