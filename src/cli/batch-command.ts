import { availableParallelism } from 'node:os';
import type { CommandModule, InferredOptionTypes } from 'yargs';
import { FORMATS, type Format } from '../report/render/index.ts';
import {
  ANALYSIS_OPTIONS,
  analyzeOptionsOf,
  LIMIT_OPTIONS,
  parseCount,
  REPEATABLE,
  SINGLE,
  TABLE_OPTIONS,
} from './options.ts';

const USUAL_FOLDER = 'reports';
const USUAL_FORMATS: Format[] = ['json', 'html'];

const OPTIONS = {
  jobs: { ...SINGLE, alias: 'j', group: 'Queue:', describe: 'Uploads at a time', defaultDescription: 'the cores' },
  'output-dir': {
    ...SINGLE,
    alias: 'o',
    group: 'Queue:',
    describe: 'Where reports go',
    defaultDescription: USUAL_FOLDER,
  },
  ...TABLE_OPTIONS,
  format: {
    ...REPEATABLE,
    alias: 'f',
    choices: FORMATS,
    group: 'Report:',
    describe: 'The format of the reports (repeatable)',
    defaultDescription: USUAL_FORMATS.join(' and '),
  },
  ...ANALYSIS_OPTIONS,
  ...LIMIT_OPTIONS,
} as const;

export const batchCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS> & { uploads: string[] }> = {
  command: 'batch <uploads..>',
  describe: 'Diagnose each upload, and group them by root cause',
  builder: (yargs) =>
    yargs
      .positional('uploads', {
        type: 'string',
        array: true,
        demandOption: true,
        default: undefined,
        describe: 'Files, folders or globs; each is a case',
      })
      .options(OPTIONS)
      .example([
        ["$0 batch 'uploads/*'", 'JSON and HTML reports in reports/'],
        ["$0 batch '*.tgz' -j 4 -f jira -o comments", 'Ticket comments, four at a time'],
      ]),
  handler: async (args) => {
    if (args.ignore) await (await import('./signatures/catalogue.ts')).refuseUnknownIgnored(args);
    const [{ runBatch }, { printTable }] = await Promise.all([import('./batch/run.ts'), import('./batch/table.ts')]);
    const outcomes = await runBatch({
      uploads: args.uploads,
      folder: args.outputDir ?? USUAL_FOLDER,
      formats: args.format ?? USUAL_FORMATS,
      jobs: args.jobs === undefined ? availableParallelism() : parseCount('--jobs', args.jobs),
      options: analyzeOptionsOf(args),
    });
    printTable(outcomes, args);
  },
};
