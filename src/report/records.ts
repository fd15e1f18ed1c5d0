// A report as the flat records of its NDJSON form, and back.
import type { Report } from './report.ts';

export type ReportRecord = { type: string } & Record<string, unknown>;

/** A "report" record, one for each item of the long lists, and an "end" record that shows the file is whole. */
export function toRecords(report: Report): ReportRecord[] {
  const { clusters, findings, unchecked, setAside, timeline, inventory, ...summary } = report;
  const lists = {
    cluster: clusters,
    finding: findings,
    unchecked,
    'set-aside': setAside,
    change: timeline.changes,
    setting: inventory.settings,
    template: inventory.templates,
  };
  const items = Object.entries(lists).flatMap(([type, list]) => list.map((item) => ({ type, ...item })));
  const { changes: _listed, ...ofTimeline } = timeline;
  return [{ type: 'report', ...summary, ...ofTimeline }, ...items, { type: 'end' }];
}

/** The result is not yet validated. Records of unknown types are passed over. */
export function fromRecords(records: ReportRecord[]): Record<string, unknown> {
  const ofType = (type: string): ReportRecord[] => records.filter((record) => record.type === type);
  const [summary] = ofType('report');
  return {
    ...summary,
    clusters: ofType('cluster'),
    findings: ofType('finding'),
    unchecked: ofType('unchecked'),
    setAside: ofType('set-aside'),
    timeline: {
      changes: ofType('change'),
      errorRate: summary?.errorRate,
      ...(summary?.totalChanges !== undefined && { totalChanges: summary.totalChanges }),
    },
    inventory: { settings: ofType('setting'), templates: ofType('template') },
  };
}
