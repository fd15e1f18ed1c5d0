import type { Evidence } from '../diagnose/finding.ts';
import { TOPICS } from '../signature/topics.ts';

export { TOPICS };
export type Topic = (typeof TOPICS)[number];

/** The worst first. */
export const CHECK_STATUSES = ['failed', 'warning', 'passed', 'not-checked'] as const;
export type CheckStatus = (typeof CHECK_STATUSES)[number];

/** The answer to one question about one cluster. It never changes a report's verdict. */
export interface CheckResult {
  /** Such as "etcd-database-size". Unique for a cluster. */
  id: string;
  topic: Topic;
  status: CheckStatus;
  cluster: string | null;
  /** What was found, as a sentence without its full stop: "MachineConfigPool worker is paused". */
  title: string;
  /** The figures, one item per line; or what was not collected. May be empty. */
  detail: string;
  /** What to do or to collect, one step per line, with commands in backticks. Empty when it passed. */
  remedy: string;
  evidence: Evidence[];
}
