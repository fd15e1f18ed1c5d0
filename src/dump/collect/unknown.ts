import { isUtf8 } from 'node:buffer';
import type { EntryReader } from '../../archive/entry.ts';
import { linesAround } from '../excerpt.ts';
import { SHORT_TEXT_LINES } from '../log/log-reader.ts';
import { isSecretKind } from '../object/kinds.ts';
import { identify, type FoundObject } from '../object/parse-object.ts';
import { readPaste } from '../paste/read.ts';
import type { Collected, Source } from './collected.ts';
import { holdUpTo, IGNORE, LONGEST_HELD, LONGEST_PASTE } from './hold.ts';
import type { LogCollector } from './logs.ts';
import type { ObjectCollector } from './objects.ts';
import { holdsOnlyObjects, shapeOf } from './sniff-text.ts';

export const BINARY = 'binary data';

/** Collects files of no known layout, as objects, a log or pasted text, by what they hold. */
export class UnknownCollector {
  readonly #collected: Collected;
  readonly #logs: LogCollector;
  readonly #objects: ObjectCollector;

  constructor(collected: Collected, logs: LogCollector, objects: ObjectCollector) {
    this.#collected = collected;
    this.#logs = logs;
    this.#objects = objects;
  }

  // `kubectl cluster-info dump` prints objects and logs as one text, which can only be read whole.
  open(source: Source): EntryReader {
    const streamed = (head: Buffer): EntryReader => {
      const shape = shapeOf(head);
      if (shape === 'objects') return this.#objects.open(source);
      if (shape === 'text') return this.#logs.open({ ...source, writer: {}, previous: false });
      this.#collected.skip(shape === 'audit' ? 'audit logs' : BINARY);
      return IGNORE;
    };
    return holdUpTo(
      (head) => (head.subarray(0, 200).includes('"NodeList"') ? LONGEST_HELD : LONGEST_PASTE),
      (bytes) => {
        const shape = shapeOf(bytes);
        if (shape === 'audit' || shape === 'binary') return void streamed(bytes);
        this.#collected.noteEncoding(source.path, bytes.includes(0), !isUtf8(bytes));
        const text = bytes.toString().replaceAll('\0', '');
        const isRead = shape === 'objects' && holdsOnlyObjects(text) && this.#objects.readIfClean(source, text);
        if (!isRead) this.#readPasted(source, text);
      },
      streamed,
    );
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
    this.#collected.objectFiles.push({
      ...source,
      objects: found.filter(({ kind }) => !isSecretKind(kind)),
      lists: [],
    });
    for (const [index, { writer, lines }] of sections.entries()) {
      const origins = lines.map(({ line, prose }) => ({ line, prose }));
      const log = { ...source, identity: `${source.identity}#${index}`, writer, previous: false, origins };
      const reader = this.#logs.open(log, lines.length <= SHORT_TEXT_LINES);
      reader.write(Buffer.from(lines.map((line) => line.text.replaceAll('\n', ' ')).join('\n')));
      reader.end(true);
    }
  }
}
