import { posix } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import tar from 'tar-stream';
import { isZeros, type ByteStream } from './byte-stream.ts';
import { Damage, TrailingJunk } from './damage.ts';
import type { Member } from './member.ts';
import { BLOCK, isTarHeader } from './sniff.ts';

interface Header {
  name: string;
  /** Null for a type that tar-stream does not know. */
  type: string | null;
  size: number;
  byteOffset: number;
  linkname: string | null;
  pax: Record<string, string> | null;
}

interface ParsedEntry {
  header: Header;
  chunks: Buffer[];
  missing: number;
}

const CLOSING_ZEROS = 2 * BLOCK;
/** In blocks: tar's default, that of tape drives, and the powers of two that people choose. */
const RECORD_SIZES = [20, 126, ...Array.from({ length: 9 }, (_, power) => 32 << power)];

/** Turns tar-stream's events into a queue, one input chunk at a time, so that an error discards nothing. */
class Parser {
  readonly entries: ParsedEntry[] = [];
  metBadHeader = false;
  /** Whether anything but zeros follows the last entry. */
  hasLeftovers = false;
  /** The first run of zeros that is too long to be padding, and the entry before it. */
  hole: { size: number; after: string } | undefined;
  #lastName = '';
  /** Where the current one of several concatenated tars begins. */
  #start = 0;
  /** How many zeros come straight after the last entry. */
  #zeros = 0;
  #offset = 0;
  #chunk: Buffer = Buffer.alloc(0);
  /** Where the header after the last entry belongs. */
  #nextHeader = 0;
  readonly #source: ByteStream;
  readonly #extract = tar.extract({ allowUnknownFormat: true } as Parameters<typeof tar.extract>[0]);

