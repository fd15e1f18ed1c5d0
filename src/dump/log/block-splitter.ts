export const NEWLINE = 10;
const USUAL_SIZE = 1 << 20;
const LOOK_BACK = 8192;
/** Held back for the next block, so that the last one holds the whole end of the log. */
const TAIL = USUAL_SIZE / 8;
const STACK_START = /\n[^\n]{0,48}?(?:panic: |fatal error: )/;

let spare: Buffer | undefined;

/**
 * Regroups a stream into blocks of whole lines. A block's bounds depend only on the bytes, never on how they arrived,
 * so neither does anything read from it.
 */
export class BlockSplitter {
  /** Lines that were cut at the limit. */
  overlong = 0;
  #buffer: Buffer;
  #filled = 0;
  #skipping = false;
  readonly #lineBytes: number;
  readonly #onBlock: (block: Buffer, isLast: boolean) => void;

  constructor(lineBytes: number, onBlock: (block: Buffer, isLast: boolean) => void) {
    this.#lineBytes = lineBytes;
    this.#onBlock = onBlock;
    const size = lineBytes + USUAL_SIZE / 4;
    this.#buffer = spare?.length === size ? spare : Buffer.allocUnsafeSlow(size);
    spare = undefined;
  }

  write(chunk: Buffer): void {
    let offset = 0;
    while (offset < chunk.length) {
      if (this.#skipping) {
        offset = chunk.indexOf(NEWLINE, offset);
        if (offset < 0) return;
        this.#skipping = false;
      }
      const copied = chunk.copy(this.#buffer, this.#filled, offset);
      this.#filled += copied;
      offset += copied;
      if (this.#filled === this.#buffer.length) this.#drain();
    }
  }

  end(): void {
    this.#emit(this.#filled, true);
    spare = this.#buffer;
  }

  #drain(): void {
    const end = this.#blockEnd();
    if (end === 0) {
      this.overlong += 1;
      this.#filled = this.#lineBytes;
      this.#skipping = true;
      return;
    }
    this.#emit(end, false);
    this.#filled = this.#buffer.copy(this.#buffer, 0, end);
  }

  // Jumping a whole limit ahead and looking back finds the over-long lines without visiting the others.
  #emit(end: number, isLast: boolean): void {
    let block = this.#buffer.subarray(0, end);
    for (let start = 0; start + this.#lineBytes < block.length;) {
      const cut = start + this.#lineBytes;
      const next = block.lastIndexOf(NEWLINE, cut) + 1;
      if (next > start) {
        start = next;
        continue;
      }
      this.overlong += 1;
      const lineEnd = block.indexOf(NEWLINE, cut);
      block = block.subarray(0, cut + (lineEnd < 0 ? 0 : block.copy(block, cut, lineEnd)));
    }
    this.#onBlock(block, isLast);
  }

  // A panic near the end moves to the next block, to stay with its stack.
  #blockEnd(): number {
    const end = this.#buffer.lastIndexOf(NEWLINE, -TAIL) + 1 || this.#buffer.indexOf(NEWLINE) + 1;
    const from = Math.max(0, end - LOOK_BACK);
    const stack = STACK_START.exec(this.#buffer.toString('latin1', from, end));
    return stack ? from + stack.index + 1 : end;
  }
}
