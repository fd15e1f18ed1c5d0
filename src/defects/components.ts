import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { once } from 'es-toolkit';
import { CORE_SCHEMA, load } from 'js-yaml';
import { tablesFolder } from './tables.ts';

/** What to upgrade: the cluster's release, the HyperShift operator, or some other product. */
export type Axis = 'release' | 'operator' | 'other';

/** An entry of components.yaml. */
export interface Component {
  name: string;
  repository?: string;
  axis?: Axis;
  /** The tags by which it is released. */
  tags?: string;
  /**
   * Its folders, where a repository holds several components. The first match wins; one without folders gets the rest.
   */
  paths?: string[];
  /** Folders whose code writes nothing to a dump. */
  silent?: string[];
  /** The only platform on which it runs. */
  platform?: string;
  /** A pattern, in any letter case, for the names of its namespaces, workloads and kinds. */
  seenAs: string;
  /** A pattern for the heading and text of its release notes. */
  notes?: string;
}

export const knownComponents = once(
  () => load(readFileSync(join(tablesFolder(), 'components.yaml'), 'utf8'), { schema: CORE_SCHEMA }) as Component[],
);

/** The names of the components that a text speaks of, or whose source it cites. */
export function componentsSeenIn(text: string): Set<string> {
  const repositories = new Set([...text.matchAll(/\bgithub\.com\/(openshift\/[\w-]+)/g)].map(([, name]) => name));
  const seen = knownComponents().filter(
    ({ seenAs, repository }) => new RegExp(seenAs, 'i').test(text) || repositories.has(repository),
  );
  return new Set(seen.map(({ name }) => name));
}
