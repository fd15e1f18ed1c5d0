import { isUtf8 } from 'node:buffer';
import type { Entry, EntryReader, EntrySink } from '../../archive/entry.ts';
import { LIMIT_FLAGS, type Limits } from '../../archive/limits.ts';
import { linesAround } from '../excerpt.ts';
import { locate, type Content, type Location } from '../layout.ts';
import { LogReader, SHORT_TEXT_LINES, TALLIES_PER_LOG } from '../log/log-reader.ts';
import type { Sieve } from '../log/sieve.ts';
import { isSecretKind, isWanted, type ObjectInterest } from '../object/kinds.ts';
import { identify, ObjectParser, parseJson, type FoundObject } from '../object/parse-object.ts';
import { readPaste } from '../paste/read.ts';
import { parseTime } from '../time.ts';
import { Collected, type FoundLog, type Source } from './collected.ts';
import { asUtf8 } from './encoding.ts';
import { describe, ObjectFileReader } from './objects.ts';
import { holdsOnlyObjects, shapeOf } from './sniff-text.ts';
import { alertsIn, etcdStateIn } from './status-files.ts';

const LONGEST_PASTE = 2 << 20;
const LONGEST_HELD = 64 << 20;
const MOST_TALLIES = 60_000;
const IGNORE: EntryReader = { write() {}, end() {} };

export const BINARY = 'binary data';

/** The one pass: sends each entry to the reader for what it holds, and keeps what they find. */
export class Collector implements EntrySink {
  readonly collected = new Collected();
  readonly #wanted: Sieve & ObjectInterest;
  readonly #limits: Limits;
  readonly #parser: ObjectParser;
  #talliesPerLog = TALLIES_PER_LOG;
  #tallies = 0;
  #lastLocated: { path: string; location: Location } | undefined;