  constructor(source: ByteStream) {
    this.#source = source;
    this.#extract.on('error', () => (this.metBadHeader = true));
    this.#extract.on('entry', (untyped, stream, next) => {
      const header = untyped as unknown as Header;
      const entry: ParsedEntry = { header, chunks: [], missing: header.type === 'directory' ? 0 : header.size };
      this.entries.push(entry);
      this.#scan();
      this.noteHole();
      this.#lastName = header.name;
      this.#nextHeader = header.byteOffset + Math.ceil(entry.missing / BLOCK) * BLOCK;
      this.hasLeftovers = false;
      this.#zeros = 0;
      if (entry.missing === 0) return next();
      stream.on('data', (chunk) => {
        entry.chunks.push(chunk as Buffer);
        entry.missing -= (chunk as Buffer).length;
      });
      stream.on('end', next);
    });
  }

  /** tar-stream takes a tar cut between two entries for a whole one; only the closing zeros tell them apart. */
  get closed(): boolean {
    return this.#zeros >= BLOCK;
  }

  /** Parses one more chunk; false when there is none. After a bad header, the source is left at a later block. */
  async advance(): Promise<boolean> {
    const chunk = this.metBadHeader ? undefined : await this.#source.read();
    if (!chunk) return false;
    const start = this.#offset;
    this.#offset += chunk.length;
    this.#chunk = chunk;
    this.#extract.write(chunk);
    // tar-stream works in microtasks, so it is done with the chunk by the next turn of the event loop.
    await setImmediate();
    this.#scan();
    if (this.metBadHeader) {
      const resume = Math.max(this.#nextHeader + BLOCK, Math.ceil(start / BLOCK) * BLOCK);
      this.#source.unread(chunk);
      await this.#source.take(resume - start);
    }
    return true;
  }

  /** Records a run of zeros that is longer than a tar's padding, since entries are missing there. */
  noteHole(): void {
    if (!this.closed) return;
    const end = this.#nextHeader + this.#zeros - (this.#zeros % BLOCK);
    const isPadding = (blocks: number): boolean =>
      this.#zeros < CLOSING_ZEROS + blocks * BLOCK && (blocks === 20 || (end - this.#start) % (blocks * BLOCK) === 0);
    if (!RECORD_SIZES.some(isPadding)) this.hole ??= { size: this.#zeros, after: this.#lastName };
    this.#start = end;
  }

  /** Counts the zeros after the last entry, as far as the current chunk shows them. */
  #scan(): void {
    if (this.#offset <= this.#nextHeader || this.hasLeftovers) return;
    const rest = this.#chunk.subarray(Math.max(0, this.#nextHeader - this.#offset + this.#chunk.length));
    const zeros = isZeros(rest) ? rest.length : rest.findIndex((byte) => byte !== 0);
    this.hasLeftovers = zeros < rest.length;
    this.#zeros += zeros;
  }
}

export async function* tarMembers(source: ByteStream): AsyncGenerator<Member> {
  let damagedHeaders = 0;
  let lastName: string | undefined;
  let ending: Damage | undefined;
  for (let more = true; more;) {
    const parser = new Parser(source);
    while (parser.entries.length > 0 || (await parser.advance())) {
      for (const entry of parser.entries.splice(0)) {
        const member = toMember(entry, parser);
        if (member) yield member;
        while (entry.missing > 0 && (await parser.advance())) entry.chunks.length = 0;
        if (damagedHeaders === 0) lastName = entry.header.name;
      }
    }
    parser.noteHole();
    if (parser.hole) {
      const { size, after } = parser.hole;
      const problem = `${size} bytes of zeros stand where files should follow ${after}, as after a download that never finished`;
      yield { name: '', problem };
    }
    more = parser.metBadHeader && (await skipToHeader(source));
    if (!more && parser.closed) ending = parser.hasLeftovers ? new TrailingJunk('tar') : undefined;
    else if (parser.metBadHeader) damagedHeaders++;
    else ending = source.endedEarly('tar');
  }
  if (damagedHeaders > 0) {
    const where = lastName === undefined ? 'at the start' : `after ${lastName}`;
    yield {
      name: '',
      problem: `corrupt tar header ${where}; at least ${damagedHeaders} of its files could not be read`,
    };
  }
  ending = source.failure ?? ending;
  if (ending) throw ending;
}

async function skipToHeader(source: ByteStream): Promise<boolean> {
  while ((await source.peek(BLOCK)).length === BLOCK) {
    const chunk = (await source.read())!;
    let at = 0;
    while (at + BLOCK <= chunk.length && !isTarHeader(chunk.subarray(at, at + BLOCK))) at += BLOCK;
    source.unread(chunk.subarray(at));
    if (at + BLOCK <= chunk.length) return true;
  }
  return false;
}

/** Undefined for what has no content: folders and devices. */
function toMember(entry: ParsedEntry, parser: Parser): Member | undefined {
  const { name, type, size, linkname, pax } = entry.header;
  if (type === 'symlink' || type === 'link') {
    const target = linkname ?? '';
    const fromRoot = posix.join(type === 'symlink' ? posix.dirname(name) : '', target);
    return { name, target, inside: !posix.isAbsolute(target) && fromRoot.split('/')[0] !== '..' };
  }
  if (name.endsWith('/')) return undefined;
  if ((type === null && size > 0) || pax?.['GNU.sparse.major'] || pax?.['GNU.sparse.size']) {
    return {
      name: pax?.['GNU.sparse.name'] ?? name,
      problem: 'skipped: a sparse or special tar entry; unpack it with tar',
    };
  }
  if (type !== 'file' && type !== 'contiguous-file') return undefined;
  const atHand = entry.missing === 0 && entry.chunks.length <= 1;
  return { name, size, open: () => (atHand ? (entry.chunks[0] ?? Buffer.alloc(0)) : content(entry, parser)) };
}

async function* content(entry: ParsedEntry, parser: Parser): AsyncGenerator<Buffer> {
  do yield* entry.chunks.splice(0);
  while (entry.chunks.length > 0 || (entry.missing > 0 && (await parser.advance())));
  const { size } = entry.header;
  if (entry.missing > 0) throw new Damage(`cut short after ${size - entry.missing} of its ${size} bytes`);
}
