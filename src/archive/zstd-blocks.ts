import { ZSTDDecoder } from 'zstddec/stream';

const library = new ZSTDDecoder();
await library.init();

/**
 * Decodes one frame, a piece at a time. zstddec pulls its input from a synchronous list, and tries a bad piece for
 * ever. A block is decoded in one step, so a piece was bad if the next step does not ask for another.
 */
export class FrameDecoder {
  #waiting: Buffer | undefined;
  readonly #steps = library.decodeStreaming(this.#pieces());

  /** The piece is a header, one block or the checksum. Undefined when the piece before it was corrupt. */
  decode(piece: Buffer): Buffer | undefined {
    this.#waiting = piece;
    const step = this.#steps.next();
    if (step.done || this.#waiting) return undefined;
    return Buffer.from(step.value.buffer, step.value.byteOffset, step.value.length);
  }

  /** Frees the window, and says whether the frame was whole and its last piece sound. */
  end(): boolean {
    this.#waiting = undefined;
    try {
      return this.#steps.next().done === true;
    } catch {
      return false;
    }
  }

  *#pieces(): Generator<Buffer> {
    for (let piece; (piece = this.#waiting);) {
      this.#waiting = undefined;
      yield piece;
    }
  }
}
