// The table of a queue: uploads grouped by root cause and defect.
import { compareText, groupBy } from '../collections.ts';
import type { Confidence } from '../diagnose/finding.ts';
import { maskCredentials } from '../mask/credentials.ts';
import { omittedFrom } from './queries.ts';
import { verdictOf } from './render/view/opening.ts';
import type { Report, Verdict } from './report.ts';

export interface Upload {
  name: string;
  /** The saved report's file; null when there is none. */
  report: string | null;
  /** Version and platform of the cluster concerned. */
  release: string | null;
  confidence: Confidence | null;
  otherCauses: number;
  inputProblems: number;
  /** Why there is no report. */
  error: string | null;
}

interface Heading {
  verdict: Verdict | 'failed';
  /** The root cause of the group's first upload, or what the uploads have in common instead. */
  title: string;
  signature: string | null;
  defects: { id: string; url: string }[];
}

/** One upload's result, small enough that a queue of any length fits in memory. */
export interface Outcome extends Heading {
  /** The same for uploads with the same root cause. */
  key: string;
  upload: Upload;
}

export interface Group extends Heading {
  uploads: Upload[];
}

const ORDER: Heading['verdict'][] = ['problems', 'inconclusive', 'healthy', 'failed'];

export function outcomeOf(report: Report, file: string): Outcome {
  const { verdict, input, findings, clusters } = report;
  const { heading } = verdictOf(report);
  const [cause, ...others] = findings.filter(({ role }) => role === 'cause');
  const cluster =
    clusters.find(({ name }) => name === cause?.cluster) ??
    clusters.find(({ role }) => role === 'hosted') ??
    clusters[0];
  const defects = (cause?.defects ?? []).map(({ id, url }) => ({ id, url }));
  return {
    key: cause ? [cause.signature ?? cause.fingerprint, ...defects.map(({ id }) => id).sort()].join(' ') : heading,
    verdict,
    title: cause?.title ?? heading,
    signature: cause?.signature ?? null,
    defects,
    upload: {
      name: input.name,
      report: file,
      release: [cluster?.version, cluster?.platform].filter(Boolean).join(' ') || null,
      confidence: cause?.confidence ?? null,
      otherCauses: others.length + omittedFrom(report, 'cause'),
      inputProblems: input.problems.length,
      error: null,
    },
  };
}

export function failureOf(path: string, error: string): Outcome {
  const name = maskCredentials(path);
  const upload = { name, report: null, release: null, confidence: null, otherCauses: 0, inputProblems: 0, error };
  return { key: 'failed', verdict: 'failed', title: 'Not read', signature: null, defects: [], upload };
}

/** Root causes first, the commonest at the top. The order of the outcomes changes nothing. */
export function summarize(outcomes: Outcome[]): Group[] {
  const sorted = outcomes.toSorted(
    ({ upload: a }, { upload: b }) => compareText(a.name, b.name) || compareText(a.report ?? '', b.report ?? ''),
  );
  return [...groupBy(sorted, ({ key }) => key).values()]
    .map((alike) => {
      const [{ verdict, title, signature, defects }] = alike;
      return { verdict, title, signature, defects, uploads: alike.map(({ upload }) => upload) };
    })
    .sort((a, b) => ORDER.indexOf(a.verdict) - ORDER.indexOf(b.verdict) || b.uploads.length - a.uploads.length);
}
