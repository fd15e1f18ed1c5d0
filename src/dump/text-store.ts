import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

const PAGE_BYTES = 128 << 10;
/** Five times as fast as the fastest deflate, and smaller. */
const QUICKLY = { params: { [constants.BROTLI_PARAM_QUALITY]: 1, [constants.BROTLI_PARAM_LGWIN]: 17 } };
const LOOSE_BYTES = 4 << 20;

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
      page.bytes = Buffer.from(brotliCompressSync(page.bytes.subarray(0, this.#filled), QUICKLY));
      page.isPacked = true;
    }
    this.#page = { bytes: Buffer.allocUnsafe(Math.max(PAGE_BYTES, size)), isPacked: false };
    this.#filled = 0;
  }
}

function readerOf(page: Page, start: number, end: number): () => string {
  return () => bytesOf(page).toString('utf8', start, end);
}

let lastUnpacked: { page: Page; bytes: Buffer } | undefined;

// A signature that reads a setting of every pod reads neighbours in turn.
function bytesOf(page: Page): Buffer {
  if (!page.isPacked) return page.bytes;
  if (lastUnpacked?.page !== page) lastUnpacked = { page, bytes: brotliDecompressSync(page.bytes) };
  return lastUnpacked.bytes;
}
