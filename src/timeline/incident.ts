import type { Evidence } from '../diagnose/finding.ts';

/** Something serious that happened and is over, joined from its steps. */
export interface Incident {
  /** Such as "Node worker-1 ran out of memory, was not ready for 4m and rebooted". */
  title: string;
  /** What the steps show beyond the title, such as who asked for a reboot. May be empty. */
  detail: string;
  cluster: string | null;
  /** "Kind name" of the object concerned. */
  subject: string;
  firstSeen: string;
  lastSeen: string;
  /** In order of time. */
  steps: { time: string; text: string; evidence: Evidence }[];
}
