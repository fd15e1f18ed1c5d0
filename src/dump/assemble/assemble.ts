import type { InputProblem } from '../../archive/entry.ts';
import type { Collected, FoundLog, FoundObjects, SourceFile } from '../collect/collected.ts';
import { compareText, groupBy } from '../../collections.ts';
import { at } from '../json.ts';
import type { Cluster, Dump, DumpObject, DumpRecord, ObjectRef, Placed, Site } from '../model.ts';
import { ObjectIndex } from '../object/object-index.ts';
import type { FoundObject } from '../object/parse-object.ts';
import { OPERATOR_NAMESPACE } from '../place.ts';
import { Clocks } from './clock.ts';
import { describeCluster, hostedClusterOf, hostedClustersOf, newCluster } from './clusters.ts';
import { longestCopies, newestCopies } from './copies.ts';
import { placeLog } from './logs.ts';
import { eventRecord, statusRecords } from './object-records.ts';
import { adoptMachines, siteKeys, type SiteKey } from './sites.ts';

const USUAL_GROUPS = new Map([
  ['Alert', ''],
  ['Node', ''],
  ['Service', ''],
  ['Job', 'batch'],
  ['NodePool', 'hypershift.openshift.io'],
  ['Subscription', 'operators.coreos.com'],
]);

/** Settles what the pass had to leave open: which cluster everything belongs to, which copies count, and the time. */
export function assemble(collected: Collected): Dump {
  const keyOf = siteKeys(collected.objectFiles);
  const sources = byPreference([...collected.objectFiles, ...collected.logs]);
  const groups = [...groupBy(sources, ({ root }) => keyOf(root).id).values()]
    .map((group) => ({ key: keyOf(group[0].root), group }))
    .sort(
      (a, b) =>
        Number(a.key.guestOf !== undefined) - Number(b.key.guestOf !== undefined) || compareText(a.key.id, b.key.id),
    );

  const dump: Dump = {
    clusters: [],
    sites: [],
    objects: [],
    records: [],
    logs: [],
    now: 0,
    damage: collected.damage.toSorted(byPath),
    blemishes: collected.blemishes.toSorted(byPath),
    skipped: collected.skipped,
  };
  const clocks = new Clocks(collected);
  const undated = new Map<DumpRecord, NonNullable<FoundObject['ago']>>();
  for (const { key, group } of groups) {
    const files = group.filter((source): source is FoundObjects => 'objects' in source);
    const logs = group.filter((source): source is FoundLog => 'tallies' in source);
    fillSite(dump, openSite(dump, key), files, logs, clocks, undated);
  }
  Object.assign(dump, clocks.settle(dump));
  for (const [record, ago] of undated) {
    record.firstSeen = record.capture.now - ago.first;
    record.lastSeen = record.capture.now - ago.last;
  }
  for (const [index, { key }] of groups.entries()) {
    if (key.machinesOf !== undefined) adoptMachines(dump, dump.sites[index]!, key.machinesOf);
  }
  return dump;
}

function byPath(a: InputProblem, b: InputProblem): number {
  return compareText(a.path, b.path) || compareText(a.message, b.message);
}

// Of several copies, cite the one that is easiest to open: unpacked, and in a file of its own.
function byPreference<One extends SourceFile>(sources: readonly One[]): One[] {
  return sources
    .map((source) => ({ source, nesting: source.path.split('!/').length, depth: source.identity.split('/').length }))
    .sort((a, b) => a.nesting - b.nesting || b.depth - a.depth || compareText(a.source.path, b.source.path))
    .map(({ source }) => source);
}

function openSite(dump: Dump, { guestOf }: SiteKey): Site {
  const vacant = dump.clusters.filter((cluster) => cluster.role === 'hosted' && !cluster.site);
  let cluster = guestOf === undefined ? undefined : vacant.find(({ name }) => name === guestOf || guestOf === '');
  if (!cluster) {
    cluster = newCluster(guestOf === undefined ? 'standalone' : 'hosted', guestOf);
    dump.clusters.push(cluster);
  }
  cluster.site = { cluster, objects: new ObjectIndex() };
  dump.sites.push(cluster.site);
  return cluster.site;
}

