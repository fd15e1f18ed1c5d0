import type { InputProblem } from '../archive/entry.ts';
import type { CheckResult } from '../checks/result.ts';
import type { Change, Considered, Finding, SetAside, Unchecked } from '../diagnose/finding.ts';
import type { Incident } from '../timeline/incident.ts';

export type Verdict = 'problems' | 'healthy' | 'inconclusive';

export interface ClusterSummary {
  name: string;
  /** The UUID by which support and telemetry know it; null when unknown or anonymized. */
  id?: string | null;
  role: 'standalone' | 'management' | 'hosted';
  /** A management cluster's may be estimated from its kubelets, and then ends in "(estimated)". */
  version: string | null;
  platform: string | null;
  /** Healthy and total objects of the main kinds that were collected, such as "operators" 31 of 33. */
  health: { what: string; healthy: number; total: number }[];
  nodePools: { name: string; version: string | null; ready: number; wanted: number | null }[];
  /** The HyperShift operator, on a management cluster. */
  operator: { commit: string | null; newestSupported: string | null } | null;
}

/** A version, image, flag or field of configuration, kept so that a saved report can serve as a baseline. */
export interface Setting {
  kind: 'version' | 'image' | 'flag' | 'configuration';
  /** Such as "Deployment hypershift/operator, container operator". Unique per kind, and alike across clusters. */
  name: string;
  value: string;
}

/** A recent error template in brief, kept for the same purpose. */
export interface SeenTemplate {
  component: string;
  template: string;
  count: number;
}

export interface Comparison {
  name: string;
  capturedAt: string | null;
  /** Titles of the baseline's causes and symptoms that are gone. */
  resolved: string[];
  newTemplates: SeenTemplate[];
  differences: { kind: Setting['kind']; name: string; before: string | null; after: string | null }[];
}

/** Every output format is a pure function of this object. Times are ISO 8601 in UTC, to the second. */
export interface Report {
  schemaVersion: 1;
  verdict: Verdict;
  /** One sentence: the state of the cluster, not yet its cause. */
  headline: string;
  input: { name: string; files: number; bytes: number; capturedAt: string | null; problems: InputProblem[] };
  /** What the report was narrowed to; all null for a whole report. */
  scope: { namespace: string | null; cluster: string | null; since: string | null };
  clusters: ClusterSummary[];
  /** Causes, the likeliest first; then symptoms, each after what explains it; then notes; then the past. */
  findings: Finding[];
  /** Only in a report that would be too large: how many findings of each sort it leaves out. */
  omitted?: (Pick<Finding, 'role' | 'noteKind'> & { count: number })[];
  /** The checks that failed or warn, the worst first. They do not change the verdict. */
  checks?: CheckResult[];
  /** Serious incidents that are over, the newest first. */
  incidents?: Incident[];
  unchecked: Unchecked[];
  setAside: SetAside[];
  timeline: {
    /** In order of time: those nearest the first cause's onset, or else the newest. */
    changes: Change[];
    /** How many changes the dump shows, of which `changes` are some. */
    totalChanges?: number;
    /** Error and warning log lines per step, up to the capture; null when no line has a time. */
    errorRate: { start: string; stepSeconds: number; counts: number[] } | null;
  };
  inventory: { settings: Setting[]; templates: SeenTemplate[] };
  baseline: Comparison | null;
  /** Only with `--explain`. */
  considered?: Considered[];
}
