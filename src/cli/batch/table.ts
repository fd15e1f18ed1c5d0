import { basename } from 'node:path';
import { sumBy } from 'es-toolkit';
import picocolors from 'picocolors';
import { groupBy } from '../../collections.ts';
import { amount } from '../../dump/quantities.ts';
import type { RenderOptions } from '../../report/render/index.ts';
import { escapeControls, printable } from '../../report/render/printable.ts';
import { plain } from '../../report/render/view/document.ts';
import { wrap } from '../../report/render/wrap.ts';
import { summarize, type Group, type Outcome, type Upload } from '../../report/summary.ts';
import { EXIT_CODES, NO_REPORT } from '../failure.ts';
import { terminalOptions } from '../terminal.ts';

const GUTTER = 5;
const WIDEST_COLUMN = 48;
const COLORS = { problems: 'red', inconclusive: 'yellow', healthy: 'green', failed: 'yellow' } as const;

/** Uploads with the same name are labelled by their report's name, which includes the folders that differ. */
function labelsOf(uploads: Upload[]): Map<Upload, string> {
  const alike = groupBy(uploads, ({ name }) => name);
  const files = groupBy(uploads, ({ report }) => basename(report ?? ''));
  return new Map(
    uploads.map((upload) => {
      const { name, report } = upload;
      if (report === null || alike.get(name)?.length === 1) return [upload, name];
      const file = files.get(basename(report))?.length === 1 ? basename(report) : report;
      return [upload, file.replace(/\.\w+$/, '')];
    }),
  );
}

function cellsOf({ report, release, confidence, otherCauses, inputProblems, error }: Upload, name: string): string[] {
  if (error !== null) return [printable(error.split(': ', 1)[0]!.endsWith(name) ? error : `${name}: ${error}`)];
  const remarks = [
    confidence,
    otherCauses > 0 && `+${amount(otherCauses, 'cause')}`,
    inputProblems > 0 && amount(inputProblems, 'input problem'),
  ];
  return [name, release ?? '-', remarks.filter(Boolean).join(', ') || '-', report ?? ''].map(printable);
}

function totalsOf(groups: Group[]): string {
  const count = (verdict?: Group['verdict']): number =>
    sumBy(groups, (group) => ((verdict ?? group.verdict) === group.verdict ? group.uploads.length : 0));
  const parts = Object.entries({
    'with problems': count('problems'),
    inconclusive: count('inconclusive'),
    healthy: count('healthy'),
    'not read': count('failed'),
  }).flatMap(([what, number]) => (number > 0 ? `${number} ${what}` : []));
  return `${amount(count(), 'upload')}: ${parts.join(', ')}.`;
}

export function drawTable(groups: Group[], { color = false, width = 100 }: RenderOptions = {}): string {
  const colors = picocolors.createColors(color);
  const widths: number[] = [];
  const labels = labelsOf(groups.flatMap(({ uploads }) => uploads));
  for (const cells of [...labels].map(([upload, label]) => cellsOf(upload, label))) {
    for (const [column, { length }] of cells.slice(0, -1).entries()) {
      widths[column] = Math.min(Math.max(widths[column] ?? 0, length), WIDEST_COLUMN);
    }
  }
  const blocks = groups.map(({ verdict, title, defects, uploads }) => {
    const rows = [
      ...wrap([plain(title)], width - GUTTER).map((row) =>
        colors.bold(colors[COLORS[verdict]](row.map(({ text }) => text).join(''))),
      ),
      ...defects.map(({ id, url }) => printable(`${id} ${url}`)),
      ...uploads.map(
        (upload) =>
          `  ${cellsOf(upload, labels.get(upload) ?? '')
            .map((cell, column) => cell.padEnd(widths[column] ?? 0))
            .join('  ')}`,
      ),
    ];
    const count = `${String(uploads.length).padStart(GUTTER - 2)}  `;
    return rows.map((row, index) => ((index === 0 ? count : ' '.repeat(GUTTER)) + row).trimEnd()).join('\n');
  });
  return `${[totalsOf(groups), ...blocks].join('\n\n')}\n`;
}

function exitCodeOf(groups: Group[], byVerdict: boolean): number {
  const verdicts = groups.map(({ verdict }) => verdict);
  if (verdicts.every((verdict) => verdict === 'failed')) return NO_REPORT;
  if (!byVerdict || verdicts.every((verdict) => verdict === 'healthy')) return 0;
  return verdicts.includes('problems') ? EXIT_CODES.problems : EXIT_CODES.inconclusive;
}

export function printTable(outcomes: Outcome[], { json, exitCode }: { json?: boolean; exitCode?: boolean }): void {
  const groups = summarize(outcomes);
  process.exitCode = exitCodeOf(groups, exitCode ?? false);
  process.stdout.write(
    json ? `${escapeControls(JSON.stringify({ groups }, null, 2))}\n` : drawTable(groups, terminalOptions()),
  );
}
