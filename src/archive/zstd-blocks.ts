import { Decompress } from 'fzstd';

export const MAX_BLOCK = 128 * 1024;
const MIN_SLACK = 4 * 1024 * 1024;
const DECOY_WINDOW = new Uint8Array(MAX_BLOCK);

/** fzstd's private state in a frame: the window of recent output, and its size. */
interface FrameState {
  w: Uint8Array;
  e: number;
}

/**
 * Decodes one frame, a block at a time. fzstd shifts its whole window after every block, which slows a file made with
 * --long to a few MB/s. So it is given a decoy to shift, and then a view that slides along a longer buffer.
 */
export class BlockDecoder {
  readonly #output: Buffer[] = [];
  /** More than one only at the start, where fzstd waits for 18 bytes. */
  #waiting = 0;
  #history: Buffer | undefined;
  #end = 0;
  readonly #decoder = new Decompress((bytes) => {
    if (this.#waiting === 0) return;
    this.#output.push(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    if (--this.#waiting === 0) this.#state.w = DECOY_WINDOW;
  });

  /** The first block comes with the frame's header. Throws on corrupt data. */
  decode(block: Buffer, last: boolean): Buffer[] {
    this.#waiting++;
    this.#decoder.push(block, last);
    if (!last) for (const chunk of this.#output) this.#remember(chunk);
    return this.#output.splice(0);
  }

  get #state(): FrameState {
    return (this.#decoder as unknown as { s: FrameState }).s;
  }

  #remember(chunk: Buffer): void {
    const size = this.#state.e;
    if (!this.#history) {
      this.#history = Buffer.alloc(size + Math.max(MIN_SLACK, Math.ceil(size / 4)));
      this.#end = size;
    }
    if (this.#end + chunk.length > this.#history.length) {
      this.#history.copyWithin(0, this.#end - size, this.#end);
      this.#end = size;
    }
    this.#end += chunk.copy(this.#history, this.#end);
    this.#state.w = new Uint8Array(this.#history.buffer, this.#end - size, size);
  }
}
