import { delimiter } from 'node:path';
import type { InferredOptionTypes, Options } from 'yargs';
import type { AnalyzeOptions } from '../analyze.ts';
import { DEFAULT_LIMITS, LIMIT_FLAGS, type Limits } from '../archive/limits.ts';
import { UsageError } from './failure.ts';

const UNITS = ['', 'K', 'M', 'G', 'T'];

/** Of an option that is given twice, the later counts. */
export const last = <T>(value: T | T[]): T => (Array.isArray(value) ? value.at(-1)! : value);

export const SINGLE = { type: 'string', requiresArg: true, coerce: last<string> } as const;
export const REPEATABLE = { type: 'string', array: true, requiresArg: true } as const;

export function parseSize(flag: string, text: string): number {
  const [, digits, unit = ''] = /^(\d+(?:\.\d+)?) ?(?:([KMGT])i?)?B?$/i.exec(text) ?? [];
  const bytes = Math.floor(Number(digits) * 1024 ** UNITS.indexOf(unit.toUpperCase()));
  if (bytes >= 1) return bytes;
  throw new UsageError(`${flag} takes a size such as 512K, 64M or 20G, not "${text}"`);
}

export function parseCount(flag: string, text: string, least = 1): number {
  if (/^\d+$/.test(text) && Number(text) >= least) return Number(text);
  throw new UsageError(`${flag} takes a whole number of ${least} or more, not "${text}"`);
}

function spellSize(bytes: number): string {
  const power = UNITS.findLastIndex((_, exponent) => bytes % 1024 ** exponent === 0);
  return `${bytes / 1024 ** power}${UNITS[power]}`;
}

const LIMIT_MEANINGS: Record<keyof Limits, string> = {
  inflatedBytes: 'Size of the input after inflation',
  depth: 'Archives inside one another',
  entries: 'Files in the input',
  lineBytes: 'Length of a log line',
  documentBytes: 'Size of one YAML or JSON object',
};
const LIMITS = Object.keys(LIMIT_MEANINGS) as (keyof Limits)[];
const isSize = (limit: keyof Limits): boolean => limit.endsWith('Bytes');
const optionOf = (limit: keyof Limits): string => LIMIT_FLAGS[limit].slice('--'.length);

export const LIMIT_OPTIONS: Record<never, Options> = Object.fromEntries(
  LIMITS.map((limit): [string, Options] => [
    optionOf(limit),
    {
      ...SINGLE,
      group: 'Limits:',
      describe: LIMIT_MEANINGS[limit],
      defaultDescription: (isSize(limit) ? spellSize : String)(DEFAULT_LIMITS[limit]),
    },
  ]),
);

export function limitsOf(args: Record<string, unknown>): Partial<Limits> {
  return Object.fromEntries(
    LIMITS.flatMap((limit) => {
      const text = args[optionOf(limit)];
      return typeof text === 'string'
        ? [[limit, (isSize(limit) ? parseSize : parseCount)(LIMIT_FLAGS[limit], text)]]
        : [];
    }),
  );
}

export const ANALYSIS_OPTIONS = {
  all: { type: 'boolean', group: 'Report:', describe: 'Also list the errors that were set aside' },
  explain: { type: 'boolean', group: 'Report:', describe: 'Also show how the candidates for the cause scored' },
  anonymize: { type: 'boolean', group: 'Report:', describe: 'Replace addresses, host, cluster and domain names' },
  baseline: { ...SINGLE, group: 'Report:', describe: 'Compare with a good dump, or with its JSON or NDJSON report' },
  namespace: {
    ...SINGLE,
    alias: 'n',
    group: 'Narrowing:',
    describe: 'Only this namespace, and what causes its faults',
  },
  cluster: { ...SINGLE, group: 'Narrowing:', describe: 'Only this cluster, and what causes its faults' },
  since: { ...SINGLE, group: 'Narrowing:', describe: 'Only since a time, or a span before the capture such as 2h' },
  signatures: {
    ...REPEATABLE,
    group: 'Signatures:',
    describe: 'Add a folder of signatures (repeatable; also ANALYZE_SIGNATURES)',
  },
  ignore: { ...REPEATABLE, group: 'Signatures:', describe: 'Drop the signature with this id (repeatable)' },
  defects: {
    ...REPEATABLE,
    group: 'Signatures:',
    describe: 'Look for leads in a Jira export too: CSV, JSON or XML (repeatable; also ANALYZE_DEFECTS)',
  },
  builtin: { type: 'boolean', group: 'Signatures:', describe: 'Use the built-in ones; --no-builtin leaves them out' },
} as const satisfies Record<string, Options>;

export const TABLE_OPTIONS = {
  json: { type: 'boolean', group: 'Queue:', describe: 'Print the table as JSON' },
  'exit-code': {
    type: 'boolean',
    group: 'Queue:',
    describe: 'Exit with 1 for any problem, else 3 unless all are healthy',
  },
} as const satisfies Record<string, Options>;

export interface CatalogueArgs {
  signatures?: string[];
  ignore?: string[];
  builtin?: boolean;
}

const pathsIn = (variable = ''): string[] => variable.split(delimiter).filter(Boolean);

/** The folders and the built-in signatures that the flags and the environment ask for. */
export function sourcesOf({ signatures = [], builtin = true }: CatalogueArgs): {
  signatures: string[];
  builtIn: boolean;
} {
  return { signatures: [...pathsIn(process.env.ANALYZE_SIGNATURES), ...signatures], builtIn: builtin };
}

/** The tracker exports that the flags and the environment ask for. */
export function exportsOf({ defects = [] }: { defects?: string[] }): string[] {
  return [...pathsIn(process.env.ANALYZE_DEFECTS), ...defects];
}

export function analyzeOptionsOf(
  args: InferredOptionTypes<typeof ANALYSIS_OPTIONS>,
): AnalyzeOptions & { baseline?: string } {
  const { all, explain, anonymize, baseline, namespace, cluster, since, ignore } = args;
  return {
    all,
    explain,
    anonymize,
    baseline,
    namespace,
    cluster,
    since,
    ignore,
    ...sourcesOf(args),
    defects: exportsOf(args),
    limits: limitsOf(args),
  };
}
