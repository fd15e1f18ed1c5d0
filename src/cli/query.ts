// What get, logs, events, grep and show have in common.
import { once } from 'node:events';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Options } from 'yargs';
import type { AnalyzeOptions } from '../analyze.ts';
import { InputError } from '../archive/entry.ts';
import { maskCredentials } from '../mask/credentials.ts';
import type { Answer, QueryOptions } from '../query/answer.ts';
import { USUAL_COLUMNS } from '../query/clip-line.ts';
import { printable } from '../report/render/printable.ts';
import type { Report } from '../report/report.ts';
import { exportsOf, LIMIT_OPTIONS, limitsOf, parseCount, SINGLE, sourcesOf } from './options.ts';
import { STANDARD_STREAM } from './output.ts';
import { withProgress } from './progress.ts';

export const QUERY_OPTIONS = {
  namespace: { ...SINGLE, alias: 'n', describe: 'Only this namespace' },
  cluster: { ...SINGLE, describe: 'Ask this cluster, by its name in the report; also guest or management' },
  anonymize: { type: 'boolean', describe: 'Use the stand-ins of the anonymized report' },
  ...LIMIT_OPTIONS,
} as const satisfies Record<string, Options>;

export const LIST_OPTIONS = {
  'all-namespaces': { type: 'boolean', alias: 'A', describe: 'Every namespace, as without -n' },
  headers: { type: 'boolean', describe: 'Print the headings; --no-headers leaves them out' },
} as const satisfies Record<string, Options>;

export const COLUMNS_OPTION = {
  'max-columns': {
    ...SINGLE,
    describe: 'Cut longer lines to this; 0 cuts none',
    defaultDescription: String(USUAL_COLUMNS),
  },
} as const satisfies Record<string, Options>;

export const columnsOf = (args: { 'max-columns'?: string }): number =>
  parseCount('--max-columns', args['max-columns'] ?? String(USUAL_COLUMNS), 0);

/** `oc` takes -oyaml and -nshop, which yargs would read as a run of flags. */
export function withValuesApart(args: string[]): string[] {
  if (!['get', 'logs', 'events'].includes(args[0] ?? '')) return args;
  return args.map((arg) => arg.replace(/^-[clnou](?=[^=])/, '$&='));
}

export const operands = (describe: string) =>
  ({ type: 'string', array: true, defaultDescription: 'none', describe }) as const;

/** Standard input can be read only once, so for two passes it is held as it came. */
export async function rereadable(inputs: string[]): Promise<() => Readable | undefined> {
  const bytes = inputs.includes(STANDARD_STREAM) ? await buffer(process.stdin) : undefined;
  return () => bytes && Readable.from([bytes]);
}

/** The report, and a way to anonymize further text with the very stand-ins that the report gets. */
export async function reportOn(
  inputs: string[],
  options: AnalyzeOptions,
): Promise<{ report: Report; anonymize: (text: string) => string }> {
  const [{ examine }, { anonymizer }, { mapText }] = await Promise.all([
    import('../analyze.ts'),
    import('../report/anonymize.ts'),
    import('../report/map-text.ts'),
  ]);
  const { report, names } = await withProgress((onProgress) => examine(inputs, { ...options, onProgress }));
  if (!options.anonymize) return { report, anonymize: (text) => text };
  const anonymize = anonymizer(names());
  mapText(report, anonymize);
  return { report, anonymize };
}

async function print(answer: Answer): Promise<void> {
  for (const piece of answer) if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
}

interface QueryArgs extends Record<string, unknown> {
  namespace?: string;
  allNamespaces?: boolean;
  cluster?: string;
  anonymize?: boolean;
}

/** Asks a question of the inputs, and prints the answer. Remarks go to standard error. */
export async function runQuery(
  inputs: string[],
  args: QueryArgs,
  ask: (options: QueryOptions) => Promise<Answer>,
): Promise<void> {
  const limits = limitsOf(args);
  const stdin = await rereadable(args.anonymize ? inputs : []);
  const { anonymize } = args.anonymize
    ? await reportOn(inputs, { ...sourcesOf({}), defects: exportsOf({}), limits, stdin: stdin(), anonymize: true })
    : { anonymize: (text: string) => text };
  const notes = new Set<string>();
  const note = (text: string): void => void notes.add(anonymize(maskCredentials(text)));
  // An unset shell variable gives an empty name, which `oc` ignores too.
  const namespace = args.allNamespaces ? undefined : args.namespace || undefined;
  try {
    const options = { limits, stdin: stdin(), cluster: args.cluster, namespace, anonymize, note };
    await print(await withProgress((onProgress) => ask({ ...options, onProgress })));
  } catch (error) {
    if (error instanceof InputError) error.message = anonymize(maskCredentials(error.message));
    throw error;
  } finally {
    // Printed last, so that a long answer does not scroll them away.
    for (const text of notes) process.stderr.write(`analyze: ${printable(text)}\n`);
  }
}
