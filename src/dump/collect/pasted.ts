import { isUtf8 } from 'node:buffer';
import type { EntryReader } from '../../archive/entry.ts';
import { isSecretKind } from '../../mask/secret-kinds.ts';
import { linesAround } from '../excerpt.ts';
import type { Writer } from '../model.ts';
import { countLines } from '../object/document.ts';
import { identify, type FoundObject } from '../object/parse-object.ts';
import type { Command } from '../paste/command.ts';
import type { PastedObject } from '../paste/pasted.ts';
import { readPaste } from '../paste/read.ts';
import { isPlainLog, mayEndInBlock } from '../paste/survey.ts';
import type { Collected, SourceFile } from './collected.ts';
import { LONGEST_HELD } from './hold.ts';
import type { LogSink } from './logs.ts';
import { Origins } from './origins.ts';
import { LINE_FEED, PIECE_BYTES } from './pieces.ts';

const USUALLY_HELD = 8 * PIECE_BYTES;

interface OpenLog {
  reader: EntryReader;
  origins: Origins;
}

/**
 * Reads pasted text of any length. A table or an object is held until it ends, and stretches of plain log go straight
 * to their log, so that memory does not grow with them.
 */
export class PastedText {
  readonly #source: SourceFile;
  readonly #collected: Collected;
  readonly #logs: LogSink;
  /** The first line that has not been read. */
  #line: number;
  #held: Buffer[] = [];
  #heldBytes = 0;
  #canCut = false;
  /** The command whose output goes on, and its logs by writer. */
  #command: Command = { writer: {} };
  #open = new Map<string, OpenLog>();
  #opened = 0;
  #hasNul = false;
  #hasInvalidText = false;

  constructor(source: SourceFile, collected: Collected, logs: LogSink, firstLine = 1) {
    this.#source = source;
    this.#collected = collected;
    this.#logs = logs;
    this.#line = firstLine;
  }

  take(piece: Buffer, isLast: boolean): void {
    const lines = !isLast && piece.at(-1) === LINE_FEED ? piece.toString().split('\n') : undefined;
    const isPlain = this.#canCut && lines && !piece.includes(0) && isUtf8(piece) && isPlainLog(lines);
    if (this.#canCut && (isPlain || this.#heldBytes >= USUALLY_HELD)) this.#readHeld();
    this.#canCut = lines !== undefined && !mayEndInBlock(lines);
    if (isPlain && !this.#command.printsSecrets) return this.#stream(piece, lines.length - 1);

    this.#held.push(piece);
    this.#heldBytes += piece.length;
    if (isLast) this.#end();
    else if (this.#heldBytes > LONGEST_HELD) this.#cutShort();
  }

  #stream(piece: Buffer, count: number): void {
    const { writer, previous } = this.#command;
    const log = this.#open.get(JSON.stringify(writer)) ?? this.#openLog(writer, previous);
    this.#open.set(JSON.stringify(writer), log);
    log.origins.add(this.#line, false, count);
    log.reader.write(piece);
    this.#line += count;
  }

  #cutShort(): void {
    this.#readHeld();
    const message = `a table, an object or a line is cut at line ${this.#line}, at the limit of ${LONGEST_HELD >> 20} MiB for one command's output; save it as YAML or JSON, in a file of its own`;
    this.#collected.damage.push({ path: this.#source.path, message });
  }

  #end(): void {
    this.#readHeld();
    for (const { reader } of this.#open.values()) reader.end(true);
    this.#collected.noteEncoding(this.#source, this.#hasNul, this.#hasInvalidText);
  }

  #readHeld(): void {
    if (this.#heldBytes === 0) return;
    const bytes = Buffer.concat(this.#held.splice(0));
    this.#heldBytes = 0;
    this.#hasNul ||= bytes.includes(0);
    this.#hasInvalidText ||= !isUtf8(bytes);
    const text = bytes.toString().replaceAll('\0', '');
    const linesBefore = this.#line - 1;
    this.#line += countLines(text);

    const { outputs, goesOn } = readPaste(text, this.#command);
    this.#keepObjects(
      outputs.flatMap(({ objects }) => objects),
      text,
      linesBefore,
    );
    for (const [index, { sections }] of outputs.entries()) {
      if (index > 0) for (const { reader } of this.#open.values()) reader.end(true);
      if (index > 0) this.#open.clear();
      for (const { writer, previous, lines } of sections) {
        const log = this.#open.get(JSON.stringify(writer)) ?? this.#openLog(writer, previous);
        this.#open.set(JSON.stringify(writer), log);
        for (const { line, prose } of lines) log.origins.add(linesBefore + line, prose);
        log.reader.write(Buffer.from(lines.map((line) => `${line.text.replaceAll('\n', ' ')}\n`).join('')));
      }
    }
    this.#command = goesOn;
  }

  #openLog(writer: Writer, previous = false): OpenLog {
    const origins = new Origins();
    const identity = `${this.#source.identity}#${this.#opened++}`;
    return { origins, reader: this.#logs.open({ ...this.#source, identity, writer, previous, origins }) };
  }

  #keepObjects(objects: PastedObject[], text: string, linesBefore: number): void {
    if (objects.length === 0) return;
    const { path } = this.#source;
    let lines: string[] | undefined;
    const found = objects.map((pasted): FoundObject => {
      const { value, partial, ago } = pasted;
      const cite: FoundObject['cite'] = (field) => {
        const place = pasted.locate(field);
        const line = linesBefore + place.line;
        return { path, ...place, line, context: linesAround((lines ??= text.split('\n')), linesBefore + 1, line) };
      };
      return { ...identify(value), value, partial, ago, cite };
    });
    const kept = found.filter(({ kind }) => !isSecretKind(kind));
    this.#collected.objectFiles.push({ ...this.#source, objects: kept, lists: [] });
  }
}
