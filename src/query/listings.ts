// Sorts what a pass read into kinds, and tells which of them a word means.
import { uniqBy } from 'es-toolkit';
import { compareText, groupBy } from '../collections.ts';
import { listAt, textAt, type JsonObject } from '../dump/json.ts';
import type { DumpObject } from '../dump/model.ts';
import type { Located } from './clusters.ts';
import type { Reading } from './pass.ts';
import { fitsGroup, pluralOf, resources, resourcesNamed, splitGroup, type Resource } from '../dump/object/resources.ts';

export const CRD = 'CustomResourceDefinition';

export type Found = Pick<DumpObject, 'group' | 'namespace' | 'name' | 'value' | 'partial' | 'ago' | 'cite'> & Located;

export interface Listing {
  kind: string;
  group: string;
  plural: string;
  resource?: Resource;
  crd?: JsonObject;
  objects: Found[];
}

const kindOf = ({ value }: Found): string => textAt(value, 'kind');

function newestEvents({ events }: Reading): Found[] {
  const revision = ({ value }: Found): number => Number(textAt(value, 'metadata', 'resourceVersion')) || 0;
  return [...groupBy(events, ({ site }) => site).values()].flatMap((ofSite) =>
    uniqBy(
      ofSite.toSorted((a, b) => revision(b) - revision(a)),
      ({ namespace, name, value }) => (name ? `${namespace}/${name}` : JSON.stringify(value)),
    ).sort((a, b) => compareText(a.namespace, b.namespace) || compareText(a.name, b.name)),
  );
}

/** Every kind that was read, with what is known of it. */
export function listingsOf(reading: Reading): Listing[] {
  const { objects } = reading.dump;
  const crds = new Map(
    objects
      .filter(({ kind }) => kind === CRD)
      .map(({ value }) => [`${textAt(value, 'spec', 'names', 'kind')}.${textAt(value, 'spec', 'group')}`, value]),
  );
  // Some collectors leave out the API version, and the two APIs of events are views of the same objects.
  const groupOf = (found: Found): string =>
    found.value.apiVersion && kindOf(found) !== 'Event'
      ? found.group
      : (resources().find(({ kind }) => kind === kindOf(found))?.group ?? '');
  const groups = groupBy<string, Found>(
    [...objects, ...newestEvents(reading)],
    (one) => `${kindOf(one)}.${groupOf(one)}`,
  );
  const keys = new Set([
    ...resources().map(({ kind, group }) => `${kind}.${group}`),
    ...[...groups.keys(), ...crds.keys()].sort(compareText),
  ]);
  return [...keys].map((key) => {
    const [kind, group] = splitGroup(key);
    const resource = resources().find((one) => one.kind === kind && one.group === group);
    const crd = crds.get(key);
    const plural = textAt(crd, 'spec', 'names', 'plural') || pluralOf(kind);
    return { kind, group, plural, resource, crd, objects: groups.get(key) ?? [] };
  });
}

export function meaningsOf(word: string, listings: Listing[], { files, names }: Reading): Listing[] {
  const known = resourcesNamed(word);
  if (known.length > 0) return listings.filter(({ resource }) => resource && known.includes(resource));
  const [name, asked] = splitGroup(word.toLowerCase());
  const meanings = listings.filter(({ kind, group, plural, crd }) => {
    const shortNames = listAt(crd, 'spec', 'names', 'shortNames');
    return [kind.toLowerCase(), plural, ...shortNames].includes(name) && fitsGroup(asked, group);
  });
  if (meanings.length > 0) return meanings;
  // No object of it was read, but a file may be named after it.
  const met = [...files, ...[...names.keys()].map((kind) => ({ plural: pluralOf(kind), group: asked }))];
  const file = met.find(({ plural, group }) => [name, pluralOf(name)].includes(plural) && fitsGroup(asked, group));
  const kind = [...names.keys()].find((one) => pluralOf(one) === file?.plural) ?? name;
  return file ? [{ kind, group: file.group, plural: file.plural, objects: [] }] : [];
}
