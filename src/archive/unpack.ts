import { type Chunks, ByteStream } from './byte-stream.ts';
import { Damage, TrailingJunk } from './damage.ts';
import { decompress, isCompression } from './decompress.ts';
import type { EntryReader, EntrySink } from './entry.ts';
import type { FileMember, LinkMember, Member } from './member.ts';
import { whyNotPlain } from './misnamed.ts';
import type { ReadMonitor } from './read-monitor.ts';
import { ARCHIVE_NAME, BLOCK, type Compression, sniff } from './sniff.ts';

/** Where a file or container stands in the input. */
export interface Place {
  path: string;
  /** Put before the names of its members. */
  prefix: string;
  /** Layers of packing around it. */
  depth: number;
  /** Whether the user named it, as opposed to its lying in an archive or folder. */
  isInput: boolean;
}

const MACOS_METADATA = /(^|\/)(\._[^/]*$|__MACOSX\/)/;

/** Peels the packing off files, layer by layer, and hands what is left to the sink. */
export class Unpacker {
  readonly #sink: EntrySink;
  readonly #monitor: ReadMonitor;

  constructor(sink: EntrySink, monitor: ReadMonitor) {
    this.#sink = sink;
    this.#monitor = monitor;
  }

  async readMembers(members: Iterable<Member> | AsyncIterable<Member>, container: Place): Promise<void> {
    let firstEscape: LinkMember | undefined;
    let escapes = 0;
    try {
      for await (const member of members) {
        const name = member.name.replace(/^(\.\/)+/, '');
        const path = name === '' ? container.path : container.prefix + name;
        if (MACOS_METADATA.test(name)) continue;
        if (!this.#monitor.admitMember(path)) break;
        if ('problem' in member) this.#monitor.report(path, member.problem);
        else if ('target' in member) {
          if (!member.inside && escapes++ === 0) firstEscape = { ...member, name: path };
        } else if (this.#sink.wants(path)) {
          const reading = this.readFile(member, { path, prefix: `${path}!/`, depth: container.depth, isInput: false });
          if (reading) await reading;
        } else this.#skip(path, member.size);
        if (this.#monitor.stopped) break;
      }
    } catch (error) {
      if (!(error instanceof Damage)) throw error;
      this.#monitor.report(container.path, error.message);
    }
    // One problem for them all, since a copy of a host's files can have hundreds.
    if (firstEscape) {
      const others = escapes > 1 ? `, nor were ${escapes - 1} more such links` : '';
      this.#monitor.report(
        firstEscape.name,
        `a link out of the input, to ${firstEscape.target}, was not followed${others}`,
      );
    }
  }

  /** A plain file that is already in memory, the common case, is delivered at once and needs no promise. */
  readFile(member: FileMember, place: Place): Promise<void> | undefined {
    const content = member.open();
    if (!Buffer.isBuffer(content) || place.isInput || sniff(content) || whyNotPlain(content, place.path, false)) {
      return this.#readStream(content, place);
    }
    this.#monitor.files++;
    const reader = this.#sink.open({ path: place.path });
    reader.end(this.#write(reader, place.path, content));
    return undefined;
  }

  async #readStream(content: Buffer | Chunks, place: Place): Promise<void> {
    const source = new ByteStream(content);
    try {
      const head = await source.peek(BLOCK);
      const format = sniff(head);
      if (!format) return await this.#readPlain(source, head, place);
      const inner = { ...place, depth: place.depth + 1 };
      if (!this.#monitor.admitDepth(place.path, inner.depth)) return;
      if (isCompression(format)) await this.#readStream(this.#inflated(format, source, place.path), inner);
      else if (format === 'tar') await this.readMembers((await import('./tar.ts')).tarMembers(source), inner);
      else if (format === 'zip') await this.readMembers((await import('./zip.ts')).zipMembers(source), inner);
      else this.#monitor.report(place.path, `${format} data, which cannot be read; unpack it and analyze the result`);
    } finally {
      await source.close();
    }
  }

  async *#inflated(format: Compression, source: ByteStream, path: string): Chunks {
    for await (const chunk of decompress(format, source)) {
      if (!this.#monitor.admitDecompressed(path, chunk.length)) throw new Damage('over the size limit');
      yield chunk;
    }
  }

  async #readPlain(source: ByteStream, head: Buffer, place: Place): Promise<void> {
    const { path } = place;
    const tooShortToTell = head.length === 0 || (head.length < BLOCK && ARCHIVE_NAME.test(path));
    const refusal = (tooShortToTell ? source.failure?.message : undefined) ?? whyNotPlain(head, path, place.isInput);
    if (refusal) return this.#monitor.report(path, refusal);
    // The sink is asked about an input's name only once it is known to be a plain file, not an archive.
    if (place.isInput && !this.#sink.wants(path, true)) return this.#skip(path, 0);

    this.#monitor.files++;
    const reader = this.#sink.open({ path, isInput: place.isInput });
    let whole = true;
    for (let chunk; whole && (chunk = await source.read());) whole = this.#write(reader, path, chunk);
    reader.end(whole && (!source.failure || source.failure instanceof TrailingJunk));
    if (source.failure) this.#monitor.report(path, source.failure.message);
  }

  /** False when the size limit cut the chunk. */
  #write(reader: EntryReader, path: string, chunk: Buffer): boolean {
    const admitted = this.#monitor.admitBytes(path, chunk.length);
    if (admitted > 0) reader.write(admitted === chunk.length ? chunk : chunk.subarray(0, admitted));
    return admitted === chunk.length;
  }

  #skip(path: string, size: number): void {
    this.#monitor.files++;
    this.#monitor.admitBytes(path, size);
  }
}
