import { existsSync } from 'node:fs';
import type { CommandModule, InferredOptionTypes } from 'yargs';
import { UsageError } from './failure.ts';
import { SINGLE } from './options.ts';
import { LIST_OPTIONS, operands, QUERY_OPTIONS, runQuery } from './query.ts';

const OPTIONS = {
  output: { ...SINGLE, alias: 'o', describe: 'wide, yaml, json, name, or custom-columns=HEADING:PATH,...' },
  selector: { ...SINGLE, alias: 'l', describe: 'Only with these labels, such as app=web,tier!=db' },
  'field-selector': { ...SINGLE, describe: 'Only with these fields, such as status.phase!=Running' },
  'sort-by': { ...SINGLE, describe: 'Sort by this path, such as .metadata.creationTimestamp' },
  'show-labels': { type: 'boolean', describe: 'Add a column of labels' },
  ...LIST_OPTIONS,
  ...QUERY_OPTIONS,
} as const;

export const getCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS> & { dump?: string[] }> = {
  command: 'get [dump..]',
  describe: 'Print objects, as oc get does: get DUMP KIND [NAME]',
  builder: (yargs) =>
    yargs
      .usage('$0 get DUMP... KIND [NAME...]\n\nPrints objects as oc get would have at the capture, masked.')
      .positional('dump', operands('The inputs, as given to analyze, and then KIND [NAME...] or KIND/NAME...'))
      .options(OPTIONS)
      .example([
        ['$0 get dump.tgz co', 'The cluster operators'],
        ['$0 get dump.tgz pods -n shop -o wide', 'Pods with their nodes'],
        ['$0 get dump.tgz nodes --cluster guest', "A hosted cluster's workers"],
        ['$0 get dump.tgz deploy/web -o yaml', 'One object, in any namespace'],
      ]),
  handler: async (args) => {
    const all = args.dump ?? [];
    if (all.length < 2) throw new UsageError('give a dump and a kind: analyze get DUMP KIND [NAME]');
    const [{ get }, { resourcesNamed }] = await Promise.all([
      import('../query/get.ts'),
      import('../dump/object/resources.ts'),
    ]);
    // Inside an unpacked dump, `nodes` and `namespaces` are folders too.
    const isInput = (word: string): boolean =>
      word === '-' || (existsSync(word) && resourcesNamed(word.replace(/\/.*/, '')).length === 0);
    const start = all.findIndex((word, index) => index > 0 && (index === all.length - 1 || !isInput(word)));
    const inputs = all.slice(0, start);
    await runQuery(inputs, args, (options) => get(inputs, { ...args, words: all.slice(start) }, options));
  },
};
