import { StringDecoder } from 'node:string_decoder';
import type { EntryReader } from '../../archive/entry.ts';
import { LIMIT_FLAGS } from '../../archive/limits.ts';
import type { Document, Splitter } from '../object/document.ts';
import { JsonSplitter } from '../object/json-splitter.ts';
import type { ObjectParser } from '../object/parse-object.ts';
import { YamlSplitter } from '../object/yaml-splitter.ts';
import type { FoundObjects, Source } from './collected.ts';

/** Reads a YAML or JSON file of objects as a stream. */
export class ObjectFileReader implements EntryReader {
  readonly found: FoundObjects;
  /** The lines of documents that are well-formed but no object. */
  readonly strays: number[] = [];
  readonly #unparsable: number[] = [];
  readonly #oversized: number[] = [];
  readonly #decoder = new StringDecoder();
  readonly #parser: ObjectParser;
  readonly #documentBytes: number;
  readonly #impliedKind: string | undefined;
  #splitter: Splitter | undefined;
  #leading = '';

  constructor(source: Source, parser: ObjectParser, documentBytes: number, impliedKind?: string) {
    this.found = { ...source, objects: [], lists: [] };
    this.#parser = parser;
    this.#documentBytes = documentBytes;
    this.#impliedKind = impliedKind;
  }

  write(chunk: Buffer): void {
    const text = this.#decoder.write(chunk);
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

  /** What could not be read, in words. */
  problems(): string[] {
    const isJson = this.#splitter instanceof JsonSplitter;
    const isCutOff = this.#splitter instanceof JsonSplitter && this.#splitter.isCutOff;
    return [
      isCutOff ? 'the JSON is cut off' : describe(this.#unparsable, `is not valid ${isJson ? 'JSON' : 'YAML'}`),
      describe(this.#oversized, `is over the size limit (raise it with ${LIMIT_FLAGS.documentBytes})`),
    ].filter(Boolean);
  }

  #take(document: Document): void {
    const parsed = this.#parser.parse(document, this.found.path, this.#impliedKind);
    if (parsed === 'unparsable') this.#unparsable.push(document.line);
    else if (parsed === 'no-object') this.strays.push(document.line);
    else if ('object' in parsed) this.found.objects.push(parsed.object);
  }
}

export function describe(lines: readonly number[], fault: string): string {
  if (lines.length === 0) return '';
  const others = lines.length > 1 ? `, like ${lines.length - 1} more` : '';
  return `the document at line ${lines[0]} ${fault} and was skipped${others}`;
}
