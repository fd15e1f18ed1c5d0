import Papa from 'papaparse';
import { ExportError, type Ticket } from './ticket.ts';

const DELIMITERS = [',', ';', '\t'];
const HEADINGS = {
  key: /^(?:issue )?key$/,
  summary: /^summary$/,
  description: /^description$/,
  status: /^status$/,
  resolution: /^resolution$/,
  fixVersions: /^fix version(?:s|\/s)?$/,
};

export function readCsv(saved: string): Ticket[] {
  // Excel's hint of the delimiter stands before the headings.
  const text = saved.replace(/^"?sep=."?\r?\n/, '');
  const headingsBy = (delimiter: string): string[] =>
    (Papa.parse<string[]>(text.split(/[\r\n]/, 1)[0]!, { delimiter }).data[0] ?? []).map((one) =>
      one.trim().toLowerCase(),
    );
  const delimiter = DELIMITERS.find((one) => headingsBy(one).some((heading) => HEADINGS.key.test(heading)));
  const headings = delimiter ? headingsBy(delimiter) : [];
  // Jira repeats a column for each value.
  const columnsOf = (pattern: RegExp): number[] => headings.flatMap((one, index) => (pattern.test(one) ? index : []));
  const columns = new Map(Object.values(HEADINGS).map((pattern) => [pattern, columnsOf(pattern)]));
  if (![HEADINGS.summary, HEADINGS.description].some((pattern) => columns.get(pattern)!.length > 0))
    throw new ExportError(
      'not a Jira export: a CSV file needs the columns "Issue key", and "Summary" or "Description"',
    );

  // Left to guess, the parser may take the line ends within a description for those of the rows.
  const newline = (/\r\n|\r|\n/.exec(text)?.[0] ?? '\n') as '\r\n' | '\r' | '\n';
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline, skipEmptyLines: 'greedy' });
  const open = errors.find(({ code }) => code === 'MissingQuotes');
  if (open)
    throw new ExportError(`the CSV export is cut off or damaged: a quote in row ${(open.row ?? 0) + 1} never ends`);
  return data.slice(1).map((row) => {
    const all = (pattern: RegExp): string[] => columns.get(pattern)!.flatMap((index) => row[index]?.trim() || []);
    const first = (pattern: RegExp): string => all(pattern)[0] ?? '';
    return {
      key: first(HEADINGS.key),
      address: '',
      summary: first(HEADINGS.summary),
      description: first(HEADINGS.description),
      status: first(HEADINGS.status),
      resolution: first(HEADINGS.resolution),
      fixVersions: all(HEADINGS.fixVersions),
    };
  });
}
