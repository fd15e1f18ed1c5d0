import { Damage, TrailingJunk, truncated } from './damage.ts';

/** Chunks that stay valid after the next is read. Iteration may throw Damage. */
export type Chunks = AsyncIterable<Buffer>;

/** A byte stream with look-ahead. Damage ends it like an end of file, so every byte before the damage is read. */
export class ByteStream {
  /** Why the stream ended, if not cleanly. */
  failure: Damage | undefined;
  /** Chunks that were put back. A stack: the last one is read next. */
  readonly #ahead: Buffer[] = [];
  #chunks: AsyncIterator<Buffer> | undefined;

  constructor(content: Buffer | Chunks) {
    if (Buffer.isBuffer(content)) this.unread(content);
    else this.#chunks = content[Symbol.asyncIterator]();
  }

  /** The next chunk, never an empty one; undefined at the end. */
  async read(): Promise<Buffer | undefined> {
    if (this.#ahead.length > 0) return this.#ahead.pop();
    try {
      while (this.#chunks) {
        const next = await this.#chunks.next();
        if (next.done) break;
        if (next.value.length > 0) return next.value;
      }
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      this.failure = error;
    }
    this.#chunks = undefined;
    return undefined;
  }

  async readAtMost(size: number): Promise<Buffer | undefined> {
    const chunk = await this.read();
    if (!chunk || chunk.length <= size) return chunk;
    this.unread(chunk.subarray(size));
    return chunk.subarray(0, size);
  }

  unread(chunk: Buffer): void {
    if (chunk.length > 0) this.#ahead.push(chunk);
  }

  /** Exactly `size` bytes, or fewer at the end. */
  async take(size: number): Promise<Buffer> {
    const parts: Buffer[] = [];
    for (let missing = size; missing > 0;) {
      const part = await this.readAtMost(missing);
      if (!part) break;
      parts.push(part);
      missing -= part.length;
    }
    return parts.length === 1 ? parts[0]! : Buffer.concat(parts);
  }

  /** Like `take`, but the bytes stay in the stream. */
  async peek(size: number): Promise<Buffer> {
    const next = await this.read();
    if (!next) return Buffer.alloc(0);
    this.unread(next);
    if (next.length >= size) return next.subarray(0, size);
    const head = await this.take(size);
    this.unread(head);
    return head;
  }

  /** Like `take`, for bytes that the format promises. */
  async expect(size: number, format: string): Promise<Buffer> {
    const bytes = await this.take(size);
    if (bytes.length < size) throw this.endedEarly(format);
    return bytes;
  }

  /** The error for an early end: the underlying stream's own failure if it has one, or else truncation. */
  endedEarly(format: string): Damage {
    return this.failure && !(this.failure instanceof TrailingJunk) ? this.failure : truncated(format);
  }

  /** Streams `size` bytes that the format promises. */
  async *expectChunks(size: number, format: string): AsyncGenerator<Buffer> {
    for (let missing = size; missing > 0;) {
      const chunk = await this.readAtMost(missing);
      if (!chunk) throw this.endedEarly(format);
      missing -= chunk.length;
      yield chunk;
    }
  }

  async *rest(): Chunks {
    for (let chunk; (chunk = await this.read());) yield chunk;
  }

  async drain(): Promise<void> {
    while (await this.read());
  }

  async close(): Promise<void> {
    await this.#chunks?.return?.();
    this.#chunks = undefined;
  }
}

/** Compares the bytes with themselves shifted by one, which is a single memcmp. */
export const isZeros = (bytes: Buffer): boolean => bytes[0] === 0 && bytes.subarray(1).equals(bytes.subarray(0, -1));
