import { isUtf8 } from 'node:buffer';
import type { EntryReader } from '../../archive/entry.ts';
import { isZeros } from '../../archive/byte-stream.ts';
import { countLines } from '../object/document.ts';
import type { Collected, SourceFile } from './collected.ts';
import { feed, holdUpTo, IGNORE } from './hold.ts';
import type { LogSink } from './logs.ts';
import { EMPTIED, OBJECT_FILE, type ObjectCollector } from './objects.ts';
import { PastedText } from './pasted.ts';
import { inPieces, LINE_FEED } from './pieces.ts';
import { endOfObjects, shapeOf } from './sniff-text.ts';

export const BINARY = 'binary data';
/** Up to here, objects that do not parse can be read again, as pasted scraps. */
const HEAD_BYTES = 2 << 20;
/** Gather scripts leave an empty file for a kind that is not installed, but every cluster has these. */
const NEVER_EMPTY = /(?:^|\/)(?:clusteroperators|clusterversions?|nodes|pods)\.(?:ya?ml|json)(?:\.gz)?$/;

/** Collects files of no known layout, as objects or pasted text, by what they hold. */
export class UnknownCollector {
  readonly #collected: Collected;
  readonly #logs: LogSink;
  readonly #objects: ObjectCollector;

  constructor(collected: Collected, logs: LogSink, objects: ObjectCollector) {
    this.#collected = collected;
    this.#logs = logs;
    this.#objects = objects;
  }

  open(source: SourceFile): EntryReader {
    return holdUpTo(
      HEAD_BYTES,
      (bytes) => {
        if (bytes.length === 0) return this.#noteEmpty(source);
        if (!startsAsObjects(bytes)) return feed(this.#asText(source, bytes), bytes);
        if (!this.#objects.readIfClean(source, bytes.toString().replaceAll('\0', '')))
          return feed(this.#asText(source, bytes), bytes);
        this.#collected.noteEncoding(source, bytes.includes(0), !isUtf8(bytes));
      },
      (head) => (startsAsObjects(head) ? this.#asObjects(source) : this.#asText(source, head)),
    );
  }

  #noteEmpty({ path }: SourceFile): void {
    if (NEVER_EMPTY.test(path)) this.#collected.damage.push({ path, message: EMPTIED });
  }

  #asText(source: SourceFile, head: Buffer): EntryReader {
    if (OBJECT_FILE.test(source.path) && isZeros(head.subarray(0, 512))) return this.#objects.open(source);
    const shape = shapeOf(head);
    if (shape === 'audit' || shape === 'binary') {
      this.#collected.skip(shape === 'audit' ? 'audit logs' : BINARY);
      return IGNORE;
    }
    const text = new PastedText(source, this.#collected, this.#logs);
    return inPieces((piece, isLast) => text.take(piece, isLast));
  }

  // `kubectl cluster-info dump` prints objects and then logs, and so does many a terminal.
  #asObjects(source: SourceFile): EntryReader {
    const objects = this.#objects.open(source, { strict: true });
    let text: PastedText | undefined;
    let line = 1;
    let startsLine = true;
    return inPieces(
      (piece, isLast) => {
        if (text) return text.take(piece, isLast);
        const latin1 = piece.toString('latin1');
        const end = endOfObjects(latin1, startsLine);
        objects.write(piece.subarray(0, end));
        line += countLines(latin1, 0, end);
        startsLine = piece.at(-1) === LINE_FEED;
        if (end === undefined) return;
        text = new PastedText(source, this.#collected, this.#logs, line);
        text.take(piece.subarray(end), isLast);
      },
      (whole) => objects.end(whole),
    );
  }
}

function startsAsObjects(bytes: Buffer): boolean {
  const head = bytes.subarray(0, HEAD_BYTES);
  if (shapeOf(head) !== 'objects') return false;
  // The line that the head ends in proves nothing.
  const length = bytes.length > HEAD_BYTES ? head.lastIndexOf(LINE_FEED) + 1 : head.length;
  return endOfObjects(head.toString('latin1', 0, length).replaceAll('\0', ''), true) === undefined;
}
