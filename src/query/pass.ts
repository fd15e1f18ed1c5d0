import { InputError, type Entry, type EntryReader, type EntrySink, type InputProblem } from '../archive/entry.ts';
import { DEFAULT_LIMITS } from '../archive/limits.ts';
import { readInputs } from '../archive/read.ts';
import { assemble } from '../dump/assemble/assemble.ts';
import type { SourceFile } from '../dump/collect/collected.ts';
import { Collector } from '../dump/collect/collector.ts';
import { IGNORE } from '../dump/collect/hold.ts';
import type { LogSink } from '../dump/collect/logs.ts';
import { BINARY } from '../dump/collect/unknown.ts';
import { locate, type Location } from '../dump/layout.ts';
import type { Dump, DumpObject, Site } from '../dump/model.ts';
import type { FoundObject } from '../dump/object/parse-object.ts';
import { latest } from '../dump/time.ts';
import { amount } from '../dump/quantities.ts';
import type { QueryOptions } from './answer.ts';
import { citerAt, QueryParser, type ObjectFilter } from './parser.ts';

/** The objects that tell the clusters of a dump apart, and name them. */
const LANDMARKS = new Map([
  ['ClusterVersion', 'clusterversions'],
  ['Infrastructure', 'infrastructures'],
  ['HostedCluster', 'hostedclusters'],
  ['HostedControlPlane', 'hostedcontrolplanes'],
]);
const LANDMARK_FILES = new Set(LANDMARKS.values());
/** What tells the time of the capture where no file does. */
const CLOCKS = new Set(['Node', 'Event']);
/** The kind of a stand-in object, which has `assemble` say whose files lie under a root. */
const ROOT = '/';
const PROBLEMS_LISTED = 3;
const INSPECTED = /^(?:namespaces\/([^/]+)|cluster-scoped-resources)\/([^/]+)(?:\/([^/.]+)(?:\/([^/]+)\.\w+$)?)?/;
const NOTHING = { scan: () => [], matchLine: () => undefined, wants: () => true };

/** What a path of `oc adm inspect` says of the objects in its file. */
export interface ObjectFile {
  plural: string;
  group: string;
  namespace: string;
  /** Of an object in a file of its own. */
  name?: string;
}

export interface Question extends ObjectFilter {
  opens(file: ObjectFile): boolean;
  /** Whether ages are printed. */
  needsClock?: boolean;
  logs?: LogSink & { opens(location: Location): boolean };
}

export interface Reading {
  /** Its objects are those that were asked for, and the landmarks. */
  dump: Dump;
  /** When the capture ended; of several inputs, the last. */
  now: number | undefined;
  isStamped: boolean;
  /** All copies, in the order read. */
  events: (FoundObject & { site: Site })[];
  siteOf(root: string): Site;
  /** What was met, opened or not. */
  files: (ObjectFile & { root: string })[];
  names: ReadonlyMap<string, ReadonlySet<string>>;
}

function objectFileAt({ content, identity }: Location): ObjectFile | undefined {
  const [found, namespace = '', folder = '', plural, name] =
    (content.is === 'objects' && INSPECTED.exec(identity)) || [];
  if (!found) return undefined;
  if (plural === undefined) return { plural: 'namespaces', group: '', namespace: '' };
  if (folder === 'pods') return { plural: 'pods', group: '', namespace, name: identity.split('/')[3] };
  return { plural, group: folder === 'core' ? '' : folder, namespace, name };
}

/** One pass, which opens only the files that can hold the answer. */
export class Pass implements EntrySink {
  readonly #question: Question;
  readonly #options: QueryOptions;
  readonly #parser: QueryParser;
  readonly #collector: Collector;
  readonly #files: Reading['files'] = [];
  readonly #roots = new Map<string, SourceFile>();
  #isInspected = false;

  constructor(question: Question, options: QueryOptions) {
    this.#question = question;
    this.#options = options;
    // `oc adm inspect` leaves a timestamp.
    const isClock = (kind: string): boolean => question.needsClock === true && !this.#isInspected && CLOCKS.has(kind);
    this.#parser = new QueryParser({
      keeps: (kind, name) => LANDMARKS.has(kind) || isClock(kind) || question.keeps(kind, name),
      drops: (kind) => question.drops?.(kind),
    });
    const logs = question.logs ?? { open: () => IGNORE };
    this.#collector = new Collector(NOTHING, { ...DEFAULT_LIMITS, ...options.limits }, { logs, parser: this.#parser });
  }

  wants(path: string, isInput?: boolean): boolean {
    const location = locate(path);
    const { content, root, identity } = location;
    const unknownLayout = content.is !== 'objects' && content.is !== 'log';
    if (this.#roots.get(root)?.unknownLayout !== false) this.#roots.set(root, { path, root, identity, unknownLayout });
    const file = objectFileAt(location);
    this.#isInspected = file !== undefined;
    if (file) this.#files.push({ ...file, root });
    if (file) return LANDMARK_FILES.has(file.plural) || this.#question.opens(file);
    if (content.is === 'log') return this.#question.logs?.opens(location) ?? false;
    if (content.is === 'alerts' || content.is === 'etcd' || content.is === 'gather-log') return isInput === true;
    return content.is === 'objects' || this.#collector.wants(path, isInput);
  }

  open(entry: Entry): EntryReader {
    return this.#collector.open(entry);
  }

  /** Settles whose everything is. `problems` are the archive's own. */
  finish(problems: readonly InputProblem[]): Reading {
    const { collected } = this.#collector;
    noteProblems([...problems, ...collected.damage], this.#options);
    const events = collected.objectFiles.map(({ root, objects }) => ({
      root,
      found: objects.filter(({ kind }) => kind === 'Event'),
    }));
    if (collected.timestamps.length > 0) {
      for (const file of collected.objectFiles) file.objects = file.objects.filter(({ kind }) => kind !== 'Event');
    }
    for (const source of this.#roots.values()) {
      const { root, path } = source;
      const marker = { kind: ROOT, group: '', namespace: '', name: `/${root}`, value: {}, partial: false };
      collected.objectFiles.push({ ...source, objects: [{ ...marker, cite: citerAt(path, 1) }], lists: [] });
    }
    const dump = assemble(collected);
    const isMarker = ({ kind }: DumpObject): boolean => kind === ROOT;
    const sites = new Map(dump.objects.filter(isMarker).map(({ name, site }) => [name.slice(1), site]));
    const siteOf = (root: string): Site => sites.get(root)!;
    dump.objects = dump.objects.filter((object) => !isMarker(object));
    return {
      dump,
      now: latest(collected.timestamps.map(({ time }) => time)) ?? dump.capturedAt,
      isStamped: collected.timestamps.length > 0,
      events: events.flatMap(({ root, found }) => found.map((event) => ({ ...event, site: siteOf(root) }))),
      siteOf,
      files: this.#files,
      names: this.#parser.names,
    };
  }

  async read(inputs: string[]): Promise<Reading> {
    const { name, files, problems } = await readInputs(inputs, this, this.#options);
    if (this.#collector.collected.skipped.get(BINARY) === files)
      throw new InputError(`${name} is neither an archive nor text`);
    return this.finish(problems);
  }
}

export function noteProblems(problems: readonly InputProblem[], { note }: QueryOptions): void {
  const serious = problems.filter(({ minor }) => !minor);
  for (const { path, message } of serious.slice(0, PROBLEMS_LISTED)) note(`not all was read: ${path}: ${message}`);
  if (serious.length > PROBLEMS_LISTED) note(`and ${amount(serious.length - PROBLEMS_LISTED, 'more such problem')}`);
}
