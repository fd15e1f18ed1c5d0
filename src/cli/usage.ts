// Turns the complaints of yargs into one line that says what to type instead.
import { existsSync } from 'node:fs';
import type { Argv } from 'yargs';
import { FORMATS } from '../report/render/index.ts';
import { UsageError } from './failure.ts';
import { closest } from './suggest.ts';

const flagOf = (name: string): string => `${name.length > 1 ? '--' : '-'}${name}`;

/** The options of the command that is running. The method is public, but missing from the declarations. */
function optionsOf(parser: Argv): { key: object; string: string[] } {
  return (parser as Argv & { getOptions(): { key: object; string: string[] } }).getOptions();
}

export function usageError(message: string, args: string[], parser: Argv): UsageError {
  const [, unknown] = /^Unknown arguments?: ([^,]+)/.exec(message) ?? [];
  if (unknown !== undefined && args.some((arg) => arg.startsWith('-') && arg.includes(unknown))) {
    const isFormat = FORMATS.some((format) => format === unknown);
    const meant = isFormat ? `format ${unknown}` : closest(unknown, Object.keys(optionsOf(parser).key));
    const hint = meant ? `did you mean --${meant}?` : 'see analyze --help';
    return new UsageError(`unknown option ${flagOf(unknown)}; ${hint}`);
  }
  const plain = message
    .replace(/^Invalid values:\s+Argument: (\S+), Given: (.*), Choices: (.*)/, '--$1 takes one of $3, not $2')
    .replace(/^Not enough arguments following: (\S+)/, (_, name: string) => `${flagOf(name)} needs a value`)
    .replace(/^Not enough non-option arguments.*/, 'an argument is missing');
  return new UsageError(`${plain}; see analyze --help`);
}

/** yargs lets "--no-" precede any option, and then hands over `false` where a text is expected. */
export function refuseNegatedValues(args: string[], parser: Argv): void {
  const negated = optionsOf(parser).string.find((name) => args.includes(`--no-${name}`));
  if (negated) throw new UsageError(`unknown option --no-${negated}; see analyze --help`);
}

/** A folder may well be called `logs`, and a file `events`. */
export function hintAtPath(command: string): string {
  return existsSync(command) ? `; to diagnose what is called so here, write ./${command}` : '';
}

/** Any other word would be taken for a file. */
export function refuseMistypedCommand([word = '']: string[], commands: string[]): void {
  const meant = commands.includes(word) || existsSync(word) ? undefined : closest(word, commands);
  if (meant && !word.startsWith('-'))
    throw new UsageError(`${word}: no such file or command; did you mean "${meant}"?`);
}
