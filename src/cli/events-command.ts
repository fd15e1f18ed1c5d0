import type { CommandModule, InferredOptionTypes } from 'yargs';
import { UsageError } from './failure.ts';
import { last, REPEATABLE, SINGLE } from './options.ts';
import { LIST_OPTIONS, operands, QUERY_OPTIONS, runQuery } from './query.ts';
import { hintAtPath } from './usage.ts';

const OPTIONS = {
  for: { ...SINGLE, describe: 'Only about this object, as KIND/NAME' },
  types: { ...REPEATABLE, describe: 'Only Normal or Warning' },
  since: { ...SINGLE, describe: 'Only since a time, or a span before the capture such as 2h' },
  output: {
    ...SINGLE,
    alias: 'o',
    choices: ['yaml', 'json'],
    coerce: last<'yaml' | 'json'>,
    describe: 'Print the objects',
  },
  ...LIST_OPTIONS,
  ...QUERY_OPTIONS,
} as const;

export const eventsCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS> & { dump?: string[] }> = {
  command: 'events [dump..]',
  describe: 'Print events, the newest last: events DUMP',
  builder: (yargs) =>
    yargs
      .usage('$0 events DUMP...\n\nPrints events as oc events would have at the capture, masked.')
      .positional('dump', operands('The inputs, as given to analyze'))
      .options(OPTIONS)
      .example([
        ['$0 events dump.tgz --types Warning --since 30m', 'The latest warnings'],
        ['$0 events dump.tgz -n shop --for pod/web-0', "One object's events"],
      ]),
  handler: async (args) => {
    const { dump: inputs = [], since, output, headers } = args;
    if (inputs.length === 0) throw new UsageError(`give a dump: analyze events DUMP${hintAtPath('events')}`);
    const request = {
      subject: args.for,
      types: args.types?.flatMap((text) => text.split(',')),
      since,
      output,
      headers,
    };
    const { events } = await import('../query/events.ts');
    await runQuery(inputs, args, (options) => events(inputs, request, options));
  },
};
