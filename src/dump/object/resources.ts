import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { once } from 'es-toolkit';
import { load } from 'js-yaml';
import { packageRoot } from '../../package-root.ts';

/** Templates by heading. */
export type Columns = Record<string, string>;

/** An entry of signatures/kinds/tables. */
export interface Resource {
  plural: string;
  group: string;
  kind: string;
  /** Given for the kinds that are rebuilt from pasted text, which seldom names one. */
  version?: string;
  short?: string[];
  /** Part of `get all`. */
  all?: boolean;
  /** Its CRD's columns come before these. */
  custom?: boolean;
  /** NAME is not put before its columns. */
  nameless?: boolean;
  columns?: Columns;
  wide?: Columns;
  /** The first headings of the wide table, where its columns are not simply added. */
  order?: string[];
}

/** "deployments.apps" as its name and its group. */
export function splitGroup(word: string): [name: string, group: string] {
  const [name = '', ...group] = word.split('.');
  return [name, group.join('.')];
}

/** In order of preference among namesakes. */
export const resources = once((): Resource[] => {
  const folder = join(packageRoot(), 'signatures', 'kinds', 'tables');
  return readdirSync(folder)
    .filter((file) => file.endsWith('.yaml'))
    .sort()
    .flatMap((file) => Object.entries(load(readFileSync(join(folder, file), 'utf8')) as Record<string, Resource>))
    .map(([name, entry]) => {
      const [plural, group] = splitGroup(name);
      return { ...entry, plural, group };
    });
});

/** As with `oc`, a group may be cut short, and may follow a version. */
export function fitsGroup(asked: string, group: string): boolean {
  const start = asked.replace(/^v\d\w*(?:\.|$)/, '');
  return start === '' || `${group || 'core'}.`.startsWith(`${start}.`);
}

/** The listed resources that a word such as `po`, `Pod` or `machines.cluster.x-k8s.io` can mean. */
export function resourcesNamed(word: string): Resource[] {
  const [name, asked] = splitGroup(word.toLowerCase());
  return resources().filter(
    ({ plural, kind, short = [], group }) =>
      [plural, kind.toLowerCase(), ...short].includes(name) && fitsGroup(asked, group),
  );
}

export function pluralOf(kind: string): string {
  const name = kind.toLowerCase();
  const known = resources().find((resource) => resource.kind === kind)?.plural;
  return known ?? (/(?:s|x|ch)$/.test(name) ? `${name}es` : `${name.replace(/(?<=[^aeiou])y$/, 'ie')}s`);
}
