import { InputError, type InputSummary } from './archive/entry.ts';
import { DEFAULT_LIMITS } from './archive/limits.ts';
import { readInputs, type ReadOptions } from './archive/read.ts';
import { isCheck } from './checks/of-signature.ts';
import { Readings } from './checks/read/readings.ts';
import { checksOf, runChecks, withoutCoded } from './checks/run.ts';
import { diagnose } from './diagnose/diagnose.ts';
import { assemble } from './dump/assemble/assemble.ts';
import { Collector } from './dump/collect/collector.ts';
import { tapped, type Tap } from './dump/collect/tap.ts';
import { BINARY } from './dump/collect/unknown.ts';
import { maskCredentials } from './mask/credentials.ts';
import type { Dump } from './dump/model.ts';
import type { ObjectInterest } from './dump/object/kinds.ts';
import { prefilterOf, type Prefilter } from './match/prefilter.ts';
import type { LearnedNames } from './report/anonymize.ts';
import { compare, readBaseline } from './report/baseline.ts';
import { bound } from './report/bound.ts';
import { buildReport } from './report/build.ts';
import { learnNames } from './report/learn-names.ts';
import { mapText } from './report/map-text.ts';
import { narrow, parseSince, type NarrowOptions } from './report/narrow.ts';
import { withRole } from './report/queries.ts';
import type { Report } from './report/report.ts';
import { loadCatalogue, type CatalogueOptions } from './signature/load.ts';

/** The build puts src/match/log-worker.ts here. Run from its sources, the program reads all logs in one thread. */
const LOG_WORKER = new URL('log-worker.js', import.meta.url);

export interface PassOptions extends ReadOptions {
  /** The most threads that may read logs beside the calling one. By default one for each further core, up to three. */
  workers?: number;
}

export interface AnalyzeOptions extends CatalogueOptions, PassOptions, NarrowOptions {
  /** List every error that was set aside. */
  all?: boolean;
  /** Add the top candidates to the report, with their scores and why each of the others lost. */
  explain?: boolean;
  /** A good dump, or its report: the path of either, or the report itself. */
  baseline?: string | Report;
  /** Jira exports to look for leads in: the paths of CSV, JSON or XML files. */
  defects?: readonly string[];
  /** Replace addresses and the names of hosts, clusters and domains. */
  anonymize?: boolean;
}

// In a function of its own, so that what only the pass needs is freed before the diagnosis.
export async function readDump(
  inputs: string[],
  prefilter: Prefilter,
  options: PassOptions,
  { taps = [], bulky }: { taps?: Tap[]; bulky?: ObjectInterest } = {},
): Promise<{ input: InputSummary; dump: Dump }> {
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const worker = { file: LOG_WORKER, clauses: prefilter.clauses, most: options.workers };
  const collector = new Collector(bulky ? prefilter.alsoWanting(bulky) : prefilter, limits, { worker });
  const input = await readInputs(inputs, tapped(collector, taps, limits), options).finally(() => collector.close());
  if (collector.collected.skipped.get(BINARY) === input.files)
    throw new InputError(`${input.name} is neither an archive nor text`);
  return { input, dump: assemble(collector.collected) };
}

/** The masked report, and the names that anonymizing it would replace. */
export async function examine(
  inputs: string[],
  options: AnalyzeOptions,
): Promise<{ report: Report; names: () => LearnedNames }> {
  // A mistake in the options should not wait for a long read.
  if (options.since !== undefined) parseSince(options.since);
  const signatures = await loadCatalogue(withoutCoded(options));
  const catalogue = signatures.filter((signature) => !isCheck(signature));
  const tickets = options.defects?.length
    ? await (await import('./leads/tracker/read.ts')).readExports(options.defects)
    : [];
  const unnarrowed = {
    ...options,
    defects: [],
    baseline: undefined,
    namespace: undefined,
    cluster: undefined,
    since: undefined,
  };
  const baseline = await readBaseline(options.baseline, async (path) => {
    const { report, names } = await examine([path], unnarrowed);
    return { report, names: names() };
  });

  const prefilter = prefilterOf(catalogue);
  const readings = new Readings();
  const { input, dump } = await readDump(inputs, prefilter, options, { taps: readings.tapsFor(['etcd']) });
  const diagnosis = diagnose(dump, catalogue, prefilter, options);
  const reportChecks = checksOf(signatures, new Map()).filter(
    ({ id, inReport }) => inReport && !options.ignore?.includes(id),
  );
  const fullReport = buildReport(
    input,
    diagnosis,
    runChecks(reportChecks, { state: diagnosis.state, readings, onlyProblems: true }),
  );

  const narrowed = narrow(fullReport, options, dump);
  const findings =
    withRole(narrowed, 'cause').length > 0
      ? (await import('./leads/leads.ts')).withLeads(narrowed.findings, { dump, catalogue, prefilter, tickets })
      : narrowed.findings;
  const withLeadsAdded = { ...narrowed, findings };
  const compared = baseline ? compare(withLeadsAdded, baseline.report, fullReport) : withLeadsAdded;
  return { report: mapText(bound(compared), maskCredentials), names: () => learnNames(dump, baseline?.names) };
}

/** A message can quote a path or a line, and its caller will log it. */
export function throwMasked(error: unknown): never {
  if (error instanceof Error) {
    error.message = maskCredentials(error.message);
    error.stack &&= maskCredentials(error.stack);
  }
  throw error;
}

/** Reads the inputs once, as one case, and reports what is wrong. */
export async function analyze(inputs: string | string[], options: AnalyzeOptions = {}): Promise<Report> {
  const { report, names } = await examine([inputs].flat(), options).catch(throwMasked);
  return options.anonymize ? (await import('./report/anonymize.ts')).anonymize(report, names()) : report;
}
