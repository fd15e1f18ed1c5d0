import { deflateRawSync, inflateRawSync } from 'node:zlib';

const PAGE_BYTES = 32 << 10;
const LOOSE_BYTES = 32 << 20;

interface Page {
  bytes: Buffer;
  isPacked: boolean;
}

/** Keeps the text that a report may quote. Little of it ever is, so it lies outside the heap, and a great deal is packed. */
export class TextStore {
  #page: Page = { bytes: Buffer.alloc(0), isPacked: false };
  #filled = 0;
  #looseBytes: number;

  /** Pages are packed once `looseBytes` have been stored. */
  constructor(looseBytes = LOOSE_BYTES) {
    this.#looseBytes = looseBytes;
  }

  /** Gives the way to get the text back. */
  put(text: string): () => string {
    const size = Buffer.byteLength(text);
    if (this.#filled + size > this.#page.bytes.length) this.#turnPage(size);
    const start = this.#filled;
    this.#filled += this.#page.bytes.write(text, start);
    return readerOf(this.#page, start, this.#filled);
  }

  #turnPage(size: number): void {
    const page = this.#page;
    if ((this.#looseBytes -= this.#filled) < 0) {
      // zlib's result is a view of a larger buffer.
      page.bytes = Buffer.from(deflateRawSync(page.bytes.subarray(0, this.#filled), { level: 1 }));
      page.isPacked = true;
    }
    this.#page = { bytes: Buffer.allocUnsafe(Math.max(PAGE_BYTES, size)), isPacked: false };
    this.#filled = 0;
  }
}

function readerOf(page: Page, start: number, end: number): () => string {
  return () => (page.isPacked ? inflateRawSync(page.bytes) : page.bytes).toString('utf8', start, end);
}
