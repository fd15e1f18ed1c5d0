import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

export type Compression = 'gzip' | 'xz' | 'zstd' | 'bzip2';
export type Format = Compression | 'tar' | 'zip' | '7z' | 'RAR' | 'LZ4' | 'compress (.Z)' | 'OpenSSL-encrypted';

/** A tar header, and so also enough bytes to tell every format. */
export const BLOCK = 512;

const MAGIC: [Format, RegExp][] = [
  ['gzip', /^\x1f\x8b\x08/],
  ['xz', /^\xfd7zXZ\0/],
  ['zstd', /^(\x28\xb5\x2f\xfd|[\x50-\x5f]\x2a\x4d\x18)/],
  ['bzip2', /^BZh[1-9](1AY&SY|\x17rE8P\x90)/],
  ['zip', /^PK(\x03\x04|\x05\x06|\x07\x08PK)/],
  ['7z', /^7z\xbc\xaf\x27\x1c/],
  ['RAR', /^Rar!\x1a\x07/],
  ['LZ4', /^\x04\x22\x4d\x18/],
  ['compress (.Z)', /^\x1f\x9d/],
  ['OpenSSL-encrypted', /^Salted__/],
];

/** The packing that these first bytes begin, or undefined for a plain file. */
export function sniff(head: Buffer): Format | undefined {
  // First, because a tar begins with a file name, which can be anything.
  if (isTarHeader(head)) return 'tar';
  const start = head.toString('latin1', 0, 10);
  for (const [format, magic] of MAGIC) if (magic.test(start)) return format;
  // A tar whose first header is damaged or cut.
  return head[257] === 0x75 && /^ustar(\x0000| {2}\0)/.test(head.toString('latin1', 257, 265)) ? 'tar' : undefined;
}

/** By checksum, since the oldest tars have no magic. */
export function isTarHeader(block: Buffer): boolean {
  if (block.length < BLOCK || (block[154] !== 0 && block[155] !== 0)) return false;
  let sum = 8 * 0x20;
  for (let at = 0; at < BLOCK; at++) if (at < 148 || at >= 156) sum += block[at]!;
  return sum === parseInt(block.toString('latin1', 148, 156), 8);
}

/** Has control characters that text has no use for. UTF-16 text, told by its byte order mark, is full of NULs. */
export function isBinary(head: Buffer): boolean {
  return (
    /[\0-\x06\x0e-\x1a\x1c-\x1f]/.test(head.toString('latin1', 0, BLOCK)) && !getBOMEncoding(head)?.startsWith('utf-16')
  );
}

export const ARCHIVE_EXTENSION = String.raw`\.(?:tar(?:\.(?:gz|xz|zst|bz2))?|t[gx]z|tzst|tbz2?|zip)`;
export const ARCHIVE_NAME = new RegExp(`${ARCHIVE_EXTENSION}$`, 'i');