  constructor(wanted: Sieve & ObjectInterest, limits: Limits) {
    this.#wanted = wanted;
    this.#limits = limits;
    this.#parser = new ObjectParser(wanted);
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
    if (content.is !== 'objects' || !content.kind || isWanted(this.#wanted, content.kind)) return undefined;
    return isSecretKind(content.kind) ? 'key material' : 'no state or logs';
  }

  #readerFor(content: Content, source: Source): EntryReader {
    switch (content.is) {
      case 'log':
        return this.#logReader({ ...source, ...content, previous: content.previous ?? false });
      case 'objects':
        return this.#objectReader(source, content);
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
        return this.#unknownReader(source);
    }
  }

  #logReader(log: Omit<FoundLog, 'tallies' | 'errorTimes' | 'lines'>, whole = false): EntryReader {
    const reader = new LogReader(this.#wanted, this.#limits.lineBytes, whole);
    return {
      write: (chunk) => reader.write(chunk),
      end: () => {
        reader.end();
        const { tallies, errorTimes, lines, lastSeen, overlongLines } = reader;
        this.#noteEncoding(log.path, reader.hasNul, reader.hasInvalidText);
        if (overlongLines > 0) {
          const message = `${overlongLines} over-long line${overlongLines > 1 ? 's were' : ' was'} cut (raise the limit with ${LIMIT_FLAGS.lineBytes})`;
          this.collected.blemishes.push({ path: log.path, message });
        }
        if (lines > 0) this.#keepLog({ ...log, tallies, errorTimes, lines, lastSeen });
      },
    };
  }

  // Over the budget every log is trimmed alike, so the outcome does not depend on which came first.
  #keepLog(log: FoundLog): void {
    const { logs } = this.collected;
    if (!log.origins) log.tallies.trim(this.#talliesPerLog);
    logs.push(log);
    this.#tallies += log.tallies.size;
    while (this.#tallies > MOST_TALLIES && this.#talliesPerLog > 8) {
      this.#talliesPerLog /= 2;
      this.#tallies = 0;
      for (const { tallies } of logs) {
        tallies.trim(this.#talliesPerLog);
        this.#tallies += tallies.size;
      }
    }
  }

  #noteEncoding(path: string, hasNul: boolean, hasInvalidText: boolean): void {
    const what = [hasNul && 'NUL bytes', hasInvalidText && 'bytes that are not UTF-8'].filter(Boolean).join(' and ');
    if (what) this.collected.blemishes.push({ path, message: `holds ${what}; the text around them was read` });
  }

  #objectReader(
    source: Source,
    { kind, namespace, strict }: Partial<Extract<Content, { is: 'objects' }>>,
  ): EntryReader {
    const reader = new ObjectFileReader(source, this.#parser, this.#limits.documentBytes, kind);
    return {
      write: (chunk) => reader.write(chunk),
      end: (whole) => {
        reader.end();
        const problems = [
          ...reader.problems(),
          strict ? describe(reader.strays, 'is no Kubernetes object') : '',
        ].filter(Boolean);
        for (const message of problems) this.collected.damage.push({ path: source.path, message });
        if (kind && whole && problems.length === 0) reader.found.lists.push({ kind, namespace: namespace ?? '' });
        this.collected.objectFiles.push(reader.found);
      },
    };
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

  // `kubectl cluster-info dump` prints objects and logs as one text, which can only be read whole.
  #unknownReader(source: Source): EntryReader {
    const streamed = (head: Buffer): EntryReader => {
      const shape = shapeOf(head);
      if (shape === 'objects') return this.#objectReader(source, {});
      if (shape === 'text') return this.#logReader({ ...source, writer: {}, previous: false });
      this.collected.skip(shape === 'audit' ? 'audit logs' : BINARY);
      return IGNORE;
    };
    return holdUpTo(
      (head) => (head.subarray(0, 200).includes('"NodeList"') ? LONGEST_HELD : LONGEST_PASTE),
      (bytes) => {
        const shape = shapeOf(bytes);
        if (shape === 'audit' || shape === 'binary') return void streamed(bytes);
        this.#noteEncoding(source.path, bytes.includes(0), !isUtf8(bytes));
        const text = bytes.toString().replaceAll('\0', '');
        if (shape !== 'objects' || !this.#readPlainObjects(source, text)) this.#readPasted(source, text);
      },
      streamed,
    );
  }

  #readPlainObjects(source: Source, text: string): boolean {
    if (!holdsOnlyObjects(text)) return false;
    const reader = new ObjectFileReader(source, this.#parser, this.#limits.documentBytes);
    reader.write(Buffer.from(text));
    reader.end();
    const problems = reader.problems();
    const isClean = problems.length === 0 && reader.strays.length === 0;
    if (isClean) this.collected.objectFiles.push(reader.found);
    else if (/\.(?:ya?ml|json)(?:\.gz)?$/.test(source.path)) {
      for (const message of problems) this.collected.damage.push({ path: source.path, message });
    }
    return isClean;
  }

  #readPasted(source: Source, text: string): void {
    const { objects, sections } = readPaste(text);
    const found = objects.map((pasted): FoundObject => {
      const { value, partial, ago } = pasted;
      const cite: FoundObject['cite'] = (field) => {
        const place = pasted.locate(field);
        return { path: source.path, ...place, context: linesAround(text.split('\n'), 1, place.line) };
      };
      return { ...identify(value), value, partial, ago, cite };
    });
    this.collected.objectFiles.push({ ...source, objects: found.filter(({ kind }) => !isSecretKind(kind)), lists: [] });
    for (const [index, { writer, lines }] of sections.entries()) {
      const origins = lines.map(({ line, prose }) => ({ line, prose }));
      const log = { ...source, identity: `${source.identity}#${index}`, writer, previous: false, origins };
      const reader = this.#logReader(log, lines.length <= SHORT_TEXT_LINES);
      reader.write(Buffer.from(lines.map((line) => line.text.replaceAll('\n', ' ')).join('\n')));
      reader.end(true);
    }
  }
}

/** Reads a small entry whole, and streams one that turns out larger. */
function holdUpTo(
  most: (head: Buffer) => number,
  readWhole: (bytes: Buffer) => void,
  stream: (head: Buffer) => EntryReader,
): EntryReader {
  let chunks: Buffer[] = [];
  let size = 0;
  let limit: number | undefined;
  let streaming: EntryReader | undefined;
  return {
    write(chunk) {
      if (streaming) return streaming.write(chunk);
      chunks.push(Buffer.from(chunk));
      size += chunk.length;
      if (size <= LONGEST_PASTE) return;
      limit ??= most(Buffer.concat(chunks, 200));
      if (size <= limit) return;
      const head = Buffer.concat(chunks);
      chunks = [];
      streaming = stream(head);
      streaming.write(head);
    },
    end(whole) {
      if (streaming) streaming.end(whole);
      else if (size > 0) readWhole(Buffer.concat(chunks));
    },
  };
}
