// The tables under signatures/defects, which src/defects/import writes. docs/defects.md explains their columns.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../package-root.ts';

export const COLUMNS = {
  sources: ['repository', 'commit', 'date', 'licence'],
  releases: ['version', 'date', 'advisory', 'holdsBefore', 'lacksAfter'],
  support: ['minor', 'released', 'fullSupportEnds', 'maintenanceEnds', 'extendedEnds'],
  risks: ['from', 'to', 'name', 'url', 'query', 'fixedIn'],
  families: ['id', 'aliases', 'component', 'axis', 'repository'],
  fixes: ['id', 'branch', 'since', 'date', 'pr', 'commit', 'earliest', 'release', 'tag', 'reverts'],
  terms: ['id', 'subject', 'words', 'files', 'functions', 'quoted', 'emitted', 'mentions'],
} as const;

export type Table = keyof typeof COLUMNS;
/** An empty cell is ''. A list is joined by spaces. */
export type Row<Name extends Table> = Record<(typeof COLUMNS)[Name][number], string>;

export function tablesFolder(): string {
  return join(packageRoot(), 'signatures', 'defects');
}

export function formatTable<Name extends Table>(name: Name, rows: readonly Row<Name>[]): string {
  const columns: readonly (keyof Row<Name>)[] = COLUMNS[name];
  const lines = rows.map((row) => columns.map((column) => row[column]).join('\t'));
  return `${[columns.join('\t'), ...lines.map((line) => line.trimEnd())].join('\n')}\n`;
}

export function linesOf(name: Table): string[] {
  return readFileSync(join(tablesFolder(), `${name}.tsv`), 'latin1')
    .trimEnd()
    .split(/\r?\n/)
    .slice(1);
}

export function parseRow<Name extends Table>(name: Name, line: string): Row<Name> {
  const cells = line.split('\t');
  const row: Record<string, string> = {};
  for (const [index, column] of COLUMNS[name].entries()) row[column] = cells[index] ?? '';
  return row as Row<Name>;
}

export function readTable<Name extends Table>(name: Name): Row<Name>[] {
  return linesOf(name).map((line) => parseRow(name, line));
}

export const listIn = (cell: string): string[] => (cell === '' ? [] : cell.split(' '));
