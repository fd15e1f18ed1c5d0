import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import yargs, { type Argv } from 'yargs';
import { FORMATS } from '../report/render/index.ts';
import { packageRoot } from '../signature/load.ts';
import { analyzeCommand } from './analyze-command.ts';
import { batchCommand } from './batch-command.ts';
import { UsageError } from './failure.ts';
import { STANDARD_STREAM } from './output.ts';
import { showCommand } from './show-command.ts';
import { closest } from './suggest.ts';
import { summaryCommand } from './summary-command.ts';
import { terminalOptions } from './terminal.ts';

/** No real argument can hold a NUL. */
const LITERAL = '\0';

/** yargs drops a positional "-", and whatever follows "--", so those are disguised while it parses. */
function disguise(args: string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const isLiteral = (arg: string, index: number): boolean => index > end || arg === STANDARD_STREAM;
  return args.map((arg, index) => (isLiteral(arg, index) ? LITERAL + arg : arg)).toSpliced(end, 1);
}

function reveal(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(reveal);
  return typeof value === 'string' ? value.replace(LITERAL, '') : value;
}

const flagOf = (name: string): string => `${name.length > 1 ? '--' : '-'}${name}`;

function explainUsage(message: string, args: string[], parser: Argv): string {
  const [, unknown] = /^Unknown arguments?: ([^,]+)/.exec(message) ?? [];
  if (unknown === undefined || !args.some((arg) => arg.startsWith('-') && arg.includes(unknown))) {
    const plain = message
      .replace(/^Invalid values:\s+Argument: (\S+), Given: (.*), Choices: (.*)/, '--$1 takes one of $3, not $2')
      .replace(/^Not enough arguments following: (\S+)/, (_, name: string) => `${flagOf(name)} needs a value`)
      .replace(/^Not enough non-option arguments.*/, 'an argument is missing');
    return `${plain.replaceAll(LITERAL, '')}; see analyze --help`;
  }
  const { key } = (parser as Argv & { getOptions(): { key: object } }).getOptions();
  const meant = FORMATS.some((format) => format === unknown) ? `format ${unknown}` : closest(unknown, Object.keys(key));
  return `unknown option ${flagOf(unknown)}; ${meant ? `did you mean --${meant}?` : 'see analyze --help'}`;
}

function version(): string {
  return (JSON.parse(readFileSync(join(packageRoot(), 'package.json'), 'utf8')) as { version: string }).version;
}

export async function run(args: string[]): Promise<void> {
  const parser: Argv = yargs(disguise(args))
    .scriptName('analyze')
    .locale('en')
    .parserConfiguration({ 'greedy-arrays': false, 'dot-notation': false, 'parse-positional-numbers': false })
    .middleware((parsed) => {
      for (const [name, value] of Object.entries(parsed)) parsed[name] = reveal(value);
    })
    .usage('Finds the root cause and the known defect in an OpenShift must-gather or HyperShift dump.')
    .command(analyzeCommand)
    .command(showCommand)
    .command(batchCommand)
    .command(summaryCommand)
    .command('signatures <verb> [folder]', 'Test signatures', {}, async ({ folder }) => {
      const { checkSignatures } = await import('../match/check-signatures.ts');
      const checks = await checkSignatures((folder as string | undefined) ?? 'signatures');
      const faults = checks.flatMap((check) => check.faults);
      console.log([...faults, `${checks.length} signatures, ${faults.length} faults`].join('\n'));
      process.exitCode = faults.length > 0 ? 1 : 0;
    })
    .completion('completion', 'Print a completion script for bash or zsh')
    .version(version())
    .alias('help', 'h')
    .strict()
    .wrap(terminalOptions().width ?? 100)
    .exitProcess(false)
    .fail((message, error) => {
      throw message ? new UsageError(explainUsage(message, args, parser)) : error;
    });
  await parser.parseAsync();
}
