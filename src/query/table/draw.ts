import { memoize } from 'es-toolkit';
import { maskCredentials } from '../../mask/credentials.ts';
import { clip, printable } from '../../report/render/printable.ts';

const GAP = 3;
const NARROWEST = 6;
/** Every row is padded to the longest cell, except in the last column. */
const WIDEST = 1000;
/** No credential is this plain, and most cells are. */
const PLAIN = /^[\w/<>-]{0,12}$/;

/** Lines as kubectl aligns them. A cell is masked whole, and then cut at its first line break. */
export function drawTable(rows: readonly string[][], anonymize: (text: string) => string): string {
  const finished = memoize((cell: string) => {
    const masked = anonymize(PLAIN.test(cell) ? cell : maskCredentials(cell));
    return printable(masked.replace(/[\f\n\r].*/s, '...'));
  });
  const cells = rows.map((row) =>
    row.map(finished).map((cell, index) => (index < row.length - 1 ? clip(cell, WIDEST) : cell)),
  );
  const widths = (cells[0] ?? []).map((_, index) =>
    cells.reduce((width, row) => Math.max(width, row[index]!.length + GAP), NARROWEST),
  );
  const draw = (row: string[]): string =>
    row.map((cell, index) => (index < row.length - 1 ? cell.padEnd(widths[index]!) : cell)).join('');
  return cells.map((row) => `${draw(row).trimEnd()}\n`).join('');
}
