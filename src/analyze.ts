import { InputError } from './archive/entry.ts';
import { DEFAULT_LIMITS } from './archive/limits.ts';
import { readInputs, type ReadOptions } from './archive/read.ts';
import { diagnose } from './diagnose/diagnose.ts';
import { assemble } from './dump/assemble/assemble.ts';
import { BINARY, Collector } from './dump/collect/collector.ts';
import { maskCredentials } from './dump/mask.ts';
import { Prefilter } from './match/prefilter.ts';
import { buildReport } from './report/build.ts';
import { mapText } from './report/map-text.ts';
import type { Report } from './report/report.ts';
import { loadCatalogue, type CatalogueOptions } from './signature/load.ts';

export interface AnalyzeOptions extends CatalogueOptions, ReadOptions {
  /** List every error that was set aside. */
  all?: boolean;
}

/** Reads the inputs once, as one case, and reports what is wrong. */
export async function analyze(inputs: string | string[], options: AnalyzeOptions = {}): Promise<Report> {
  const catalogue = await loadCatalogue(options);
  const prefilter = new Prefilter(catalogue);
  const collector = new Collector(prefilter, { ...DEFAULT_LIMITS, ...options.limits });
  const input = await readInputs([inputs].flat(), collector, options);
  if (collector.collected.skipped.get(BINARY) === input.files)
    throw new InputError(`${input.name} is neither an archive nor text`);
  const diagnosis = diagnose(assemble(collector.collected), catalogue, prefilter, options.all);
  return mapText(buildReport(input, diagnosis), maskCredentials);
}
