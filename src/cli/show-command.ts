import picocolors from 'picocolors';
import type { CommandModule, InferredOptionTypes } from 'yargs';
import type { LineRequest, ShownFile } from '../dump/show.ts';
import { clip, escapeControls, printable } from '../report/render/printable.ts';
import { UsageError } from './failure.ts';
import { LIMIT_OPTIONS, limitsOf, parseCount, SINGLE } from './options.ts';
import { STANDARD_STREAM } from './output.ts';
import { withProgress } from './progress.ts';
import { terminalOptions } from './terminal.ts';

const USUAL_CONTEXT = '10';
const LONGEST_CONTEXT_LINE = 1000;

const OPTIONS = {
  context: { ...SINGLE, alias: 'C', describe: 'Lines on each side', defaultDescription: USUAL_CONTEXT },
  anonymize: { type: 'boolean', describe: 'Use the stand-ins of the anonymized report' },
  ...LIMIT_OPTIONS,
} as const;

export function parseCitation(citation: string, context: number): LineRequest {
  const [, path, from, to = from] = /^(?:\.\/)?(.+):(\d+)(?:-(\d+))?$/s.exec(citation) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (path !== undefined && first >= 1 && last >= first) return { path, first, last, context };
  throw new UsageError(`"${citation}" is no citation; write PATH:LINE or PATH:FIRST-LAST, counting from 1`);
}

function draw({ path, lines }: ShownFile, { first, last }: LineRequest): string {
  const { bold, dim } = picocolors.createColors(terminalOptions().color ?? false);
  const digits = String(lines.at(-1)?.line).length;
  const rows = lines.flatMap(({ line, text, withheld }, index) => {
    const number = String(line).padStart(digits);
    if (withheld) return lines[index - 1]?.withheld === withheld ? [] : dim(`  ${number} | [${withheld} withheld]`);
    if (line >= first && line <= last) return bold(`> ${number} | ${escapeControls(text)}`.trimEnd());
    return `${dim(`  ${number} |`)} ${escapeControls(clip(text, LONGEST_CONTEXT_LINE))}`.trimEnd();
  });
  return `${[printable(path), ...rows].join('\n')}\n`;
}

export const showCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS> & { dump?: string[] }> = {
  command: 'show [dump..]',
  describe: 'Print the lines around a citation: show DUMP PATH:LINE',
  builder: (yargs) =>
    yargs
      .usage('$0 show DUMP... PATH:LINE\n\nPrints the lines around a citation, masked, without unpacking the dump.')
      .positional('dump', {
        type: 'string',
        array: true,
        default: undefined,
        describe: 'The inputs, as given to analyze, and last the citation',
      })
      .options(OPTIONS)
      .example([
        ['$0 show dump.tgz namespaces/shop/core/events.yaml:88', 'The end of a path is enough'],
        ["$0 show dump.zip 'inner.tgz!/kubelet.log:120-140' -C 0", 'A range, in a nested archive'],
      ]),
  handler: async (args) => {
    const inputs = (args.dump ?? []).slice(0, -1);
    if (inputs.length === 0) throw new UsageError('give a dump and a citation: analyze show DUMP PATH:LINE');
    if (args.anonymize && inputs.includes(STANDARD_STREAM)) {
      throw new UsageError('show --anonymize reads the dump twice, so it cannot come from standard input');
    }
    const request = parseCitation(args.dump!.at(-1)!, parseCount('--context', args.context ?? USUAL_CONTEXT, 0));
    const limits = limitsOf(args);
    const { showLines } = await import('../dump/show.ts');
    let shown = await withProgress((onProgress) => showLines(inputs, request, { limits, onProgress }));
    if (args.anonymize) {
      const [{ examine }, { anonymize }] = await Promise.all([
        import('../analyze.ts'),
        import('../report/anonymize.ts'),
      ]);
      const { report, names } = await withProgress((onProgress) => examine(inputs, { limits, onProgress }));
      // As the report's last field, the lines get the stand-ins that the report itself has.
      const extended = { ...report, shown };
      ({ shown } = anonymize(extended, names) as typeof extended);
    }
    process.stdout.write(draw(shown, request));
  },
};
