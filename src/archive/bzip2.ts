import { createRequire } from 'node:module';
import type { ByteStream } from './byte-stream.ts';
import { corrupt } from './damage.ts';

/** Reads that many bits; null skips to the next whole byte. */
type ReadBits = (count: number | null) => number;

interface BlockDecoder {
  header(bits: ReadBits): number;
  /** Decodes one block and returns the stream's checksum so far, or null at the end of the stream. */
  decompress(bits: ReadBits, emit: (byte: number) => void, work: Int32Array, size: number, crc: number): number | null;
}

// The package's own stream decodes all that it holds at once, into an array of numbers: 100 MB of zeros took 1.4 GB.
const decoder = createRequire(import.meta.url)('unbzip2-stream/lib/bzip2.js') as BlockDecoder;

const BLOCK_UNIT = 100_000;
const OUTPUT_CHUNK = 256 * 1024;

export async function* decompressStream(input: ByteStream): AsyncGenerator<Buffer> {
  const bits = new BitReader(input);
  const decode = <Result>(step: () => Result): Result => {
    try {
      return step();
    } catch {
      throw bits.ranOut ? input.endedEarly('bzip2') : corrupt('bzip2', 'a block does not decode or fails its checksum');
    }
  };

  await bits.fill(BLOCK_UNIT);
  const blockSize = BLOCK_UNIT * decode(() => decoder.header(bits.read));
  const work = new Int32Array(blockSize);
  for (let checksum: number | null = 0; checksum !== null;) {
    // A block is decoded in one go, and incompressible data grows a little.
    await bits.fill(blockSize * 1.25);
    const output = new Output();
    checksum = decode((): number | null => decoder.decompress(bits.read, output.emit, work, blockSize, checksum!));
    yield* output.chunks();
  }
  bits.giveBack();
}

class Output {
  readonly #full: Buffer[] = [];
  #chunk = Buffer.allocUnsafe(OUTPUT_CHUNK);
  #length = 0;

  readonly emit = (byte: number): void => {
    this.#chunk[this.#length++] = byte;
    if (this.#length < OUTPUT_CHUNK) return;
    this.#full.push(this.#chunk);
    this.#chunk = Buffer.allocUnsafe(OUTPUT_CHUNK);
    this.#length = 0;
  };

  chunks(): Buffer[] {
    return [...this.#full, this.#chunk.subarray(0, this.#length)];
  }
}

class BitReader {
  ranOut = false;
  #bytes: Buffer = Buffer.alloc(0);
  #bit = 0;
  readonly #input: ByteStream;

  constructor(input: ByteStream) {
    this.#input = input;
  }

  readonly read: ReadBits = (count) => {
    const end = this.#bit + (count ?? -this.#bit & 7);
    if (end > this.#bytes.length * 8) {
      this.ranOut = true;
      throw new RangeError('no more bits');
    }
    let value = 0;
    for (let bit = this.#bit; bit < end; bit++) value = (value << 1) | ((this.#bytes[bit >> 3]! >> (~bit & 7)) & 1);
    this.#bit = end;
    return value;
  };

  async fill(size: number): Promise<void> {
    this.giveBack();
    this.#bytes = await this.#input.take(size);
    this.#bit &= 7;
  }

  giveBack(): void {
    this.#input.unread(this.#bytes.subarray(this.#bit >> 3));
  }
}
