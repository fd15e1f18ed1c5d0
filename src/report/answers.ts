// What `analyze check` and `analyze timeline` print as JSON. Times are ISO 8601 in UTC, to the second.
import type { CheckResult } from '../checks/result.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Report } from './report.ts';

export interface CheckReport extends Pick<Report, 'schemaVersion' | 'input'> {
  /** `target` is the version that the upgrade checks asked about. */
  clusters: { name: string; id: string | null; version: string | null; target: string | null }[];
  /** The worst first. */
  checks: CheckResult[];
}

export type TimelineReport = Pick<Report, 'schemaVersion' | 'input'> & Timeline;
