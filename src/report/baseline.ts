import { InputError } from '../archive/entry.ts';
import type { Finding } from '../diagnose/finding.ts';
import { maskCredentials } from '../mask/credentials.ts';
import type { LearnedNames } from './anonymize.ts';
import { comparableWith } from './configuration.ts';
import { isLive } from './queries.ts';
import type { Comparison, Report, SeenTemplate, Setting } from './report.ts';
import { isSavedReport, readSavedReport } from './saved.ts';

type Difference = Comparison['differences'][number];

export interface Baseline {
  report: Report;
  names: LearnedNames;
}

/** `examine` reads a path that turns out to be a dump. */
export async function readBaseline(
  source: string | Report | undefined,
  examine: (path: string) => Promise<Baseline>,
): Promise<Baseline | undefined> {
  if (source === undefined) return undefined;
  try {
    if (typeof source === 'string' && !(await isSavedReport(source))) return await examine(source);
    const report = typeof source === 'string' ? await readSavedReport(source) : source;
    if (Object.values(report.scope).some((value) => value !== null)) {
      throw new InputError('this report was narrowed; save one without --namespace, --cluster and --since');
    }
    return { report, names: { clusters: report.clusters.map(({ name }) => name), hosts: [], domains: [] } };
  } catch (error) {
    throw error instanceof InputError ? new InputError(`baseline: ${error.message}`) : error;
  }
}

/** The most telling first, since a short report shows only the top. */
function rankOf({ kind, name, before, after }: Difference): number {
  if (kind === 'flag' || (kind === 'configuration' && name.includes(', spec'))) return 1;
  // Ranked last: a setting on one side only usually means that the dumps collected different things.
  if (before === null || after === null) return 4;
  if (kind === 'version') return 0;
  // An update changes every digest.
  return before.split('@')[0] === after.split('@')[0] ? 3 : 2;
}

function differencesBetween(before: Setting[], after: Setting[]): Difference[] {
  const byName = new Map<string, Difference>();
  for (const [side, settings] of [
    ['after', comparableWith(before, after)],
    ['before', comparableWith(after, before)],
  ] as const) {
    for (const { kind, name, value } of settings) {
      const key = `${kind} ${name}`;
      byName.set(key, { kind, name, before: null, after: null, ...byName.get(key), [side]: value });
    }
  }
  return [...byName.values()].filter(({ before, after }) => before !== after).sort((a, b) => rankOf(a) - rankOf(b));
}

const fingerprintsOf = (findings: Finding[]): Set<string> => new Set(findings.map(({ fingerprint }) => fingerprint));

// Masked here, because the baseline is already masked and this report is not yet.
const keyOf = ({ component, template }: SeenTemplate): string => `${component}\n${maskCredentials(template)}`;

/** False for a template that is mostly wildcards, as that of a line of ids and numbers is. */
function hasWords({ template }: SeenTemplate): boolean {
  const words = template.match(/\p{L}{3,}/gu)?.length ?? 0;
  const wildcards = template.split('*').length - 1;
  return words >= 3 || (words > 0 && words >= wildcards);
}

/** `whole` is the report before narrowing, since a fault that was only left out is not resolved. */
export function compare(report: Report, baseline: Report, whole: Report = report): Report {
  const faultsBefore = baseline.findings.filter(isLive);
  const [known, knownAsFault] = [fingerprintsOf(baseline.findings), fingerprintsOf(faultsBefore)];
  const faultsNow = fingerprintsOf(whole.findings.filter(isLive));
  const gone =
    whole.verdict === 'inconclusive' ? [] : faultsBefore.filter(({ fingerprint }) => !faultsNow.has(fingerprint));
  const knownTemplates = new Set(baseline.inventory.templates.map(keyOf));
  return {
    ...report,
    findings: report.findings.map((finding) => {
      const isNew = !(isLive(finding) ? knownAsFault : known).has(finding.fingerprint);
      const mayBeOmitted = baseline.omitted?.some((sort) => isLive(sort) === isLive(finding));
      return isNew && mayBeOmitted ? finding : { ...finding, isNew };
    }),
    baseline: {
      name: baseline.input.name,
      capturedAt: baseline.input.capturedAt,
      resolved: [...new Set(gone.map(({ title }) => title))],
      newTemplates: report.inventory.templates.filter((one) => hasWords(one) && !knownTemplates.has(keyOf(one))),
      differences: differencesBetween(baseline.inventory.settings, report.inventory.settings),
    },
  };
}
