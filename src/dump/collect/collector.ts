import type { Entry, EntryReader, EntrySink } from '../../archive/entry.ts';
import type { Limits } from '../../archive/limits.ts';
import { locate, type Content, type Location } from '../layout.ts';
import type { Sieve } from '../log/sieve.ts';
import { isSecretKind, isWanted, type ObjectInterest } from '../object/kinds.ts';
import { parseJson } from '../object/parse-object.ts';
import { parseTime } from '../time.ts';
import { Collected, type Source } from './collected.ts';
import { asUtf8 } from './encoding.ts';
import { holdUpTo, IGNORE, LONGEST_HELD } from './hold.ts';
import { LogCollector } from './logs.ts';
import { ObjectCollector } from './objects.ts';
import { alertsIn, etcdStateIn } from './status-files.ts';
import { UnknownCollector } from './unknown.ts';

/** The one pass: sends each entry to the reader for what it holds. */
export class Collector implements EntrySink {
  readonly collected = new Collected();
  readonly #interest: ObjectInterest;
  readonly #logs: LogCollector;
  readonly #objects: ObjectCollector;
  readonly #unknown: UnknownCollector;
  #lastLocated: { path: string; location: Location } | undefined;

  constructor(wanted: Sieve & ObjectInterest, limits: Limits) {
    this.#interest = wanted;
    this.#logs = new LogCollector(this.collected, wanted, limits.lineBytes);
    this.#objects = new ObjectCollector(this.collected, wanted, limits.documentBytes);
    this.#unknown = new UnknownCollector(this.collected, this.#logs, this.#objects);
  }

  wants(path: string): boolean {
    const holds = this.#reasonToSkip(this.#locate(path).content);
    if (holds) this.collected.skip(holds);
    return !holds;
  }

  open({ path }: Entry): EntryReader {
    const { content, root, identity } = this.#locate(path);
    return asUtf8(this.#readerFor(content, { path, root, identity, loose: content.is === 'unknown' }));
  }

  #locate(path: string): Location {
    if (this.#lastLocated?.path !== path) this.#lastLocated = { path, location: locate(path) };
    return this.#lastLocated.location;
  }

  #reasonToSkip(content: Content): string | undefined {
    if (content.is === 'skipped') return content.holds;
    if (content.is !== 'objects' || !content.kind || isWanted(this.#interest, content.kind)) return undefined;
    return isSecretKind(content.kind) ? 'key material' : 'no state or logs';
  }

  #readerFor(content: Content, source: Source): EntryReader {
    switch (content.is) {
      case 'log':
        return this.#logs.open({ ...source, ...content, previous: content.previous ?? false });
      case 'objects':
        return this.#objects.open(source, content);
      case 'timestamp':
        return this.#holding(source, (bytes) => {
          for (const line of bytes.toString().split('\n')) {
            const time = parseTime(line);
            if (time !== undefined) this.collected.timestamps.push(time);
          }
        });
      case 'alerts':
      case 'etcd':
        return this.#holding(source, (bytes) =>
          this.#readStatusFile(source, content.is === 'alerts', bytes.toString()),
        );
      default:
        return this.#unknown.open(source);
    }
  }

  #readStatusFile(source: Source, isAlerts: boolean, text: string): void {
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

  #holding(source: Source, read: (bytes: Buffer) => void): EntryReader {
    return holdUpTo(
      () => LONGEST_HELD,
      read,
      () => {
        this.collected.blemishes.push({
          path: source.path,
          message: 'is too large for a file of its kind and was skipped',
        });
        return IGNORE;
      },
    );
  }
}
