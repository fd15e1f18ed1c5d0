// The output of `analyze check` and `analyze timeline`.
import type { CheckReport, TimelineReport } from '../answers.ts';
import type { Format, RenderOptions } from './index.ts';
import { asJson } from './json.ts';
import { escapeControls } from './printable.ts';
import { renderSections } from './sections.ts';
import { checkView, timelineView } from './view/answers.ts';

/** As in a report: a first record for the whole, one for each item, and one that shows the file is whole. */
function asRecords(type: string, summary: object, lists: Record<string, object[]>): string {
  const items = Object.entries(lists).flatMap(([itemType, list]) => list.map((item) => ({ type: itemType, ...item })));
  return [{ type, ...summary }, ...items, { type: 'end' }]
    .map((record) => `${escapeControls(JSON.stringify(record))}\n`)
    .join('');
}

export function renderChecks(report: CheckReport, format: Format, options: RenderOptions = {}): string {
  const { checks, ...summary } = report;
  if (format === 'json') return asJson(report);
  if (format === 'ndjson') return asRecords('checks', summary, { check: checks });
  return renderSections(`Checks: ${report.input.name}`, checkView(report), format, options);
}

export function renderTimeline(report: TimelineReport, format: Format, options: RenderOptions = {}): string {
  const { incidents, entries, ...summary } = report;
  if (format === 'json') return asJson(report);
  if (format === 'ndjson') return asRecords('timeline', summary, { incident: incidents, entry: entries });
  return renderSections(`Timeline: ${report.input.name}`, timelineView(report, format === 'text'), format, options);
}
