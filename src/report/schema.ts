import * as z from 'zod';
import { CHECK_STATUSES, TOPICS, type CheckResult } from '../checks/result.ts';
import type { Change, Considered, Defect, ErrorTemplate, Evidence, Finding, Fix, Lead } from '../diagnose/finding.ts';
import type { Incident } from '../timeline/incident.ts';
import type { ClusterSummary, Comparison, Report } from './report.ts';

export const SCHEMA_VERSION = 1;

const text = z.string();
const count = z.number().nonnegative();
const time = z.iso.datetime().meta({ id: 'time', description: 'ISO 8601 in UTC.' });
const seen = { firstSeen: time.nullable(), lastSeen: time.nullable() };
const settingKind = z.enum(['version', 'image', 'flag', 'configuration']);

const evidence = z
  .object({
    path: text,
    line: count,
    text,
    gist: text,
    source: text,
    count,
    context: z.array(z.object({ line: count, text })),
  })
  .meta({
    id: 'evidence',
    description: 'A masked quote from the dump, with its file and line.',
  }) satisfies z.ZodType<Evidence>;

const errorTemplate = z.object({ template: text, component: text, count, ...seen, example: evidence }).meta({
  id: 'errorTemplate',
  description: 'Errors that differ only in ids, addresses and numbers.',
}) satisfies z.ZodType<ErrorTemplate>;

const change = z
  .object({
    time,
    kind: z.enum(['update', 'rollout', 'restart', 'node', 'configuration']),
    cluster: text.nullable(),
    text,
  })
  .meta({
    id: 'change',
    description: 'Something that happened to the cluster; not a proven trigger.',
  }) satisfies z.ZodType<Change>;

const fix = z
  .object({
    branch: text,
    since: text.optional(),
    date: text.optional(),
    release: text.optional(),
    earliest: text.optional(),
    advisory: text.optional(),
    pr: text.optional(),
    commit: text.optional(),
  })
  .meta({
    id: 'fix',
    description: 'A merge to one branch, and the release that first holds it.',
  }) satisfies z.ZodType<Fix>;

const defect = z.object({
  id: text,
  url: text,
  status: z.enum(['affected', 'seen-after-fix', 'predates', 'unknown']),
  component: text,
  axis: z.enum(['release', 'operator', 'other']),
  reason: text,
  fixes: z.array(fix),
  reverts: z.array(fix).optional(),
  asOf: text.optional(),
}) satisfies z.ZodType<Defect>;

const lead = z
  .object({
    id: text,
    url: text,
    source: z.enum(['history', 'tracker']),
    why: text,
    fixed: text,
    fixes: z.array(fix),
    ticket: z.object({ summary: text, state: text, fixVersions: z.array(text) }).optional(),
  })
  .meta({ id: 'lead', description: 'A defect that resembles a cause; not confirmed.' }) satisfies z.ZodType<Lead>;

const finding = z.object({
  id: text,
  fingerprint: text,
  signature: text.nullable(),
  role: z.enum(['cause', 'symptom', 'note', 'past']),
  noteKind: z.enum(['in-progress', 'advisory', 'harmless', 'related', 'update-risk']).nullable(),
  title: text,
  explanation: text,
  remedy: text,
  cluster: text.nullable(),
  subject: text.nullable(),
  subjects: z.array(text),
  totalSubjects: count.optional(),
  namespaces: z.array(text),
  count,
  counted: z.enum(['occurrences', 'objects']),
  ...seen,
  severity: z.enum(['critical', 'error', 'warning', 'info']),
  confidence: z.enum(['confirmed', 'likely', 'possible']),
  causedBy: z.array(text),
  inferredFrom: z.array(text),
  defects: z.array(defect),
  leads: z.array(lead).optional(),
  search: text.optional(),
  leadsAsOf: text.optional(),
  checks: z.array(
    z.object({ kind: z.enum(['confirm', 'look-alike']), text, outcome: z.enum(['passed', 'failed', 'unchecked']) }),
  ),
  links: z.array(text),
  evidence: z.array(evidence),
  errors: z.array(errorTemplate),
  changes: z.array(change),
  isNew: z.boolean().optional(),
}) satisfies z.ZodType<Finding>;

