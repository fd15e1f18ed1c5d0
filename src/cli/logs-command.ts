import { existsSync } from 'node:fs';
import type { CommandModule, InferredOptionTypes } from 'yargs';
import { UsageError } from './failure.ts';
import { parseCount, REPEATABLE, SINGLE } from './options.ts';
import { operands, QUERY_OPTIONS, runQuery } from './query.ts';
import { hintAtPath } from './usage.ts';

const OPTIONS = {
  container: { ...SINGLE, alias: 'c', describe: "This container; otherwise the pod's default one" },
  'all-containers': { type: 'boolean', describe: 'Every container, with its name before each line' },
  previous: { type: 'boolean', alias: 'p', describe: 'The run before the last restart' },
  unit: { ...REPEATABLE, alias: 'u', describe: "Only this unit of a node's journal (repeatable)" },
  tail: { ...SINGLE, describe: 'Only the last lines, this many' },
  since: { ...SINGLE, alias: 'since-time', describe: 'Only since a time, or a span before the capture such as 2h' },
  timestamps: { type: 'boolean', describe: "Keep the kubelet's times; --no-timestamps leaves them out" },
  ...QUERY_OPTIONS,
} as const;

export const logsCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS> & { dump?: string[] }> = {
  command: 'logs [dump..]',
  describe: "Print a pod's log or a node's journal: logs DUMP POD|node/NAME",
  builder: (yargs) =>
    yargs
      .usage('$0 logs DUMP... POD|node/NAME\n\nPrints a log with its rotated files, or a journal, masked.')
      .positional('dump', operands('The inputs, as given to analyze, and last POD, deploy/NAME or node/NAME'))
      .options(OPTIONS)
      .example([
        ['$0 logs dump.tgz web-0 -n shop --previous', 'The last words before a restart'],
        ['$0 logs dump.tgz deploy/web --tail 50', 'One pod of a workload'],
        ['$0 logs dump.tgz node/worker-1 -u kubelet', "A unit of a node's journal"],
      ]),
  handler: async (args) => {
    const { dump = [], previous, unit: units, since, timestamps } = args;
    // `oc` also takes the container after the pod.
    const isNamed =
      dump.length > 2 &&
      /^[\w-]+$/.test(dump.at(-1)!) &&
      /^(?:\w+\/)?\w[\w-]*$/.test(dump.at(-2)!) &&
      !existsSync(dump.at(-2)!);
    const container = isNamed ? dump.pop() : args.container;
    const inputs = dump.slice(0, -1);
    if (inputs.length === 0)
      throw new UsageError(`give a dump and a pod or node: analyze logs DUMP POD|node/NAME${hintAtPath('logs')}`);
    const tail = args.tail === undefined || args.tail === '-1' ? undefined : parseCount('--tail', args.tail, 0);
    const allContainers = args['all-containers'];
    const request = { subject: dump.at(-1)!, container, allContainers, previous, units, tail, since, timestamps };
    const { logs } = await import('../query/log/logs.ts');
    await runQuery(inputs, args, (options) => logs(inputs, request, options));
  },
};
