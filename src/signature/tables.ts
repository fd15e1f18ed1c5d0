import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { load } from 'js-yaml';
import { builtInFolder } from './load.ts';

/** One of the catalogue's own tables, which the tests check in place of a schema. */
export function readTable<Table>(path: string): Table {
  return load(readFileSync(join(builtInFolder(), path), 'utf8')) as Table;
}

/** The entries of all the tables in a folder. */
export function readTables<Entry>(folder: string): Map<string, Entry> {
  const files = readdirSync(join(builtInFolder(), folder)).filter((name) => name.endsWith('.yaml'));
  return new Map(files.flatMap((name) => Object.entries(readTable<Record<string, Entry>>(join(folder, name)))));
}
