import type { CommandModule, InferredOptionTypes } from 'yargs';
import type { GrepRequest } from '../query/grep/grep.ts';
import { UsageError } from './failure.ts';
import { parseCount, REPEATABLE, SINGLE } from './options.ts';
import { COLUMNS_OPTION, columnsOf, operands, QUERY_OPTIONS, runQuery } from './query.ts';

const NO_MATCH = 1;

const OPTIONS = {
  'ignore-case': { type: 'boolean', alias: 'i', describe: 'Match in any letter case' },
  'fixed-strings': { type: 'boolean', alias: 'F', describe: 'Take the pattern as plain text' },
  'extended-regexp': {
    type: 'boolean',
    alias: 'E',
    describe: 'Take it as an extended regular expression, as without -F',
  },
  'word-regexp': { type: 'boolean', alias: 'w', describe: 'Match whole words' },
  'files-with-matches': { type: 'boolean', alias: 'l', describe: 'Print only the paths' },
  count: { type: 'boolean', alias: 'c', describe: 'Print only the paths, with how many lines match' },
  context: { ...SINGLE, alias: 'C', describe: 'Lines on each side' },
  path: { ...REPEATABLE, describe: 'Only files with this in their path (repeatable)' },
  ...COLUMNS_OPTION,
  ...QUERY_OPTIONS,
} as const;

export const grepCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS> & { dump?: string[] }> = {
  command: 'grep [dump..]',
  describe: 'Search every file: grep DUMP PATTERN',
  builder: (yargs) =>
    yargs
      .usage(
        '$0 grep DUMP... PATTERN\n\nPrints PATH:LINE:text for each matching line, masked, through nested archives.',
      )
      .positional('dump', operands('The inputs, as given to analyze, and last an extended regular expression'))
      .options(OPTIONS)
      .example([
        ["$0 grep dump.tgz 'x509|certificate has expired'", 'Either text, anywhere'],
        ['$0 grep dump.tgz -ic oomkill', 'Which files, and how often'],
        ['$0 grep dump.tgz -n shop -F -- --dry-run', 'A pattern that starts with a dash'],
      ]),
  handler: async (args) => {
    const inputs = (args.dump ?? []).slice(0, -1);
    if (inputs.length === 0) {
      const hint = args.namespace === undefined ? '' : '; here -n takes a namespace, and lines are always numbered';
      throw new UsageError(`give a dump and a pattern: analyze grep DUMP PATTERN${hint}`);
    }
    const request: GrepRequest = {
      pattern: args.dump!.at(-1)!,
      ignoreCase: args['ignore-case'],
      fixedStrings: args['fixed-strings'],
      wordRegexp: args['word-regexp'],
      paths: args.path,
      context: parseCount('--context', args.context ?? '0', 0),
      columns: columnsOf(args),
      summary: args['files-with-matches'] ? 'name' : args.count ? 'count' : undefined,
    };
    const { grep } = await import('../query/grep/grep.ts');
    let hasMatch = false;
    const counted = (text: string): string => ((hasMatch = true), text);
    await runQuery(inputs, args, async (options) => {
      // Matches are printed during the pass, where a progress bar would run into them.
      const held = await grep(inputs, request, { ...options, onProgress: undefined }, (text) =>
        process.stdout.write(counted(text)),
      );
      return (function* () {
        for (const text of held) yield counted(text);
      })();
    });
    if (!hasMatch) process.exitCode = NO_MATCH;
  },
};
