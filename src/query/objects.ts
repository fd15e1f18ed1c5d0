// Finds the objects that `get` and `events` ask for.
import { InputError } from '../archive/entry.ts';
import { compareText, distinctBy, groupBy } from '../dump/grouping.ts';
import { listAt, textAt, type JsonObject } from '../dump/json.ts';
import type { DumpObject } from '../dump/model.ts';
import { isSecretResource } from '../mask/secret-kinds.ts';
import { missing, type QueryOptions } from './answer.ts';
import { fromOneCluster, type Located } from './clusters.ts';
import { Pass, type ObjectFile, type Reading } from './pass.ts';
import { fitsGroup, pluralOf, resources, resourcesNamed, splitGroup, type Resource } from './resources.ts';

const CRD = 'CustomResourceDefinition';
const CRD_FILES = 'customresourcedefinitions';

export type Found = Pick<DumpObject, 'group' | 'namespace' | 'name' | 'value' | 'partial' | 'ago' | 'cite'> & Located;

/** One kind that is asked for, in the user's word, and the names if only some objects are. */
export interface Target {
  word: string;
  names: string[];
}

export interface Listing {
  kind: string;
  group: string;
  plural: string;
  resource?: Resource;
  crd?: JsonObject;
  objects: Found[];
}

export interface Needs {
  /** Whether any field may be asked for, or only those of the usual columns. */
  everyField: boolean;
  /** Tells whether an object is wanted. */
  test: (value: JsonObject) => boolean;
}

/** They make up most of an object, and no built-in column shows them. */
const BULKY_FIELDS = new Map([
  [
    'Pod',
    String.raw`annotations|args|command|env|resources|tolerations|volume\w+|\w+Probe|securityContext|affinity|ports|message|image\w*|containerID|last\w+Time|terminationMessage\w+`,
  ],
  [CRD, 'openAPIV3Schema'],
]);

const kindOf = ({ value }: Found): string => textAt(value, 'kind');
const fullName = ({ plural, group }: Listing): string => [plural, group].filter(Boolean).join('.');

function read(inputs: string[], targets: Target[], needs: Needs, options: QueryOptions): Promise<Reading> {
  const known = targets.map(({ word }) => resourcesNamed(word));
  const wanted = known.flat();
  // Only a CRD can say what an unlisted word means, and it may come after its objects.
  const unlisted = targets.filter((_, index) => known[index]!.length === 0).map(({ word }) => splitGroup(word)[0]);
  const isCandidate = (plural: string, group?: string): boolean =>
    unlisted.length > 0 &&
    (unlisted.some((word) => plural.startsWith(word.toLowerCase())) ||
      !resources().some((resource) => resource.plural === plural && (group ?? resource.group) === resource.group));
  const definitions = new Set(wanted.filter(({ custom }) => custom).map(({ plural, group }) => `${plural}.${group}`));
  const names = targets.every((target) => target.names.length > 0)
    ? targets.flatMap((target) => target.names)
    : undefined;
  const opens = ({ plural, group, namespace, name }: ObjectFile): boolean => {
    if (plural === CRD_FILES && (unlisted.length > 0 || (name ? definitions.has(name) : definitions.size > 0)))
      return true;
    if (namespace && (options.namespace ?? namespace) !== namespace) return false;
    return wanted.some((resource) => resource.plural === plural) || isCandidate(plural, group);
  };
  const kinds = new Set(wanted.map(({ kind }) => kind));
  const keeps = (kind: string, name: string): boolean =>
    (kind === CRD && (unlisted.length > 0 || definitions.has(name))) ||
    ((names?.includes(name) ?? true) && (kinds.has(kind) || (unlisted.length > 0 && isCandidate(pluralOf(kind)))));
  const drops = (kind: string): string | undefined =>
    needs.everyField && kinds.has(kind) ? undefined : BULKY_FIELDS.get(kind);
  return new Pass({ opens, keeps, drops, needsClock: true }, options).read(inputs);
}

