import type { CommandModule, InferredOptionTypes, Options } from 'yargs';
import { ANSWER_OPTIONS, answer } from './answer.ts';
import { UsageError } from './failure.ts';
import { LIMIT_OPTIONS, SINGLE, sourcesOf } from './options.ts';

const OPTIONS = {
  around: {
    ...SINGLE,
    group: 'Narrowing:',
    describe: 'Only near a time, such as 14:10 or 2025-03-04T14:10+01:00; UTC by default',
  },
  window: { ...SINGLE, group: 'Narrowing:', describe: 'How far to each side of --around', defaultDescription: '15m' },
  node: { ...SINGLE, group: 'Narrowing:', describe: 'Only this node and its pods' },
  namespace: { ...SINGLE, alias: 'n', group: 'Narrowing:', describe: 'Only this namespace' },
  ...ANSWER_OPTIONS,
  all: { type: 'boolean', group: 'Output:', describe: 'Every entry, not just 80' },
  ...LIMIT_OPTIONS,
} as const satisfies Record<string, Options>;

export const timelineCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS> & { dump: string[] }> = {
  command: 'timeline <dump..>',
  describe: 'List what changed and what failed, in order of time',
  builder: (yargs) =>
    yargs
      .positional('dump', {
        type: 'string',
        array: true,
        demandOption: true,
        default: undefined,
        describe: 'Archives, folders or text files, read as one case; - is standard input',
      })
      .options(OPTIONS)
      .example([
        ['$0 timeline dump.tgz --around 14:10', 'What happened then'],
        ['$0 timeline dump.tgz --node worker-1', 'What happened to that node'],
      ]),
  handler: async (args) => {
    const { around, window, node, namespace, all } = args;
    if (window !== undefined && around === undefined) throw new UsageError('--window goes with --around');
    const [{ timeline }, { renderTimeline }] = await Promise.all([
      import('../ask.ts'),
      import('../report/render/answers.ts'),
    ]);
    const options = { ...sourcesOf({}), around, window, node, namespace, all };
    await answer(args.dump, args, (paths, shared) => timeline(paths, { ...shared, ...options }), renderTimeline);
  },
};
