/** The text of one object: a whole document, or one item of a List. */
export interface Document {
  text: string;
  /** The line on which the text starts. */
  line: number;
  /** An item of a YAML list, still with its dash. */
  dashed: boolean;
  /** The kind of a List's items, where the List names it before them. */
  itemKind?: string;
}

/** With its dash turned into a space, an item is a map that stands by itself. */
export function standaloneText({ text, dashed }: Document): string {
  return dashed ? text.replace('-', ' ') : text;
}

export interface DocumentSink {
  document(document: Document): void;
  /** A document over the size limit was passed over. */
  oversized(line: number): void;
}

/** Cuts streamed text into documents, so that a List of any size is never held whole. */
export interface Splitter {
  write(text: string): void;
  end(): void;
}

export function countLines(text: string, from = 0, to = text.length): number {
  let count = 0;
  for (let at = text.indexOf('\n', from); at >= 0 && at < to; at = text.indexOf('\n', at + 1)) count += 1;
  return count;
}

/** Collects one document's text up to the size limit. */
export class DocumentBuffer {
  /** The line that the next text will start on. */
  line = 1;
  #text = '';
  #start = 1;
  #oversized = false;
  readonly #sink: DocumentSink;
  readonly #most: number;

  constructor(sink: DocumentSink, most: number) {
    this.#sink = sink;
    this.#most = most;
  }

  get text(): string {
    return this.#text;
  }

  append(text: string): void {
    this.line += countLines(text);
    this.#oversized ||= this.#text.length + text.length > this.#most;
    this.#text = this.#oversized ? '' : this.#text + text;
  }

  emit(dashed: boolean, itemKind?: string): void {
    if (this.#oversized) this.#sink.oversized(this.#start);
    else if (/^\s*[^\s#]/m.test(this.#text))
      this.#sink.document({ text: this.#text, line: this.#start, dashed, itemKind });
    this.discard();
  }

  discard(): void {
    this.#text = '';
    this.#start = this.line;
    this.#oversized = false;
  }
}
