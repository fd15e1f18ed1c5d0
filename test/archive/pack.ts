import { spawnSync } from 'node:child_process';
import { crc32, deflateRawSync, gzipSync } from 'node:zlib';

export interface PackedFile {
  path: string;
  content: string | Buffer;
}

export interface TarFile extends PackedFile {
  /** The header's type flag: '1' is a hard link, '2' a symbolic link, '5' a folder. */
  type?: string;
  linkTo?: string;
}

const BLOCK = 512;

function tarEntry({ path, content, type = '0', linkTo = '' }: TarFile): Buffer {
  const bytes = Buffer.from(content);
  const header = Buffer.alloc(BLOCK);
  header.write(path, 0, 100);
  header.write('0000644\x000000000\x000000000', 100);
  header.write(`${bytes.length.toString(8).padStart(11, '0')}\x0000000000000\x00        ${type}${linkTo}`, 124);
  header.write('ustar  ', 257);
  const checksum = header.reduce((sum, byte) => sum + byte, 0);
  header.write(`${checksum.toString(8).padStart(6, '0')}\0`, 148);
  const longName = Buffer.byteLength(path) > 100 ? [tarEntry({ path: '././@LongLink', content: path, type: 'L' })] : [];
  return Buffer.concat([...longName, header, bytes, Buffer.alloc(-bytes.length & (BLOCK - 1))]);
}

export const packTar = (files: TarFile[]): Buffer => Buffer.concat([...files.map(tarEntry), Buffer.alloc(2 * BLOCK)]);

export const packTarGz = (files: TarFile[]): Buffer => gzipSync(packTar(files));

/** Little-endian fields, each given as [bytes, value]. */
function record(...fields: [number, number][]): Buffer {
  return Buffer.concat(
    fields.map(([size, value]) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    }),
  );
}

/** `piped` puts each entry's sizes after its data, as a writer that cannot seek does. */
export function packZip(files: PackedFile[], { stored = false, piped = false } = {}): Buffer {
  const entries: Buffer[] = [];
  const index: Buffer[] = [];
  let offset = 0;
  for (const { path, content } of files) {
    const name = Buffer.from(path);
    const bytes = Buffer.from(content);
    const data = stored ? bytes : deflateRawSync(bytes);
    const kind = record([2, 20], [2, piped ? 0x808 : 0x800], [2, stored ? 0 : 8], [2, 0], [2, 0x21]);
    const sizes = record([4, crc32(bytes)], [4, data.length], [4, bytes.length]);
    const lengths = record([2, name.length], [2, 0]);
    const descriptor = piped ? [record([4, 0x08074b50]), sizes] : [];
    const header = [record([4, 0x04034b50]), kind, piped ? Buffer.alloc(12) : sizes, lengths, name];
    const entry = Buffer.concat([...header, data, ...descriptor]);
    index.push(record([4, 0x02014b50], [2, 20]), kind, sizes, lengths, record([6, 0], [4, 0], [4, offset]), name);
    entries.push(entry);
    offset += entry.length;
  }
  const listing = Buffer.concat(index);
  const count: [number, number] = [2, files.length];
  const end = record([4, 0x06054b50], [4, 0], count, count, [4, listing.length], [4, offset], [2, 0]);
  return Buffer.concat([...entries, listing, end]);
}

/** Undefined where the program is not installed. */
function packTarWith(program: 'xz' | 'zstd' | 'bzip2', files: TarFile[]): Buffer | undefined {
  const { status, stdout } = spawnSync(program, ['-c'], { input: packTar(files), maxBuffer: Infinity });
  return status === 0 ? stdout : undefined;
}

/** The same files in every container that can be made here, by file name. */
export function packEveryWay(files: PackedFile[]): Map<string, Buffer> {
  const packed: [string, Buffer | undefined][] = [
    ['dump.tar', packTar(files)],
    ['dump.tar.gz', packTarGz(files)],
    ['dump.zip', packZip(files)],
    ['dump.tar.xz', packTarWith('xz', files)],
    ['dump.tar.zst', packTarWith('zstd', files)],
    ['dump.tar.bz2', packTarWith('bzip2', files)],
  ];
  return new Map(packed.filter((pair): pair is [string, Buffer] => pair[1] !== undefined));
}
