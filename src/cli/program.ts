import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import yargs, { type Argv } from 'yargs';
import { packageRoot } from '../package-root.ts';
import { ANALYZE_OPTIONS, analyzeCommand } from './analyze-command.ts';
import { batchCommand } from './batch-command.ts';
import { checkCommand } from './check-command.ts';
import { defectsCommand } from './defects/command.ts';
import { eventsCommand } from './events-command.ts';
import { getCommand } from './get-command.ts';
import { grepCommand } from './grep-command.ts';
import { logsCommand } from './logs-command.ts';
import { STANDARD_STREAM } from './output.ts';
import { withValuesApart } from './query.ts';
import { showCommand } from './show-command.ts';
import { signaturesCommand } from './signatures/command.ts';
import { summaryCommand } from './summary-command.ts';
import { terminalOptions } from './terminal.ts';
import { timelineCommand } from './timeline-command.ts';
import { MESSAGES, refuseMistypedCommand, refuseNegatedValues, usageError } from './usage.ts';

const COMMANDS = [
  'show',
  'get',
  'logs',
  'events',
  'grep',
  'check',
  'timeline',
  'batch',
  'summary',
  'signatures',
  'defects',
  'completion',
];

/** No real argument can hold a NUL. */
const LITERAL = '\0';

/** yargs drops a positional "-", whatever follows "--", and a few words, so those are disguised while it parses. */
function disguise(args: string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const isLiteral = (arg: string, index: number): boolean =>
    index > end || arg === STANDARD_STREAM || (args[0] === 'grep' && /^(?:true|false|help)$/.test(arg));
  return args.map((arg, index) => (isLiteral(arg, index) ? LITERAL + arg : arg)).toSpliced(end, 1);
}

function reveal(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(reveal);
  return typeof value === 'string' ? value.replace(LITERAL, '') : value;
}

function version(): string {
  return (JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8')) as { version: string }).version;
}

/** yargs completes neither the options nor the name of a default command, so for completion they stand at the top. */
function withDefaultCommand(parser: Argv, args: string[]): Argv {
  if (args[0] !== '--get-yargs-completions') return parser.command(analyzeCommand);
  return args.some((arg) => COMMANDS.includes(arg)) ? parser : parser.options(ANALYZE_OPTIONS);
}

export async function run(args: string[]): Promise<void> {
  refuseMistypedCommand(args, COMMANDS);
  const parser: Argv = withDefaultCommand(yargs(disguise(withValuesApart(args))), args)
    .scriptName('analyze')
    .locale('en')
    // The declarations lack the form with `one` and `other`.
    .updateStrings(MESSAGES as unknown as Record<string, string>)
    .parserConfiguration({ 'greedy-arrays': false, 'dot-notation': false, 'parse-positional-numbers': false })
    .middleware((parsed) => {
      refuseNegatedValues(args, parser);
      for (const [name, value] of Object.entries(parsed)) parsed[name] = reveal(value);
    })
    .usage('Finds the root cause and the known defect in an OpenShift must-gather or HyperShift dump.')
    .command(showCommand)
    .command(getCommand)
    .command(logsCommand)
    .command(eventsCommand)
    .command(grepCommand)
    .command(checkCommand)
    .command(timelineCommand)
    .command(batchCommand)
    .command(summaryCommand)
    .command(signaturesCommand)
    .command(defectsCommand)
    .command('completion', 'Print a completion script for bash or zsh', {}, () => void parser.showCompletionScript())
    .version(version())
    .alias('help', 'h')
    .strict()
    .wrap(terminalOptions().width ?? 100)
    .exitProcess(false)
    .fail((message, error) => {
      throw message ? usageError(message.replaceAll(LITERAL, ''), parser) : error;
    });
  await parser.parseAsync();
}
