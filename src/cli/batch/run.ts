import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { uniqBy } from 'es-toolkit';
import type { AnalyzeOptions } from '../../analyze.ts';
import { describeSystemError } from '../../archive/disk.ts';
import { expandInputs } from '../../archive/inputs.ts';
import { withoutCoded } from '../../checks/run.ts';
import { parseSince } from '../../report/narrow.ts';
import { extensionOf, type Format } from '../../report/render/index.ts';
import { printable } from '../../report/render/printable.ts';
import type { Outcome } from '../../report/summary.ts';
import { loadCatalogue } from '../../signature/load.ts';
import { UsageError } from '../failure.ts';
import { guardOf, STANDARD_STREAM } from '../output.ts';
import { withProgress } from '../progress.ts';
import { ReportFolder } from './folder.ts';
import { reportNames, runQueue } from './queue.ts';

export interface Batch {
  uploads: string[];
  folder: string;
  formats: Format[];
  jobs: number;
  options: AnalyzeOptions & { baseline?: string };
}

export async function runBatch({ folder, formats, options, ...batch }: Batch): Promise<Outcome[]> {
  const uploads = uniqBy(await expandInputs(batch.uploads), (upload) => resolve(upload));
  if ([...uploads, options.baseline].includes(STANDARD_STREAM))
    throw new UsageError('batch cannot read standard input');
  // Loaded first, so that a bad signature is reported once and not for every upload.
  await loadCatalogue(withoutCoded(options));
  if (options.since !== undefined) parseSince(options.since);
  if (options.baseline && !existsSync(options.baseline))
    throw new UsageError(`baseline: ${options.baseline}: no such file or directory`);

  const refuseInputs = guardOf([...uploads, ...(options.baseline ? [options.baseline] : [])]);
  const saved = new ReportFolder(folder);
  const jobs = reportNames(uploads, (name, upload) => saved.isTaken(name, upload)).map((name, index) => ({
    name,
    upload: uploads[index]!,
    // Uploads that are analyzed side by side already use the cores.
    options: Math.min(batch.jobs, uploads.length) > 1 ? { ...options, workers: 0 } : options,
    outputs: [...new Set(formats)].map((format) => ({ path: join(folder, name + extensionOf(format)), format })),
  }));
  for (const { outputs } of jobs) for (const { path } of outputs) refuseInputs(path);
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new UsageError(`cannot make the folder ${folder}: ${describeSystemError(error)}`);
  }
  const moved: string[] = [];
  const record = (name: string, change: () => string | undefined): void => {
    try {
      const aside = change();
      if (aside) moved.push(printable(`the earlier reports of ${name} were moved to ${aside}`));
    } catch (error) {
      throw new UsageError(`cannot write in the folder ${folder}: ${describeSystemError(error)}`);
    }
  };
  // Done before any analysis, so that an interrupted batch leaves no stale report of a changed upload.
  for (const { name, upload } of jobs) record(name, () => saved.claim(name, upload));
  const outcomes = await withProgress(
    (onProgress) =>
      runQueue(jobs, batch.jobs, ({ name }, { upload: { error } }, done) => {
        if (error !== null) record(name, () => saved.markFailed(name, error));
        onProgress?.(done, jobs.length);
      }),
    (count) => `${count} uploads`,
  );
  for (const notice of moved) process.stderr.write(`analyze: ${notice}\n`);
  return outcomes;
}