const check = z
  .object({
    id: text,
    topic: z.enum(TOPICS),
    status: z.enum(CHECK_STATUSES),
    cluster: text.nullable(),
    title: text,
    detail: text,
    remedy: text,
    evidence: z.array(evidence),
  })
  .meta({
    id: 'check',
    description: 'The answer to one question; it never changes the verdict.',
  }) satisfies z.ZodType<CheckResult>;

const incident = z
  .object({
    title: text,
    detail: text,
    cluster: text.nullable(),
    subject: text,
    firstSeen: time,
    lastSeen: time,
    steps: z.array(z.object({ time, text, evidence })),
  })
  .meta({
    id: 'incident',
    description: 'Something serious that is over, with its steps.',
  }) satisfies z.ZodType<Incident>;

const cluster = z.object({
  name: text,
  id: text.nullable().optional(),
  role: z.enum(['standalone', 'management', 'hosted']),
  version: text.nullable(),
  platform: text.nullable(),
  health: z.array(z.object({ what: text, healthy: count, total: count })),
  nodePools: z.array(z.object({ name: text, version: text.nullable(), ready: count, wanted: count.nullable() })),
  operator: z.object({ commit: text.nullable(), newestSupported: text.nullable() }).nullable(),
}) satisfies z.ZodType<ClusterSummary>;

const seenTemplates = z.array(z.object({ component: text, template: text, count }));

const considered = z
  .object({
    candidate: text,
    errorClass: text,
    subject: text.nullable(),
    health: z.enum(['healthy', 'progressing', 'degraded', 'unknown', 'gone']),
    tie: z.enum(['names', 'wrote', 'nearby']),
    status: z.enum(['active', 'unverified', 'recovered', 'stale']),
    score: z.number(),
    terms: z.array(z.object({ name: text, value: z.number() })),
    why: text,
  })
  .meta({
    id: 'considered',
    description: 'A candidate for the cause. Only with --explain.',
  }) satisfies z.ZodType<Considered>;

const comparison = z.object({
  name: text,
  capturedAt: time.nullable(),
  resolved: z.array(text),
  newTemplates: seenTemplates,
  differences: z.array(z.object({ kind: settingKind, name: text, before: text.nullable(), after: text.nullable() })),
}) satisfies z.ZodType<Comparison>;

/** Unknown fields are allowed and dropped, so that a later release can add some. */
export const reportSchema = z
  .object({
    schemaVersion: z.literal(SCHEMA_VERSION),
    verdict: z.enum(['problems', 'healthy', 'inconclusive']),
    headline: text,
    input: z.object({
      name: text,
      files: count,
      bytes: count,
      capturedAt: time.nullable(),
      problems: z.array(z.object({ path: text, message: text, minor: z.literal(true).optional() })),
    }),
    scope: z.object({ namespace: text.nullable(), cluster: text.nullable(), since: text.nullable() }),
    clusters: z.array(cluster),
    findings: z.array(finding),
    omitted: z.array(finding.pick({ role: true, noteKind: true, count: true })).optional(),
    checks: z.array(check).optional(),
    incidents: z.array(incident).optional(),
    unchecked: z.array(z.object({ what: text, how: text.nullable() })),
    setAside: z.array(
      z.object({
        reason: z.enum(['harmless', 'old', 'gone', 'healthy-subject', 'other-cluster', 'unconnected']),
        text,
        distinct: count,
        count,
        items: z.array(errorTemplate),
      }),
    ),
    timeline: z.object({
      changes: z.array(change),
      totalChanges: count.optional(),
      errorRate: z.object({ start: time, stepSeconds: count, counts: z.array(count) }).nullable(),
    }),
    inventory: z.object({
      settings: z.array(z.object({ kind: settingKind, name: text, value: text })),
      templates: seenTemplates,
    }),
    baseline: comparison.nullable(),
    considered: z.array(considered).optional(),
  })
  .meta({ title: 'must-gather-analyzer report' }) satisfies z.ZodType<Report>;

/** What docs/report.schema.json holds. */
export function reportJsonSchema(): object {
  return z.toJSONSchema(reportSchema, { io: 'input' });
}
