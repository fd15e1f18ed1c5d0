import { InputError } from '../archive/entry.ts';
import type { Finding } from '../diagnose/finding.ts';
import { maskCredentials } from '../dump/mask.ts';
import type { LearnedNames } from './anonymize.ts';
import { isLive } from './narrow.ts';
import type { Comparison, Report, SeenTemplate, Setting } from './report.ts';
import { isSavedReport, readSavedReport } from './saved.ts';

const KINDS_BY_WEIGHT: Setting['kind'][] = ['version', 'flag', 'image'];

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

function differencesBetween(before: Setting[], after: Setting[]): Comparison['differences'] {
  const byName = new Map<string, Comparison['differences'][number]>();
  for (const [side, settings] of [
    ['after', after],
    ['before', before],
  ] as const) {
    for (const { kind, name, value } of settings) {
      const key = `${kind} ${name}`;
      byName.set(key, { kind, name, before: null, after: null, ...byName.get(key), [side]: value });
    }
  }
  const differences = [...byName.values()].filter((setting) => setting.before !== setting.after);
  // An image or version on one side only mostly means that the dumps collected different things.
  const rank = ({ kind, before, after }: (typeof differences)[number]): number =>
    KINDS_BY_WEIGHT.indexOf(kind) +
    (kind !== 'flag' && (before === null || after === null) ? KINDS_BY_WEIGHT.length : 0);
  return differences.sort((a, b) => rank(a) - rank(b));
}

const fingerprintsOf = (findings: Finding[]): Set<string> => new Set(findings.map(({ fingerprint }) => fingerprint));

// A saved report is masked, and this one is not yet.
const keyOf = ({ component, template }: SeenTemplate): string => `${component}\n${maskCredentials(template)}`;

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
    findings: report.findings.map((finding) => ({
      ...finding,
      isNew: !(isLive(finding) ? knownAsFault : known).has(finding.fingerprint),
    })),
    baseline: {
      name: baseline.input.name,
      capturedAt: baseline.input.capturedAt,
      resolved: [...new Set(gone.map(({ title }) => title))],
      newTemplates: report.inventory.templates.filter((template) => !knownTemplates.has(keyOf(template))),
      differences: differencesBetween(baseline.inventory.settings, report.inventory.settings),
    },
  };
}
