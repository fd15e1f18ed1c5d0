// A mistake on the command line gets one line that says what to type instead.
import { existsSync } from 'node:fs';
import type { Argv } from 'yargs';
import { Parser } from 'yargs/helpers';
import { FORMATS } from '../report/render/index.ts';
import { UsageError } from './failure.ts';
import { closest } from './suggest.ts';

/** Our wording for the messages of yargs, by their keys. */
export const MESSAGES = {
  'Invalid values:': 'wrong value:',
  'Argument: %s, Given: %s, Choices: %s': '--%s is %s, but takes one of %s',
  'Not enough arguments following: %s': 'the option "%s" needs a value',
  'Not enough non-option arguments: got %s, need at least %s': {
    one: 'an argument is missing (%s given, %s needed)',
    other: 'an argument is missing (%s given, %s needed)',
  },
};

interface Declared {
  key: object;
  alias: Record<string, string[]>;
  string: string[];
}

/** The options of the command that is running. The method is public, but missing from the declarations. */
function optionsOf(parser: Argv): Declared {
  return (parser as Argv & { getOptions(): Declared }).getOptions();
}

function unknownOption(parser: Argv): string | undefined {
  const { key, alias } = optionsOf(parser);
  const declared = [...Object.keys(key), ...Object.values(alias).flat()];
  const known = new Set(['_', '$0', '--', ...declared, ...declared.map((name) => Parser.camelCase(name))]);
  return Object.keys(parser.parsed ? parser.parsed.argv : {}).find((name) => !known.has(name));
}

/** An unknown option is named first, since it is often why the rest of the line fails. */
export function usageError(message: string, parser: Argv): UsageError {
  const unknown = unknownOption(parser);
  if (unknown === undefined) return new UsageError(`${message}; see analyze --help`);
  const isFormat = FORMATS.some((format) => format === unknown);
  const meant = isFormat ? `format ${unknown}` : closest(unknown, Object.keys(optionsOf(parser).key));
  const hint = meant ? `did you mean --${meant}?` : 'see analyze --help';
  return new UsageError(`unknown option ${unknown.length > 1 ? '--' : '-'}${unknown}; ${hint}`);
}

/** yargs lets "--no-" precede any option, and then hands over `false` where a text is expected. */
export function refuseNegatedValues(args: string[], parser: Argv): void {
  const negated = optionsOf(parser).string.find((name) => args.includes(`--no-${name}`));
  if (negated) throw new UsageError(`unknown option --no-${negated}; see analyze --help`);
}

/** Says how to analyze a file or folder that has a command's name, such as `logs`. */
export function hintAtPath(command: string): string {
  return existsSync(command) ? `; to diagnose what is called so here, write ./${command}` : '';
}

/** Without this, a mistyped command would be taken for a file. */
export function refuseMistypedCommand([word = '']: string[], commands: string[]): void {
  const meant = commands.includes(word) || existsSync(word) ? undefined : closest(word, commands);
  if (meant && !word.startsWith('-'))
    throw new UsageError(`${word}: no such file or command; did you mean "${meant}"?`);
}
