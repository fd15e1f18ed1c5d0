import type { Argv, CommandModule } from 'yargs';
import { ANALYSIS_OPTIONS, last, SINGLE } from '../options.ts';
import { asSearch, limitOf } from '../search-options.ts';

const { signatures, builtin, defects } = ANALYSIS_OPTIONS;
const FORMATS = ['text', 'json'] as const;

const OPTIONS = {
  format: { ...SINGLE, alias: 'f', choices: FORMATS, coerce: last<(typeof FORMATS)[number]>, describe: 'The format' },
  release: { ...SINGLE, describe: 'Judge by this OpenShift release, such as 4.17.20' },
  signatures,
  builtin,
  defects,
} as const;

const print = (text: string): void => void process.stdout.write(text);

function withVerbs(parser: Argv): Argv {
  return parser
    .usage('$0 defects <command>\n\nLooks up known defects, and the releases that fix them.')
    .command(
      'show <id>',
      'Show a defect, by its id or that of any backport',
      (yargs) =>
        yargs
          .positional('id', { type: 'string', demandOption: true, describe: 'An id or its address' })
          .options(OPTIONS),
      async (args) => print(await (await import('./show.ts')).show(args)),
    )
    .command(
      'search <words..>',
      'Search by words or a pasted error',
      (yargs) => asSearch(yargs).options(OPTIONS),
      async (args) => print(await (await import('./search.ts')).search(args, limitOf(args))),
    )
    .demandCommand(1, 'defects needs one of show and search')
    .example([
      ['$0 defects show OCPBUGS-54720 --release 4.17.20', 'Whether that release has the fix'],
      ['$0 defects search "panic: close of closed channel" etcd', 'What has been fixed that reads like this'],
    ]);
}

export const defectsCommand: CommandModule = {
  command: 'defects',
  describe: 'Show and search known defects',
  builder: withVerbs,
  handler: () => {},
};