function fillSite(
  dump: Dump,
  site: Site,
  files: readonly FoundObjects[],
  foundLogs: readonly FoundLog[],
  clocks: Clocks,
  undated: Map<DumpRecord, FoundObject['ago']>,
): void {
  const copies = files.flatMap((file) => {
    const capture = clocks.captureOf(file);
    return file.objects.map((found): DumpObject => {
      const { group, namespace, name, value, partial, ago, cite } = found;
      return {
        kind: kindOf(found),
        group,
        namespace,
        name,
        value,
        partial,
        ago,
        cite,
        capture,
        site,
        cluster: site.cluster,
        unknownLayout: file.unknownLayout,
      };
    });
  });
  const all = newestCopies(copies);
  const objects = all.filter(({ kind }) => kind !== 'Event');
  for (const object of objects) site.objects.add(object);
  for (const { kind, namespace } of files.flatMap(listsIn)) site.objects.markCollected(kind, namespace);

  const hosted = site.cluster.role === 'hosted' ? [] : hostedClustersOf(site);
  if (hosted.length > 0) site.cluster.role = 'management';
  dump.clusters.push(...hosted);
  const clusterOf = (ref: ObjectRef | undefined, fallback: Placed): Cluster =>
    (ref && hostedClusterOf(ref, hosted, site)) ?? clusterOfPasted(ref, fallback, hosted);
  for (const object of objects) object.cluster = clusterOf(object, object);

  const records: DumpRecord[] = objects.flatMap(statusRecords);
  for (const event of all.filter(({ kind }) => kind === 'Event')) {
    const record = eventRecord(event);
    if (event.ago) undated.set(record, event.ago);
    records.push(record);
  }
  for (const found of longestCopies(foundLogs)) {
    const here = { capture: clocks.captureOf(found), site, cluster: site.cluster, unknownLayout: found.unknownLayout };
    const log = placeLog(found, {
      ...here,
      cluster: clusterOf({ kind: 'Pod', namespace: found.writer.namespace ?? '', name: '' }, here),
    });
    dump.logs.push(log);
    for (const record of log.records) records.push(record);
  }
  for (const record of records) {
    if (record.about) record.object ??= site.objects.find(record.about);
    if (record.source !== 'condition') placeRecord(record, hosted, clusterOf);
    dump.records.push(record);
  }
  for (const object of objects) dump.objects.push(object);
  describeCluster(site, records);
}

// config.openshift.io has a Node too, and Karpenter a NodePool. Such namesakes go by their full name.
// A pasted scrap has no kind, but only a Pod has container statuses.
function kindOf({ kind, group, value }: FoundObject): string {
  if (kind === '' && (at(value, 'status', 'containerStatuses') ?? at(value, 'status', 'initContainerStatuses')))
    return 'Pod';
  const usual = USUAL_GROUPS.get(kind);
  return usual === undefined || group === '' || group === usual ? kind : `${kind}.${group}`;
}

// Objects that someone picked out do not show that there are no others.
function listsIn({ lists, objects, unknownLayout }: FoundObjects): { kind: string; namespace: string }[] {
  return unknownLayout ? lists : [...lists, ...objects];
}

// Pasted text does not say whose it is. Beside a single hosted cluster, it is taken as that one's.
function clusterOfPasted(ref: ObjectRef | undefined, place: Placed, hosted: readonly Cluster[]): Cluster {
  const [only] = hosted;
  const isShared =
    ref?.namespace === OPERATOR_NAMESPACE || (ref?.kind === 'Node' && !('partial' in place && place.partial));
  return only && hosted.length === 1 && place.unknownLayout && !isShared ? only : place.cluster;
}

function placeRecord(
  record: DumpRecord,
  hosted: readonly Cluster[],
  clusterOf: (ref: ObjectRef | undefined, fallback: Placed) => Cluster,
): void {
  const { about, writer, site, text, log } = record;
  const [only] = hosted;
  if (!only || record.cluster.role === 'hosted') return;
  if (hosted.length === 1 && log && /machine-(?:console-logs|journals)\//.test(log.path)) record.cluster = only;
  else record.cluster = record.object?.cluster ?? clusterOf(about, record);
  if (record.cluster !== site.cluster || writer.namespace !== OPERATOR_NAMESPACE) return;

  // The HyperShift operator serves every hosted cluster, of which the dump holds only some.
  if (about?.namespace) record.foreign = about.namespace !== OPERATOR_NAMESPACE;
  else {
    const words = new Set(text.match(/[\w.-]+/g));
    record.cluster = hosted.find(({ controlPlaneNamespace }) => words.has(controlPlaneNamespace)) ?? record.cluster;
  }
}
