import { existsSync } from 'node:fs';
import type { CommandModule, InferredOptionTypes, Options } from 'yargs';
import type { Topic } from '../checks/result.ts';
import type { CheckReport } from '../report/answers.ts';
import { TOPICS } from '../signature/topics.ts';
import { ANSWER_OPTIONS, answer } from './answer.ts';
import { EXIT_CODES, UsageError } from './failure.ts';
import { ANALYSIS_OPTIONS, LIMIT_OPTIONS, SINGLE, sourcesOf } from './options.ts';
import { closest } from './suggest.ts';

const OPTIONS = {
  to: {
    ...SINGLE,
    group: 'Checks:',
    describe: 'The version to update to, such as 4.19 or 4.19.7',
    defaultDescription: 'the next minor',
  },
  'exit-code': {
    type: 'boolean',
    group: 'Checks:',
    describe: 'Exit with 1 if a check failed, else 3 if none could be made or the input is damaged',
  },
  ...ANSWER_OPTIONS,
  signatures: {
    ...ANALYSIS_OPTIONS.signatures,
    describe: 'Add a folder of checks (repeatable; also ANALYZE_SIGNATURES)',
  },
  ignore: { ...ANALYSIS_OPTIONS.ignore, describe: 'Drop the check with this id (repeatable)' },
  ...LIMIT_OPTIONS,
} as const satisfies Record<string, Options>;

const isTopic = (word: string): word is Topic => TOPICS.some((topic) => topic === word);

/** A first word that names a file is an input even if it is a topic too, as a folder called "etcd" is. */
function split(words: string[]): { inputs: string[]; topics: Topic[] } {
  const topics = words.filter((word, index): word is Topic => isTopic(word) && !(index === 0 && existsSync(word)));
  const inputs = words.filter((word, index) => !isTopic(word) || (index === 0 && existsSync(word)));
  const stray = inputs.slice(1).find((word) => /^[a-z]+$/i.test(word) && !existsSync(word));
  if (stray) {
    const meant = closest(stray, [...TOPICS]);
    throw new UsageError(
      `${stray}: no such file or topic; ${meant ? `did you mean "${meant}"?` : `the topics are ${TOPICS.join(', ')}`}`,
    );
  }
  if (inputs.length === 0) throw new UsageError('give a dump to check; see analyze check --help');
  return { inputs, topics };
}

function exitCodeOf({ checks, input }: CheckReport): number {
  if (checks.some(({ status }) => status === 'failed')) return EXIT_CODES.problems;
  const isDamaged = input.problems.some(({ minor }) => !minor);
  return isDamaged || checks.every(({ status }) => status === 'not-checked')
    ? EXIT_CODES.inconclusive
    : EXIT_CODES.healthy;
}

export const checkCommand: CommandModule<
  object,
  InferredOptionTypes<typeof OPTIONS> & { dump: string; topics?: string[] }
> = {
  command: 'check <dump> [topics..]',
  describe: 'Check upgrade readiness, etcd, certificates, configuration and API use',
  builder: (yargs) =>
    yargs
      .positional('dump', {
        type: 'string',
        demandOption: true,
        describe: 'An archive, folder or text file; - is standard input',
      })
      .positional('topics', {
        type: 'string',
        array: true,
        defaultDescription: 'all',
        describe: `Any of ${TOPICS.join(', ')}; or more inputs`,
      })
      .options(OPTIONS)
      .example([
        ['$0 check must-gather.tar.gz', 'Every check'],
        ['$0 check dump.tgz upgrade --to 4.19.7', 'Can it be updated to that?'],
        ['$0 check dump.tgz etcd', 'Is etcd slow or full?'],
      ]),
  handler: async (args) => {
    const { inputs, topics } = split([args.dump, ...(args.topics ?? [])]);
    if (args.to !== undefined && topics.length > 0 && !topics.includes('upgrade'))
      throw new UsageError('--to goes with the topic upgrade');
    const [{ check }, { renderChecks }] = await Promise.all([
      import('../ask.ts'),
      import('../report/render/answers.ts'),
    ]);
    const options = { ...sourcesOf(args), ignore: args.ignore, topics, to: args.to };
    const report = await answer(inputs, args, (paths, shared) => check(paths, { ...shared, ...options }), renderChecks);
    if (args.exitCode) process.exitCode = exitCodeOf(report);
  },
};
