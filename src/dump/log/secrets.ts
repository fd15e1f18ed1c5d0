// Takes a quoted Secret's data out of a log before any line is cut, tallied or parted from the one that names its kind.
import { textBehindPrefixes } from '../../mask/prefix.ts';
import { maskSecretData, SECRET_KIND } from '../../mask/secret-data.ts';
import { NEWLINE } from './block-splitter.ts';

/** Each is sought from its rarest letter on, which is several times as fast. */
const MARKS = [
  ['', 'kind'],
  ['', 'Kind'],
  ['', 'Secret{'],
  ['string', 'Data'],
] as const;
const NAMES_SECRET = new RegExp(`^(?:${SECRET_KIND.source}|stringData)`);
const STARTS_FIELD = /(?:^|\s)["']?$/;
/** Lines on each side: of an object that is printed over lines, and of an error that quotes a patch. */
const REACH = { printed: 200, quoted: 3 };

function linesAway(bytes: Buffer, from: number, count: number): [start: number, end: number] {
  let [start, end] = [from, from];
  for (let left = count; left >= 0 && start > 0; left--) start = bytes.lastIndexOf(NEWLINE, start - 1);
  for (let left = count; left >= 0 && end >= 0; left--) end = bytes.indexOf(NEWLINE, end + 1);
  return [start <= 0 ? 0 : start + 1, end < 0 ? bytes.length : end];
}

function stretchesIn(bytes: Buffer): [start: number, end: number][] {
  const found = MARKS.flatMap(([stem, mark]) => {
    const stretches: [number, number][] = [];
    for (let next = bytes.indexOf(mark, stem.length); next >= 0; next = bytes.indexOf(mark, next + 1)) {
      const at = next - stem.length;
      if (!NAMES_SECRET.test(bytes.toString('latin1', at, at + 60))) continue;
      const isPrinted = STARTS_FIELD.test(bytes.toString('latin1', Math.max(0, at - 2), at)) && bytes[at + 4] !== 0x3d;
      stretches.push(linesAway(bytes, at, isPrinted || mark.endsWith('{') ? REACH.printed : REACH.quoted));
      next = bytes.indexOf(NEWLINE, next);
      if (next < 0) break;
    }
    return stretches;
  });
  const merged: [number, number][] = [];
  for (const [start, end] of found.sort(([a], [b]) => a - b)) {
    const last = merged.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else merged.push([start, end]);
  }
  return merged;
}

/** The same lines. They are copied only if one of them changes. */
export function withoutSecretData(bytes: Buffer): Buffer {
  const pieces: Buffer[] = [];
  let copied = 0;
  for (const [start, end] of stretchesIn(bytes)) {
    const text = bytes.toString('latin1', start, end);
    const masked = textBehindPrefixes(text, maskSecretData);
    if (masked === text) continue;
    pieces.push(bytes.subarray(copied, start), Buffer.from(masked, 'latin1'));
    copied = end;
  }
  return pieces.length === 0 ? bytes : Buffer.concat([...pieces, bytes.subarray(copied)]);
}
