// npm run import-defects -- CLONES: rewrites the tables under signatures/defects from a folder of clones.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { knownComponents } from '../components.ts';
import { COLUMNS, formatTable, tablesFolder, type Row, type Table } from '../tables.ts';
import { importTables, SOURCES } from './tables.ts';

function run(folder: string): void {
  const { tables, agreements } = importTables(folder, knownComponents(), console.error);
  for (const name of Object.keys(COLUMNS) as Table[]) {
    writeFileSync(join(tablesFolder(), `${name}.tsv`), formatTable<Table>(name, tables[name] as Row<Table>[]));
    console.log(`${name}.tsv: ${tables[name].length} rows`);
  }
  const agreeing = agreements.filter(Boolean).length;
  console.log(`The history alone agrees with ${agreeing} of ${agreements.length} releases that the notes state.`);
}

const [argument] = process.argv.slice(2);
try {
  if (argument === undefined) throw new Error('give a folder of clones, or --list for the repositories to clone');
  if (argument === '--list') {
    const repositories = [
      ...Object.values(SOURCES),
      ...knownComponents().flatMap(({ repository }) => repository ?? []),
    ];
    for (const repository of new Set(repositories)) console.log(`https://github.com/${repository}`);
  } else run(argument);
} catch (error) {
  console.error(`import-defects: ${(error as Error).message}`);
  process.exitCode = 2;
}
