import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

const PAGE_BYTES = 128 << 10;
/** Five times as fast as the fastest deflate, and smaller. */
const QUICKLY = { params: { [constants.BROTLI_PARAM_QUALITY]: 1, [constants.BROTLI_PARAM_LGWIN]: 17 } };
const UNCOMPRESSED_BYTES = 4 << 20;

interface Page {
  bytes: Buffer;
  isCompressed: boolean;
}

/** Keeps the text that a report may quote. Little of it ever is, so it lies outside the heap, and a great deal is compressed. */
export class TextStore {
  #page: Page = { bytes: Buffer.alloc(0), isCompressed: false };
  #filled = 0;
  #uncompressedBytes: number;

  /** Pages are compressed once `uncompressedBytes` have been stored. */
  constructor(uncompressedBytes = UNCOMPRESSED_BYTES) {
    this.#uncompressedBytes = uncompressedBytes;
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
    if ((this.#uncompressedBytes -= this.#filled) < 0) {
      // zlib's result is a view of a larger buffer.
      page.bytes = Buffer.from(brotliCompressSync(page.bytes.subarray(0, this.#filled), QUICKLY));
      page.isCompressed = true;
    }
    this.#page = { bytes: Buffer.allocUnsafe(Math.max(PAGE_BYTES, size)), isCompressed: false };
    this.#filled = 0;
  }
}

function readerOf(page: Page, start: number, end: number): () => string {
  return () => bytesOf(page).toString('utf8', start, end);
}

let lastDecompressed: { page: Page; bytes: Buffer } | undefined;

// A signature that reads a setting of every pod reads neighbours in turn.
function bytesOf(page: Page): Buffer {
  if (!page.isCompressed) return page.bytes;
  if (lastDecompressed?.page !== page) lastDecompressed = { page, bytes: brotliDecompressSync(page.bytes) };
  return lastDecompressed.bytes;
}
