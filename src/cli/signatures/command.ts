import type { Argv, CommandModule } from 'yargs';
import { ANALYSIS_OPTIONS, LIMIT_OPTIONS, SINGLE } from '../options.ts';
import { asSearch, limitOf } from '../search-options.ts';

const { signatures, ignore, builtin } = ANALYSIS_OPTIONS;
const JSON_OPTION = { json: { type: 'boolean', describe: 'Print JSON' } } as const;

const print = (text: string): void => void process.stdout.write(text);

function withVerbs(parser: Argv): Argv {
  return parser
    .usage('$0 signatures <command>\n\nFinds, tests and drafts the signatures by which known failures are recognised.')
    .options({ signatures, ignore, builtin })
    .command(
      'list [area]',
      'List the signatures by area',
      (yargs) => yargs.positional('area', { type: 'string', describe: 'Only this area' }).options(JSON_OPTION),
      async (args) => print(await (await import('./list.ts')).list(args)),
    )
    .command(
      'show <id>',
      'Show a signature, by its id or its defect',
      (yargs) =>
        yargs
          .positional('id', { type: 'string', demandOption: true, describe: 'A signature id or a defect id' })
          .option('yaml', { type: 'boolean', describe: 'Print its file, to copy or to override' }),
      async (args) => print(await (await import('./show.ts')).show(args)),
    )
    .command(
      'search <words..>',
      'Search by words, a pasted error or a defect id',
      (yargs) => asSearch(yargs).options(JSON_OPTION),
      async (args) => print(await (await import('./search.ts')).search(args, limitOf(args))),
    )
    .command(
      'test [folder..]',
      'Lint signatures and run their examples',
      (yargs) =>
        yargs.positional('folder', {
          type: 'string',
          array: true,
          describe: 'Folders or files',
          defaultDescription: 'all in use',
        }),
      async (args) => {
        const { text, failed } = await (await import('./test.ts')).test(args);
        if (failed > 0) process.exitCode = 1;
        print(text);
      },
    )
    .command(
      'new <dump..>',
      'Draft a signature from a finding that has none, or from any line',
      (yargs) =>
        yargs.positional('dump', { type: 'string', array: true, demandOption: true, hidden: true }).options({
          from: { ...SINGLE, describe: 'A finding such as f1, or PATH:LINE; without it, findings are listed' },
          id: { ...SINGLE, describe: 'The id of the new signature' },
          output: { ...SINGLE, alias: 'o', describe: 'Write to this folder or .yaml file' },
          ...LIMIT_OPTIONS,
        }),
      async (args) => print(await (await import('./new.ts')).create(args)),
    )
    .command('schema', 'Print the JSON Schema of a signature, for editors', {}, async () =>
      print((await import('../../signature/json-schema.ts')).renderJsonSchema()),
    )
    .command(
      'catalogue',
      'Print the catalogue as a Markdown page',
      (yargs) => yargs,
      async (args) => {
        const [{ catalogueOf }, { renderCataloguePage }] = await Promise.all([
          import('./catalogue.ts'),
          import('../../signature/catalogue-page.ts'),
        ]);
        print(renderCataloguePage(await catalogueOf(args)));
      },
    )
    .demandCommand(1, 'signatures needs one of list, show, search, test, new, schema and catalogue')
    .example([
      ['$0 signatures search "manifest unknown"', 'What is known about an error'],
      ['$0 signatures new dump.tgz --from f1 -o team', 'Draft one, into the folder team'],
      ['$0 signatures test team', 'Check it'],
    ]);
}

export const signaturesCommand: CommandModule = {
  command: 'signatures',
  describe: 'List, search, test and draft signatures',
  builder: withVerbs,
  handler: () => {},
};
