import { InputError } from '../archive/entry.ts';
import { compareText, groupBy } from '../collections.ts';
import { textAt, type Json, type JsonObject } from '../dump/json.ts';
import type { Answer, QueryOptions } from './answer.ts';
import { parseJsonPath } from './json-path.ts';
import { manifests, masked } from './manifests.ts';
import type { Found, Listing } from './listings.ts';
import { findObjects, type Target } from './objects.ts';
import { resources } from '../dump/object/resources.ts';
import { parseFieldSelector, parseLabelSelector } from './selector.ts';
import { column, columnsOfDefinition, columnsOfResource, parseCustomColumns, type Column } from './table/columns.ts';
import { drawTable } from './table/draw.ts';
import { pastedEventAge } from './events.ts';

export const OUTPUTS = ['wide', 'yaml', 'json', 'name', 'custom-columns='];

export interface GetRequest {
  /** As after `oc get`: kinds and then names, or several of KIND/NAME. */
  words: string[];
  selector?: string;
  fieldSelector?: string;
  output?: string;
  sortBy?: string;
  showLabels?: boolean;
  headers?: boolean;
}

function targetsOf(words: string[]): Target[] {
  const [kinds = '', ...names] = words;
  if (words.every((word) => /^[^/]+\/[^/]+$/.test(word))) {
    const groups = groupBy(words, (word) => word.split('/')[0]!);
    return [...groups].map(([word, group]) => ({ word, names: group.map((one) => one.slice(word.length + 1)) }));
  }
  if (words.some((word) => word.includes('/')) || !/[^,]/.test(kinds))
    throw new InputError(`cannot read "${words.join(' ')}"; write KIND [NAME...] or KIND/NAME...`);
  const all = resources().flatMap((resource) => (resource.all ? `${resource.plural}.${resource.group}` : []));
  return kinds
    .split(',')
    .filter(Boolean)
    .flatMap((word) => (word === 'all' ? all : word))
    .map((word) => ({ word, names }));
}

function orderBy(path: string): (a: Found, b: Found) => number {
  const find = parseJsonPath(path);
  const keyOf = ({ value }: Found): Json | undefined => find(value)[0];
  return (a, b) => {
    const [first, second] = [keyOf(a), keyOf(b)];
    return typeof first === 'number' && typeof second === 'number'
      ? first - second
      : compareText(textAt(first), textAt(second));
  };
}

const prefixOf = ({ kind, group }: Listing): string => `${[kind.toLowerCase(), group].filter(Boolean).join('.')}/`;

/** Of a pasted row, description or cut-off manifest. A pasted event has all that its row shows. */
const isSketch = ({ partial, value }: Found): boolean =>
  partial && value.kind !== 'Event' && !(textAt(value, 'metadata', 'uid') && value.spec && value.status);

/** Rebuilding a row from what a paste showed would invent the rest, so the paste itself is quoted. */
function pastedRows(objects: Found[]): string[][] {
  const rows = objects.map(({ name, cite }) => {
    const { path, line, text = '' } = cite([]);
    return [name, `${path}:${line}`, text.trim()];
  });
  return rows.length > 0 ? [['NAME', 'PASTED AT', 'TEXT'], ...rows] : [];
}

function rowsOf(listing: Listing, now: number | undefined, request: GetRequest, look: Look): string[][] {
  const { resource, crd } = listing;
  const objects = listing.objects.filter((one) => !isSketch(one));
  if (!objects[0]) return [];
  const isWide = request.output === 'wide';
  const definition = resource && !resource.custom ? undefined : crd;
  const own = definition
    ? columnsOfDefinition(definition, textAt(objects[0].value, 'apiVersion'), isWide)
    : columnsOfResource(resource, isWide);
  const columns = look.custom ?? [
    ...(look.showsNamespace && objects.some(({ namespace }) => namespace)
      ? [column('NAMESPACE', '{.metadata.namespace}')]
      : []),
    ...own,
    ...(request.showLabels ? [column('LABELS', '{.metadata.labels | pairs | or <none>}')] : []),
  ];
  const rows = objects.map((found) => {
    // A column that we did not choose can show any field, with nothing beside it to know a credential by.
    const value: JsonObject = (look.custom ?? definition) ? masked(found.value) : found.value;
    return columns.map(({ heading, cell }) => {
      if (heading === 'NAME' && look.showsKind && !look.custom) return prefixOf(listing) + cell(value, now);
      return (heading === 'LAST SEEN' && pastedEventAge(found)) || cell(value, now);
    });
  });
  return request.headers === false ? rows : [columns.map(({ heading }) => heading), ...rows];
}

interface Look {
  custom?: Column[];
  showsNamespace: boolean;
  showsKind: boolean;
}

/** What `oc get` would have printed when the dump was taken. Without a namespace it looks in all of them. */
export async function get(inputs: string[], request: GetRequest, options: QueryOptions): Promise<Answer> {
  const { output = '', selector, fieldSelector, sortBy } = request;
  const [, form = '', columnText = ''] = /^([^=]*=?)(.*)$/s.exec(output) ?? [];
  if (output && !OUTPUTS.includes(form)) {
    const advice = /path|template/.test(form) ? '; pipe -o json to jq instead' : '';
    throw new InputError(`--output takes one of ${OUTPUTS.join(', ')}..., not "${output}"${advice}`);
  }
  const custom = form.endsWith('=') ? parseCustomColumns(columnText) : undefined;
  const order = sortBy === undefined ? undefined : orderBy(sortBy);
  const tests = [parseLabelSelector(selector), parseFieldSelector(fieldSelector)];
  const targets = targetsOf(request.words);
  const isManifest = form === 'yaml' || form === 'json';
  const everyField =
    isManifest || request.showLabels === true || (custom ?? sortBy ?? fieldSelector ?? selector) !== undefined;
  const test = (value: JsonObject): boolean => tests.every((one) => one(value));
  const { listings, now, explainEmpty } = await findObjects(inputs, targets, { everyField, test }, options);

  if (order) for (const { objects } of listings) objects.sort(order);
  const all = listings.flatMap(({ objects }) => objects);
  if (all.length === 0) options.note(explainEmpty());
  const isNamed = targets.every(({ names }) => names.length > 0);
  if (isManifest) {
    if (all.some(isSketch)) options.note('objects from pasted tables and descriptions lack most fields');
    return manifests(
      all.map(({ value }) => value),
      form,
      !isNamed || all.length > 1,
      options,
    );
  }
  const look = {
    custom,
    showsNamespace: options.namespace === undefined,
    showsKind: listings.length > 1,
  };
  const tables =
    form === 'name'
      ? [listings.flatMap((listing) => listing.objects.map(({ name }) => [prefixOf(listing) + name]))]
      : listings.flatMap((listing) => [
          rowsOf(listing, now, request, look),
          pastedRows(listing.objects.filter(isSketch)),
        ]);
  return tables
    .filter((rows) => rows.length > 0)
    .map((rows, index) => (index > 0 ? '\n' : '') + drawTable(rows, options.anonymize));
}
