import type { Fix } from '../defects/known-defects.ts';
import type { DefectStatus } from '../defects/status.ts';
import type { Check, Confidence, Unchecked } from '../match/match.ts';
import type { Severity } from '../signature/kinds.ts';

export type { Check, Confidence, DefectStatus, Fix, Severity, Unchecked };
export type Role = 'cause' | 'symptom' | 'note' | 'past';

export interface Evidence {
  /** The entry's full name in the archive or folder; "!/" joins nested archives. */
  path: string;
  line: number;
  /** One decoded record or field, masked, and cut to 800 characters around what matters. */
  text: string;
  /** The telling part of `text`, such as a JSON line's error, for outputs with little room. */
  gist: string;
  /** What is quoted, such as "Event FailedMount on Pod shop/cart-0" or "Log of shop/cart-0, container app". */
  source: string;
  /** How often this record occurred. */
  count: number;
  /** The lines around the citation, the cited one included, each cut short. */
  context: { line: number; text: string }[];
}

export interface Defect {
  id: string;
  url: string;
  status: DefectStatus;
  /** What holds the defect, such as "control-plane-operator". */
  component: string;
  /** What to upgrade: the cluster's release, the HyperShift operator, or some other product. */
  axis: 'release' | 'operator' | 'other';
  /** One sentence on why the status is what it is. */
  reason: string;
  fixes: Fix[];
  /** The merges that took the fix back. */
  reverts?: Fix[];
  /** The day on which the history behind `fixes` ends. */
  asOf?: string;
}

/** A defect that resembles a cause. Unlike a `Defect`, nobody has checked that it is the same. */
export interface Lead {
  id: string;
  /** '' for a ticket whose export gives no address. */
  url: string;
  /** The public history of fixes, or an export of the user's tracker. */
  source: 'history' | 'tracker';
  /** What it has in common with the cause. */
  why: string;
  /** One sentence on where it is fixed. */
  fixed: string;
  /** Those that the history has. */
  fixes: Fix[];
  /** Of a ticket: its title, its status such as "Closed (Done)", and its fix versions. */
  ticket?: { summary: string; state: string; fixVersions: string[] };
}

/** Error lines or events that differ only in ids, addresses, digests and numbers. */
export interface ErrorTemplate {
  template: string;
  /** The workload, container or unit that wrote them. */
  component: string;
  count: number;
  firstSeen: string | null;
  lastSeen: string | null;
  example: Evidence;
}

/** Something that happened to the cluster: a possible trigger, never a proven one. */
export interface Change {
  time: string;
  kind: 'update' | 'rollout' | 'restart' | 'node' | 'configuration';
  cluster: string | null;
  text: string;
}

export interface Finding {
  /** Unique in the report. */
  id: string;
  /** The same for the same fault in another dump, whatever its pods and nodes are called. */
  fingerprint: string;
  /** The signature's id, or null when general reasoning found it. */
  signature: string | null;
  role: Role;
  /** Why a note is no fault; null for the other roles. */
  noteKind: 'in-progress' | 'advisory' | 'harmless' | 'related' | 'update-risk' | null;
  title: string;
  /** What the evidence means. May be empty. */
  explanation: string;
  /** What to do, one step per line, with commands in backticks. Never empty for a cause. */
  remedy: string;
  cluster: string | null;
  /** "Kind namespace/name" of the first object concerned. */
  subject: string | null;
  /** The objects concerned, in the same form. */
  subjects: string[];
  /** Only where `subjects` is cut short: how many there are. */
  totalSubjects?: number;
  namespaces: string[];
  /** Occurrences of an error, or objects in a state, as `counted` says. */
  count: number;
  counted: 'occurrences' | 'objects';
  firstSeen: string | null;
  lastSeen: string | null;
  severity: Severity;
  confidence: Confidence;
  causedBy: string[];
  /** Those of `causedBy` that rest on how components depend on each other, not on anything the dump says. */
  inferredFrom: string[];
  defects: Defect[];
  /** For a cause: up to three defects to look at, the best first. */
  leads?: Lead[];
  /** For a cause with neither defect nor lead: its error's fixed words, to search for. */
  search?: string;
  /** The day on which the history that was searched for leads ends. */
  leadsAsOf?: string;
  checks: Check[];
  /** Runbooks, documentation and public problem reports. */
  links: string[];
  /** The most telling first. */
  evidence: Evidence[];
  /** The top recent errors of an unhealthy component. */
  errors: ErrorTemplate[];
  /** For a cause: what changed shortly before its onset. */
  changes: Change[];
  /** Only with a baseline: the baseline has no such finding. */
  isNew?: boolean;
}

/** A candidate for the cause, as `--explain` shows it. */
export interface Considered {
  /** A signature's id, the end of an error, or an object's state. */
  candidate: string;
  errorClass: string;
  subject: string | null;
  health: 'healthy' | 'progressing' | 'degraded' | 'unknown' | 'gone';
  tie: 'names' | 'wrote' | 'nearby';
  status: 'active' | 'unverified' | 'recovered' | 'stale';
  /** The sum of the terms. */
  score: number;
  terms: { name: string; value: number }[];
  /** That it is a cause, or why it is none. */
  why: string;
}

export interface SetAside {
  reason: 'harmless' | 'old' | 'gone' | 'healthy-subject' | 'other-cluster' | 'unconnected';
  /** The reason in words that follow a number, such as "stopped before the capture". */
  text: string;
  /** Distinct errors and warnings, and their occurrences. */
  distinct: number;
  count: number;
  /** Filled only with `--all`. */
  items: ErrorTemplate[];
}
