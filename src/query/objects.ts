// Finds the objects that `get` and `events` ask for.
import { statSync } from 'node:fs';
import { InputError } from '../archive/entry.ts';
import type { JsonObject } from '../dump/json.ts';
import { latest } from '../dump/time.ts';
import { isSecretResource } from '../mask/secret-kinds.ts';
import { missing, type QueryOptions } from './answer.ts';
import { belongsTo, clustersNamed, fromOneCluster } from './clusters.ts';
import { CRD, listingsOf, meaningsOf, type Listing } from './listings.ts';
import { Pass, type ObjectFile, type Reading } from './pass.ts';
import { pluralOf, resources, resourcesNamed, splitGroup } from '../dump/object/resources.ts';

const CRD_FILES = 'customresourcedefinitions';

/** One kind that is asked for, in the user's word, and the names if only some objects are. */
export interface Target {
  word: string;
  names: string[];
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

const pluralsIn = ({ files, names }: Reading): string[] => [
  ...files.map(({ plural }) => plural),
  ...[...names.keys()].map(pluralOf),
];

/** Without a timestamp, the capture is as late as the newest heartbeat or event, which the pass had no cause to read. */
async function captureTime(inputs: string[], reading: Reading, options: QueryOptions): Promise<number | undefined> {
  if (reading.isStamped || reading.files.length === 0) return reading.now;
  if (inputs.some((input) => input === '-' || statSync(input, { throwIfNoEntry: false })?.isFIFO())) {
    options.note('the dump has no timestamp file, so ages may be too low');
    return reading.now;
  }
  const question = { opens: ({ plural }: ObjectFile) => /^(?:nodes|events)$/.test(plural), keeps: () => true };
  return latest([reading.now, (await new Pass(question, { ...options, note() {} }).read(inputs)).now]);
}

/** An empty answer says something of the cluster only if the collector looked. */
function explainEmpty(
  listings: Listing[],
  all: Listing[],
  reading: Reading,
  { namespace, cluster }: QueryOptions,
): string {
  const clusters = cluster === undefined ? undefined : clustersNamed(reading.dump, cluster);
  const files = reading.files.filter(
    (file) =>
      (!file.namespace || (namespace ?? file.namespace) === file.namespace) &&
      (clusters?.some((one) => belongsTo(one, { ...file, site: reading.siteOf(file.root) })) ?? true),
  );
  const isAsked = (one: { plural: string; group: string }): boolean =>
    listings.some(({ plural, group }) => plural === one.plural && group === one.group);
  // In other layouts, and in pasted text, only the objects show what was collected.
  const elsewhere = all.filter(
    ({ plural, objects }) => objects.length > 0 && !reading.files.some((file) => file.plural === plural),
  );
  if (files.some(isAsked) || elsewhere.some(isAsked)) {
    const isNamespaced = files.some((file) => isAsked(file) && file.namespace);
    return `No resources found${namespace ? ` in ${namespace} namespace` : isNamespaced ? ' in the namespaces that the dump holds' : ''}.`;
  }
  const plural = listings[0]?.plural ?? '';
  const place = [namespace && ` for namespace ${namespace}`, cluster && ` in cluster ${cluster}`].join('');
  const others = [...files, ...elsewhere].map((one) => one.plural);
  throw missing(`file of ${plural}${place}, so it cannot say whether there are any`, plural, others);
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
  const now = await captureTime(inputs, reading, options);
  return { listings, now, explainEmpty: () => explainEmpty(listings, all, reading, options) };
}