function newestEvents({ events }: Reading): Found[] {
  const revision = ({ value }: Found): number => Number(textAt(value, 'metadata', 'resourceVersion')) || 0;
  return [...groupBy(events, ({ site }) => site).values()].flatMap((ofSite) =>
    distinctBy(
      ofSite.toSorted((a, b) => revision(b) - revision(a)),
      ({ namespace, name, value }) => (name ? `${namespace}/${name}` : JSON.stringify(value)),
    ).sort((a, b) => compareText(a.namespace, b.namespace) || compareText(a.name, b.name)),
  );
}

/** Every kind that was read, with what is known of it. */
function listingsOf(reading: Reading): Listing[] {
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

function meaningsOf(word: string, listings: Listing[], { files, names }: Reading): Listing[] {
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

function pluralsIn({ files, names }: Reading, namespace?: string): string[] {
  const here = files.filter((file) => !file.namespace || (namespace ?? file.namespace) === file.namespace);
  return [...here.map(({ plural }) => plural), ...[...names.keys()].map(pluralOf)];
}

function refuseUnknownNamespace({ files, dump, events }: Reading, namespace: string | undefined): void {
  const known = [...files, ...dump.objects, ...events].map((one) => one.namespace);
  if (namespace !== undefined && !known.includes(namespace))
    throw missing(`namespace "${namespace}"`, namespace, known);
}

function listingOf(target: Target, all: Listing[], reading: Reading, needs: Needs, options: QueryOptions): Listing {
  const { word, names } = target;
  const { namespace, note } = options;
  const meanings = meaningsOf(word, all, reading).map((listing) => ({
    ...listing,
    objects: listing.objects.filter(
      (one) =>
        (!one.namespace || (namespace ?? one.namespace) === one.namespace) &&
        (names.length === 0 || names.includes(one.name)) &&
        needs.test(one.value),
    ),
  }));
  if (!meanings[0]) throw missing(`kind "${word}"`, word.toLowerCase(), pluralsIn(reading));
  const objects = fromOneCluster(
    meanings.flatMap((meaning) => meaning.objects),
    reading.dump,
    options,
  );
  const chosen = new Set(objects);
  const [first = meanings[0], ...others] = meanings.filter((meaning) => meaning.objects.some((one) => chosen.has(one)));
  if (others.length > 0) note(`these are ${fullName(first)}; the dump also has ${others.map(fullName).join(', ')}`);
  const listing = { ...first, objects: first.objects.filter((one) => chosen.has(one)) };

  const absent = names.find((name) => !listing.objects.some((one) => one.name === name));
  if (listing.objects.length === 0) refuseUnknownNamespace(reading, namespace);
  if (absent !== undefined) {
    const place = [namespace && ` in namespace ${namespace}`, options.cluster && ` in cluster ${options.cluster}`].join(
      '',
    );
    const met = [...(reading.names.get(first.kind) ?? [])];
    if (met.includes(absent)) throw missing(`${first.kind} "${absent}"${place} that fits`, absent, []);
    throw missing(`${first.kind} "${absent}"${place}`, absent, met);
  }
  return listing;
}

export interface Result {
  listings: Listing[];
  /** What ages are counted from. */
  now: number | undefined;
  /** Why nothing was found, if so. Throws if that says nothing of the cluster. */
  explainEmpty: () => string;
}

export async function findObjects(
  inputs: string[],
  targets: Target[],
  needs: Needs,
  options: QueryOptions,
): Promise<Result> {
  const token = targets.find(({ word }) => /tokens?\b/i.test(word) && isSecretResource(word));
  if (token) throw new InputError(`${token.word} are key material, which is never printed`);
  const reading = await read(inputs, targets, needs, options);
  const all = listingsOf(reading);
  const listings = targets.map((target) => listingOf(target, all, reading, needs, options));
  const { namespace } = options;
  const explainEmpty = (): string => {
    const plurals = listings.map(({ plural }) => plural);
    const collected = pluralsIn(reading, namespace);
    const isPasted = all.some(({ plural, objects }) => objects.length > 0 && plurals.includes(plural));
    if (isPasted || plurals.some((plural) => collected.includes(plural)))
      return `No resources found${namespace ? ` in ${namespace} namespace` : ''}.`;
    throw missing(
      `file of ${plurals[0]}${namespace ? ` for namespace ${namespace}` : ''}, so it cannot say whether there are any`,
      plurals[0] ?? '',
      collected,
    );
  };
  return { listings, now: reading.now, explainEmpty };
}
