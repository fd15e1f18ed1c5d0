import picocolors from 'picocolors';
import type { CommandModule, InferredOptionTypes } from 'yargs';
import { clipLine, placeOfQuote } from '../query/clip-line.ts';
import type { LineRequest, ShownFile } from '../query/show.ts';
import { clip, escapeControls, printable } from '../report/render/printable.ts';
import { readSavedReport } from '../report/saved.ts';
import { UsageError } from './failure.ts';
import { ANALYSIS_OPTIONS, analyzeOptionsOf, LIMIT_OPTIONS, limitsOf, parseCount, SINGLE } from './options.ts';
import { withProgress } from './progress.ts';
import { COLUMNS_OPTION, columnsOf, operands, QUERY_OPTIONS, reportOn, rereadable } from './query.ts';
import { terminalOptions } from './terminal.ts';

const USUAL_CONTEXT = '10';
const LONGEST_CONTEXT_LINE = 1000;
const NUMBER = /^\[?(\d+)\]?$/;

const OPTIONS = {
  context: { ...SINGLE, alias: 'C', describe: 'Lines on each side', defaultDescription: USUAL_CONTEXT },
  ...COLUMNS_OPTION,
  report: { ...SINGLE, describe: 'Take the number from this saved JSON report, instead of analyzing again' },
  // These options change the report, and so the numbers of its citations.
  ...ANALYSIS_OPTIONS,
  anonymize: QUERY_OPTIONS.anonymize,
  ...LIMIT_OPTIONS,
} as const;

export function parseCitation(citation: string, context: number): LineRequest {
  const [, path, from, to = from] = /^(?:\.\/)?(.+):(\d+)(?:-(\d+))?$/s.exec(citation) ?? [];
  const [first, last] = [Number(from), Number(to)];
  if (path !== undefined && first >= 1 && last >= first) return { path, first, last, context };
  throw new UsageError(`"${citation}" is no citation; write PATH:LINE or PATH:FIRST-LAST, counting from 1`);
}

function draw({ path, lines }: ShownFile, { first, last }: LineRequest, columns: number, quote: string): string {
  const { bold, dim } = picocolors.createColors(terminalOptions().color ?? false);
  const digits = String(lines.at(-1)?.line).length;
  const rows = lines.flatMap(({ line, text, withheld }, index) => {
    const number = String(line).padStart(digits);
    if (withheld) return lines[index - 1]?.withheld === withheld ? [] : dim(`  ${number} | [${withheld} withheld]`);
    if (line >= first && line <= last)
      return bold(`> ${number} | ${escapeControls(clipLine(text, columns, placeOfQuote(text, quote)))}`.trimEnd());
    return `${dim(`  ${number} |`)} ${escapeControls(clip(text, LONGEST_CONTEXT_LINE))}`.trimEnd();
  });
  return `${[printable(path), ...rows].join('\n')}\n`;
}

export const showCommand: CommandModule<object, InferredOptionTypes<typeof OPTIONS> & { dump?: string[] }> = {
  command: 'show [dump..]',
  describe: 'Print the lines around a citation: show DUMP NUMBER|PATH:LINE',
  builder: (yargs) =>
    yargs
      .usage(
        '$0 show DUMP... NUMBER|PATH:LINE\n\nPrints the lines around a citation, masked, without unpacking the dump. ' +
          'With a number, give the saved report, or repeat the options that it was made with.',
      )
      .positional('dump', operands('The inputs, as given to analyze, and last the citation'))
      .options(OPTIONS)
      .example([
        ['$0 show dump.tgz 3', "The report's citation [3]"],
        ['$0 show dump.tgz namespaces/shop/core/events.yaml:88', 'The end of a path is enough'],
        ["$0 show dump.zip 'inner.tgz!/kubelet.log:120-140' -C 0", 'A range, in a nested archive'],
      ]),
  handler: async (args) => {
    const inputs = (args.dump ?? []).slice(0, -1);
    if (inputs.length === 0) throw new UsageError('give a dump and a citation: analyze show DUMP NUMBER|PATH:LINE');
    const citation = args.dump!.at(-1)!;
    const context = parseCount('--context', args.context ?? USUAL_CONTEXT, 0);
    const [columns, limits] = [columnsOf(args), limitsOf(args)];
    const number = NUMBER.exec(citation)?.[1];
    const given = number === undefined ? parseCitation(citation, context) : undefined;

    const saved = args.report === undefined || given ? undefined : await readSavedReport(args.report);
    const needsReport = !(given ?? saved) || args.anonymize;
    const stdin = await rereadable(needsReport ? inputs : []);
    const made = needsReport ? await reportOn(inputs, { ...analyzeOptionsOf(args), stdin: stdin() }) : undefined;
    const report = given ? undefined : (saved ?? made?.report);
    const cited = report && (await import('../query/citation.ts')).citedAs(report, Number(number));
    const request = given ?? { path: cited!.path, first: cited!.line, last: cited!.line, context };

    const { showLines } = await import('../query/show.ts');
    const { path, lines } = await withProgress((onProgress) =>
      showLines(inputs, request, { limits, onProgress, stdin: stdin() }),
    );
    const anonymize = made?.anonymize ?? String;
    const shown = { path: anonymize(path), lines: lines.map((line) => ({ ...line, text: anonymize(line.text) })) };
    process.stdout.write(draw(shown, request, columns, anonymize(cited?.gist || cited?.text || '')));
  },
};
