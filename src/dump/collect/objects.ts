import { StringDecoder } from 'node:string_decoder';
import type { EntryReader } from '../../archive/entry.ts';
import { LIMIT_FLAGS } from '../../archive/limits.ts';
import type { Content } from '../layout.ts';
import type { Document, Splitter } from '../object/document.ts';
import { JsonSplitter } from '../object/json-splitter.ts';
import type { DocumentParser } from '../object/parse-object.ts';
import { YamlSplitter } from '../object/yaml-splitter.ts';
import { Anchors } from '../yaml.ts';
import type { Collected, FoundObjects, SourceFile } from './collected.ts';

export const OBJECT_FILE = /\.(?:ya?ml|json)(?:\.gz)?$/i;
export const EMPTIED = 'is empty, as after a full disk, so its objects are missing';
const DISK_BLOCK = 4096;
/** V8 makes and frees strings of this size four times as fast, byte for byte, as those of a whole chunk. */
const DECODED_AT_ONCE = 64 << 10;
const ZEROS = Buffer.alloc(16);

/** Collects files of objects. */
export class ObjectCollector {
  readonly #collected: Collected;
  readonly #parser: DocumentParser;
  readonly #documentBytes: number;

  constructor(collected: Collected, parser: DocumentParser, documentBytes: number) {
    this.#collected = collected;
    this.#parser = parser;
    this.#documentBytes = documentBytes;
  }

  open(
    source: SourceFile,
    { kind, namespace, strict }: Partial<Extract<Content, { is: 'objects' }>> = {},
  ): EntryReader {
    const reader = new ObjectFileReader(source, this.#parser, this.#documentBytes, kind);
    return {
      write: (chunk) => reader.write(chunk),
      end: (whole) => {
        reader.end();
        const problems = [
          ...reader.problems(),
          // Gather scripts leave an empty file for a kind that is not installed, but not in these places.
          whole && (strict || kind) ? reader.loss() : '',
          strict ? describe(reader.strays, 'is no Kubernetes object') : '',
        ].filter(Boolean);
        for (const message of problems) this.#collected.damage.push({ path: source.path, message });
        if (kind && whole && problems.length === 0) reader.found.lists.push({ kind, namespace: namespace ?? '' });
        this.#collected.objectFiles.push(reader.found);
      },
    };
  }

  /** Keeps a text's objects only if it holds nothing else, and says whether it did. */
  readIfClean(source: SourceFile, text: string): boolean {
    const reader = new ObjectFileReader(source, this.#parser, this.#documentBytes);
    reader.write(Buffer.from(text));
    reader.end();
    const problems = reader.problems();
    const isClean = problems.length === 0 && reader.strays.length === 0;
    if (isClean) this.#collected.objectFiles.push(reader.found);
    else if (OBJECT_FILE.test(source.path)) {
      for (const message of problems) this.#collected.damage.push({ path: source.path, message });
    }
    return isClean;
  }
}

/** Reads a YAML or JSON file of objects as a stream. */
class ObjectFileReader implements EntryReader {
  readonly found: FoundObjects;
  /** The lines of documents that are well-formed but no object. */
  readonly strays: number[] = [];
  readonly #unparsable: number[] = [];
  readonly #oversized: number[] = [];
  readonly #decoder = new StringDecoder();
  readonly #parser: DocumentParser;
  readonly #documentBytes: number;
  readonly #impliedKind: string | undefined;
  #splitter: Splitter | undefined;
  #leading = '';
  #size = 0;
  #tail: Buffer = Buffer.alloc(0);
  #hasZeros = false;
  readonly #anchors = new Anchors();

  constructor(source: SourceFile, parser: DocumentParser, documentBytes: number, impliedKind?: string) {
    this.found = { ...source, objects: [], lists: [] };
    this.#parser = parser;
    this.#documentBytes = documentBytes;
    this.#impliedKind = impliedKind;
  }

  write(chunk: Buffer): void {
    this.#size += chunk.length;
    const joint = Buffer.concat([this.#tail, chunk.subarray(0, ZEROS.length)]);
    this.#hasZeros ||= joint.includes(ZEROS) || (chunk.includes(0) && chunk.includes(ZEROS));
    this.#tail =
      chunk.length > ZEROS.length ? Buffer.from(chunk.subarray(-ZEROS.length)) : joint.subarray(-ZEROS.length);
    for (let at = 0; at < chunk.length; at += DECODED_AT_ONCE)
      this.#split(this.#decoder.write(chunk.subarray(at, at + DECODED_AT_ONCE)));
  }

  #split(text: string): void {
    if (this.#splitter) return this.#splitter.write(text);
    this.#leading += text;
    const first = /\S/.exec(text)?.[0];
    if (first === undefined && this.#leading.length < this.#documentBytes) return;
    const sink = {
      document: (document: Document) => this.#take(document),
      oversized: (line: number) => void this.#oversized.push(line),
    };
    this.#splitter = new (first === '{' || first === '[' ? JsonSplitter : YamlSplitter)(sink, this.#documentBytes);
    this.#splitter.write(this.#leading);
  }

  end(): void {
    this.#splitter?.end();
  }

  /** What a full disk leaves of a file, which may well parse. */
  loss(): string {
    if (!this.#splitter) return EMPTIED;
    const isCut = this.#splitter instanceof YamlSplitter && this.#size % DISK_BLOCK === 0 && this.#tail.at(-1) !== 0x0a;
    return isCut && !this.#hasZeros ? 'ends in the middle of a line, as after a full disk' : '';
  }

  /** What could not be read, in words. */
  problems(): string[] {
    if (this.#hasZeros) return ['has zeros in place of its text, as after a crash or a download that never finished'];
    const isJson = this.#splitter instanceof JsonSplitter;
    const isCutOff = this.#splitter instanceof JsonSplitter && this.#splitter.isCutOff;
    return [
      isCutOff ? 'the JSON is cut off' : describe(this.#unparsable, `is not valid ${isJson ? 'JSON' : 'YAML'}`),
      describe(this.#oversized, `is over the size limit (raise it with ${LIMIT_FLAGS.documentBytes})`),
    ].filter(Boolean);
  }

  #take(document: Document): void {
    const parsed = this.#parser.parse(document, this.found.path, this.#anchors, this.#impliedKind);
    if (parsed === 'unparsable') this.#unparsable.push(document.line);
    else if (parsed === 'no-object') this.strays.push(document.line);
    else if ('object' in parsed) this.found.objects.push(parsed.object);
  }
}

function describe(lines: readonly number[], fault: string): string {
  if (lines.length === 0) return '';
  const others = lines.length > 1 ? `, like ${lines.length - 1} more` : '';
  return `the document at line ${lines[0]} ${fault} and was skipped${others}`;
}
