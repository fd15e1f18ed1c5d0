import type { Entry, EntryReader, EntrySink } from '../../archive/entry.ts';
import type { Limits } from '../../archive/limits.ts';
import { isSecretKind } from '../../mask/secret-kinds.ts';
import { parseJson } from '../json.ts';
import { locate, NO_STATE, type Content } from '../layout.ts';
import type { LineFilter } from '../log/line-filter.ts';
import type { WorkerProgram } from '../log/worker-handle.ts';
import { isWanted, type ObjectInterest } from '../object/kinds.ts';
import { ObjectParser, type DocumentParser } from '../object/parse-object.ts';
import { parseTime } from '../time.ts';
import { Collected, type SourceFile } from './collected.ts';
import { asUtf8 } from './encoding.ts';
import { feed, holdUpTo, IGNORE, LONGEST_HELD } from './hold.ts';
import { LogCollector, type LogSink } from './logs.ts';
import { ObjectCollector } from './objects.ts';
import { alertsIn, etcdStateIn } from './status-files.ts';
import { UnknownCollector } from './unknown.ts';

const LONGEST_HEAD = 64 << 10;
/** How `oc adm must-gather`, its scripts and `hypershift dump` start their own logs. */
const GATHER_OUTPUT = /^\[must-gather|^(?:\S+ )?(?:Gathering data for |Wrote inspect data to )|oc adm inspect/m;

/** A log line starts with a time too, but goes on. */
const TIME_ALONE = /^\s*\S+[ T][\d:.]+(?:Z| ?[+-][\d:]+)?(?: [A-Z+-][\dA-Z]{1,5})?(?: m=\S+)?\s*(?:\n|$)/;

interface CollectorOptions {
  /** With it, threads share the reading of logs, and the collector must be closed. */
  worker?: WorkerProgram;
  /** These take the place of the readers that keep a summary. */
  logs?: LogSink;
  parser?: DocumentParser;
}

/** The one pass: sends each entry to the reader for what it holds. */
export class Collector implements EntrySink {
  readonly collected = new Collected();
  readonly #interest: ObjectInterest;
  readonly #logs: LogSink;
  readonly #objects: ObjectCollector;
  readonly #unknown: UnknownCollector;
  /** The roots of the files that are named like a gathering tool's log, by path. */
  readonly #gatherLogs = new Map<string, string>();

  constructor(wanted: LineFilter & ObjectInterest, limits: Limits, options: CollectorOptions = {}) {
    this.#interest = wanted;
    this.#logs = options.logs ?? new LogCollector(this.collected, wanted, limits.lineBytes, options.worker);
    const parser = options.parser ?? new ObjectParser(wanted, this.collected.textStore);
    this.#objects = new ObjectCollector(this.collected, parser, limits.documentBytes);
    this.#unknown = new UnknownCollector(this.collected, this.#logs, this.#objects);
  }

  expect(inputBytes: number): void {
    this.#logs.expect?.(inputBytes);
  }

  wants(path: string, isInput = false): boolean {
    const { content } = locate(path);
    // A shell's glob names files too, so those that never hold errors stay unread.
    const holds = isInput && path.endsWith('~') ? undefined : this.#reasonToSkip(content);
    if (holds) this.collected.skip(holds);
    return !holds;
  }

  open({ path, isInput = false }: Entry): EntryReader {
    const { content, root, identity } = locate(path);
    const unknownLayout = ['unknown', 'gather-log', 'timestamp', 'skipped'].includes(content.is);
    return asUtf8(this.#readerFor(content, { path, root, identity, unknownLayout }, isInput));
  }

  /** Waits for the workers. */
  end(): void {
    this.#logs.finish?.();
    this.#dropGatherLogs();
  }

  /** What went wrong while gathering is no fault of the cluster, so the gathering tool's log beside its dump is dropped. */
  #dropGatherLogs(): void {
    const { objectFiles, logs } = this.collected;
    const roots = [
      ...new Set([...objectFiles, ...logs].flatMap(({ unknownLayout, root }) => (unknownLayout ? [] : root))),
    ];
    for (const [path, folder] of this.#gatherLogs) {
      if (!roots.some((root) => root.startsWith(folder) || folder.startsWith(root))) continue;
      this.collected.forget(path);
      this.collected.skip(NO_STATE);
    }
  }

  close(): void {
    this.#logs.close?.();
  }

  #reasonToSkip(content: Content): string | undefined {
    if (content.is === 'skipped') return content.holds;
    if (content.is !== 'objects' || !content.kind || isWanted(this.#interest, content.kind)) return undefined;
    return isSecretKind(content.kind) ? 'key material' : 'no state or logs';
  }

  #readerFor(content: Content, source: SourceFile, isInput: boolean): EntryReader {
    switch (content.is) {
      case 'log':
        return this.#logs.open({ ...source, ...content, previous: content.previous ?? false });
      case 'objects':
        return this.#objects.open(source, content);
      case 'timestamp':
        return this.#ifTimestamps(source, (bytes) => {
          for (const line of bytes.toString().split('\n')) {
            const time = parseTime(line);
            if (time !== undefined) this.collected.timestamps.push({ root: source.root, time });
          }
        });
      case 'gather-log': {
        const open = (head: Buffer): EntryReader => {
          const isOfGather = !isInput || GATHER_OUTPUT.test(head.toString('utf8', 0, LONGEST_HEAD));
          if (isOfGather) this.#gatherLogs.set(source.path, source.root);
          return this.#unknown.open(source);
        };
        return holdUpTo(LONGEST_HEAD, (bytes) => feed(open(bytes), bytes), open);
      }
      case 'alerts':
      case 'etcd':
        return this.#holding(source, (bytes) =>
          this.#readStatusFile(source, content.is === 'alerts', bytes.toString()),
        );
      default:
        return this.#unknown.open(source);
    }
  }

  #ifTimestamps(source: SourceFile, read: (bytes: Buffer) => void): EntryReader {
    const asUnknown = (): EntryReader => this.#unknown.open(source);
    const readWhole = (bytes: Buffer): void =>
      TIME_ALONE.test(bytes.toString()) ? read(bytes) : feed(asUnknown(), bytes);
    return holdUpTo(LONGEST_HEAD, readWhole, asUnknown);
  }

  #readStatusFile(source: SourceFile, isAlerts: boolean, text: string): void {
    if (text.trim() === '') return;
    const json = parseJson(text);
    if (json === undefined) {
      // The collector stores a failed request's output under the same name, which says nothing of the archive.
      this.collected.blemishes.push({ path: source.path, message: 'is not valid JSON and was skipped' });
      return;
    }
    const objects = (isAlerts ? alertsIn : etcdStateIn)(json, text, source.path);
    this.collected.objectFiles.push({
      ...source,
      objects,
      lists: [{ kind: isAlerts ? 'Alert' : 'EtcdMember', namespace: '' }],
    });
  }

  #holding(source: SourceFile, read: (bytes: Buffer) => void): EntryReader {
    return holdUpTo(LONGEST_HELD, read, () => {
      this.collected.blemishes.push({
        path: source.path,
        message: 'is too large for a file of its kind and was skipped',
      });
      return IGNORE;
    });
  }
}
