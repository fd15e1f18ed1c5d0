import { readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { uniqBy } from 'es-toolkit';
import type { CommandModule, InferredOptionTypes } from 'yargs';
import { expandInputs } from '../archive/inputs.ts';
import { readSavedReport } from '../report/saved.ts';
import { failureOf, outcomeOf, type Outcome } from '../report/summary.ts';
import { FAILED } from './batch/folder.ts';
import { describeFailure, UsageError } from './failure.ts';
import { TABLE_OPTIONS } from './options.ts';

/** A folder stands for the reports in it. One that was saved in both formats counts once. */
async function reportsAt(path: string): Promise<string[]> {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [path];
  const { default: glob } = await import('fast-glob');
  const names = await glob(['**/*.{json,ndjson,jsonl}', `**/*${FAILED}`], {
    cwd: path,
    followSymbolicLinks: false,
    caseSensitiveMatch: false,
  });
  if (names.length === 0) throw new UsageError(`${path}: the folder holds no JSON or NDJSON report`);
  const files = names.sort().map((name) => join(path, name));
  // An upload may have been analyzed again, by hand or into the other format.
  const newestFirst = files.toSorted((a, b) => statSync(b).mtimeMs - statSync(a).mtimeMs);
  return uniqBy(newestFirst, (file) => file.replace(/\.\w+$/, ''));
}

async function outcomeIn(file: string): Promise<Outcome> {
  try {
    if (file.endsWith(FAILED)) return failureOf(basename(file, FAILED), readFileSync(file, 'utf8').trim());
    return outcomeOf(await readSavedReport(file), file);
  } catch (error) {
    return failureOf(file, describeFailure(error).join('; '));
  }
}

export const summaryCommand: CommandModule<object, InferredOptionTypes<typeof TABLE_OPTIONS> & { reports: string[] }> =
  {
    command: 'summary <reports..>',
    describe: 'Group saved reports by root cause',
    builder: (yargs) =>
      yargs
        .positional('reports', {
          type: 'string',
          array: true,
          demandOption: true,
          default: undefined,
          describe: 'JSON or NDJSON reports, globs, or folders of them',
        })
        .options(TABLE_OPTIONS)
        .example('$0 summary reports', 'The table of analyze batch, from its reports'),
    handler: async (args) => {
      const files = await Promise.all((await expandInputs(args.reports)).map(reportsAt));
      const outcomes: Outcome[] = [];
      for (const file of uniqBy(files.flat(), (path) => resolve(path))) outcomes.push(await outcomeIn(file));
      const { printTable } = await import('./batch/table.ts');
      printTable(outcomes, args);
    },
  };
