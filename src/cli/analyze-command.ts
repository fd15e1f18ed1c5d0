import type { CommandModule, InferredOptionTypes, Options } from 'yargs';
import { expandInputs } from '../archive/inputs.ts';
import { FORMATS, render, type Format } from '../report/render/index.ts';
import { EXIT_CODES, UsageError } from './failure.ts';
import { ANALYSIS_OPTIONS, analyzeOptionsOf, last, LIMIT_OPTIONS, REPEATABLE, SINGLE } from './options.ts';
import { planOutputs, STANDARD_STREAM, writeWhole } from './output.ts';
import { withProgress } from './progress.ts';
import { terminalOptions } from './terminal.ts';

export const ANALYZE_OPTIONS = {
  format: {
    ...SINGLE,
    alias: 'f',
    choices: FORMATS,
    coerce: last<Format>,
    group: 'Report:',
    describe: 'The format; otherwise by the extension of --output, or text',
  },
  output: {
    ...REPEATABLE,
    alias: 'o',
    group: 'Report:',
    describe: 'Write to this file (repeatable; - is standard output)',
  },
  'exit-code': { type: 'boolean', group: 'Report:', describe: 'Exit with 1 for problems and 3 for inconclusive' },
  ...ANALYSIS_OPTIONS,
  ...LIMIT_OPTIONS,
} as const satisfies Record<string, Options>;

export const analyzeCommand: CommandModule<object, InferredOptionTypes<typeof ANALYZE_OPTIONS> & { input?: string[] }> =
  {
    command: '$0 [input..]',
    describe: 'Diagnose archives, folders or pasted text',
    builder: (yargs) =>
      yargs
        .positional('input', {
          type: 'string',
          array: true,
          defaultDescription: 'none',
          describe: 'Archives, folders, text files or globs, read as one case; - is standard input',
        })
        .options(ANALYZE_OPTIONS)
        .example([
          ['$0 must-gather.tar.gz', 'What is wrong, why, and what to do'],
          ['$0 dump.zip -o report.html -o report.json', 'Two formats from one pass'],
          ['$0 dump.zip --format jira --anonymize', 'A comment for a ticket'],
          ['$0 today.tgz --baseline last-week.json', 'What changed since it worked'],
          ['oc logs my-pod | $0 -', 'A log from a pipe'],
        ]),
    handler: async (args) => {
      if (!args.input?.length) throw new UsageError('give a dump to read, or - for standard input; see analyze --help');
      const options = analyzeOptionsOf(args);
      if (args.ignore) await (await import('./signatures/catalogue.ts')).refuseUnknownIgnored(args);
      const inputs = await expandInputs(args.input);
      const outputs = planOutputs(args.output ?? [], args.format, [
        ...inputs,
        ...(options.defects ?? []),
        ...(args.baseline ? [args.baseline] : []),
      ]);
      const { analyze } = await import('../analyze.ts');
      const report = await withProgress((onProgress) => analyze(inputs, { ...options, onProgress }));
      if (args.exitCode) process.exitCode = EXIT_CODES[report.verdict];
      for (const { path, format } of outputs) {
        if (path === STANDARD_STREAM) process.stdout.write(await render(report, format, terminalOptions()));
        else writeWhole(path, await render(report, format));
      }
    },
  };
