import * as z from 'zod';
import type { DefectData } from '../defects/known-defects.ts';
import { TOPICS } from './topics.ts';

const text = z.string().min(1);
const oneOrMany = z.union([text, z.array(text).min(1)]);
const name = z.string().regex(/^[a-zA-Z]\w*$/, 'must be a word that an expression can use');
const id = z.string().regex(/^[a-z0-9]+(?:-[a-z0-9]+)*$/, 'must be lower-case words joined by "-"');
const url = z.string().regex(/^https?:\/\/\S+$/, 'must be a full web address');
const date = z.string().regex(/^\d{4}-\d\d-\d\d$/, 'must be a date such as 2025-07-27');
const minor = z
  .string({ error: "must be a quoted minor such as '4.20'" })
  .regex(/^\d+\.\d+$/, "must be a minor such as '4.20'");
const confidence = z.enum(['confirmed', 'likely', 'possible']);
const names = oneOrMany.optional();

const subject = z.strictObject({
  kind: names,
  namespace: names,
  name: names,
  in: z.enum(['guest', 'control-plane', 'management']).optional(),
});

const textTest = {
  contains: oneOrMany.optional().describe('Literals that must all occur.'),
  oneOf: z.array(text).min(1).optional().describe('Literals of which one must occur.'),
  excludes: oneOrMany.optional().describe('Literals of which none may occur.'),
  regex: text.optional().describe('A regular expression; its named groups are bound.'),
  log: z
    .strictObject({ component: names, namespace: names, pod: names, container: names, in: subject.shape.in })
    .optional(),
  event: subject.extend({ reason: names }).optional(),
  condition: subject.extend({ type: names, status: names, reason: names }).optional(),
};

const simpleClause = z.strictObject({
  ...textTest,
  object: subject.extend({ kind: oneOrMany, group: z.union([z.string(), z.array(z.string())]).optional() }).optional(),
  each: text.optional().describe('An expression that gives a list; binds each item in turn.'),
  where: text.optional().describe('A CEL predicate.'),
  quote: text.optional().describe('The field to quote as evidence.'),
  atLeast: z.int().min(1).optional(),
  per: text.optional(),
});

const clause = simpleClause.extend({
  any: z.array(simpleClause).min(2).optional().describe('Alternatives.'),
  absent: z.boolean().optional(),
});

const clauses = z.record(name, clause).refine((map) => Object.keys(map).length > 0, 'needs at least one clause');
const check = z.strictObject({ check: text, match: clauses, collect: text.optional() });
const link = z.union([id, subject]);

const fix = z.strictObject({
  branch: z.string({ error: "must be main, or a quoted minor such as '4.20'" }),
  since: minor.optional(),
  date: date.optional(),
  release: text.optional(),
  earliest: text.optional(),
  pr: url.optional(),
  commit: text.optional(),
});

const defect = z.strictObject({
  id: text.describe('Any id of the defect. What is left out here comes from the table of fixes.'),
  url: url.optional(),
  aliases: z.array(text).optional(),
  component: text.optional(),
  axis: z.enum(['release', 'operator', 'other']).optional(),
  introduced: z.strictObject({ branch: minor.optional(), date: date.optional() }).optional(),
  fixes: z.array(fix).default([]).describe('Each replaces what the table has for its branch.'),
  reverts: z.array(fix).optional().describe('The merges that took the fix back.'),
});

const exampleDump = z.strictObject({
  logs: z.record(z.string().regex(/^[^/]+\/[^/]+\/[^/]+$|^(?:journal|console)\/[^/]+$/), z.string()).optional(),
  events: z
    .array(
      z.strictObject({
        kind: text,
        namespace: z.string().optional(),
        name: text,
        reason: z.string().optional(),
        message: z.string(),
        type: z.enum(['Normal', 'Warning']).optional(),
        count: z.int().min(1).optional(),
        minutes: z.number().min(0).optional(),
      }),
    )
    .optional(),
  objects: z.array(z.looseObject({ kind: text })).optional(),
});

const example = exampleDump.extend({
  name: text,
  expect: z.enum(['match', 'no-match', 'unchecked']),
  guest: exampleDump.optional(),
  paste: z.string().optional(),
  capturedAt: text.optional(),
  binds: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])).optional(),
  confidence: confidence.optional(),
  status: z.enum(['affected', 'seen-after-fix', 'predates', 'unknown']).optional(),
});

export const signatureSchema = z.strictObject({
  format: z.literal(1, { error: 'must be 1, the only format that this version reads' }),
  id,
  title: text.describe('One line that states the fault.'),
  severity: z.enum(['critical', 'error', 'warning', 'info']),
  role: z
    .enum(['cause', 'symptom', 'note', 'noise', 'check'])
    .default('cause')
    .describe('Only a cause is ever blamed.'),
  check: z
    .strictObject({
      topic: z.enum(TOPICS),
      name: text.describe('What is looked at.'),
      passed: text.describe('The title when nothing matches.'),
      collect: text.optional().describe('The command that collects what it needs.'),
      clusters: z.enum(['hosted', 'standalone']).optional().describe('The only sort of cluster that it is for.'),
    })
    .optional()
    .describe('With `role: check`: its row in `analyze check`.'),
  mode: z.enum(['state', 'recurring', 'configuration']).default('state').describe('When a match is live.'),
  confidence: confidence.default('likely').describe('The most that a match can earn.'),
  explanation: z.string().default('').describe('What the error means and what usually causes it.'),
  remedy: z.string().default('').describe('One step per line, with commands in backticks.'),
  match: clauses.describe('Named clauses, which must all hold.'),
  confirm: z.array(check.extend({ optional: z.boolean().optional() })).default([]),
  unless: z.array(check).default([]).describe('Look-alikes to rule out.'),
  suspect: z.strictObject({ match: clauses, what: text, collect: text }).optional(),
  recovered: z.strictObject(textTest).optional().describe('The line that shows success.'),
  subject: name.optional(),
  evidence: z.array(name).optional(),
  defects: z.array(defect).default([]),
  explains: z.array(link).default([]),
  explainedBy: z.array(link).default([]),
  links: z.array(url).default([]),
  source: names,
  keywords: z.array(text).default([]),
  examples: z.array(example).default([]).describe('At least one that matches, and one near miss.'),
});

export type WrittenSignature = z.infer<typeof signatureSchema>;
export type WrittenDefect = z.infer<typeof defect>;
export type SignatureData = Omit<WrittenSignature, 'defects'> & { defects: DefectData[] };
export type Clause = z.infer<typeof clause>;
export type Clauses = Record<string, Clause>;
export type CheckData = SignatureData['confirm'][number];
export type Example = z.infer<typeof example>;
export type ExampleDump = z.infer<typeof exampleDump>;
export type SubjectScope = z.infer<typeof subject>;
export type Link = z.infer<typeof link>;
