import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { InputError, type EntryReader } from '../../archive/entry.ts';

const MARK_BYTES = 3;
export const UNMARKED_UTF16 = 'if it is UTF-16 without a byte order mark, save it as UTF-8';

/** A saved file's text: UTF-8, unless a byte order mark says UTF-16, as PowerShell and Excel write it. */
export function decodeText(bytes: Buffer): string {
  const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes);
  if (text.slice(0, 2).includes('\0')) throw new InputError(`the text starts with NUL bytes; ${UNMARKED_UTF16}`);
  return text;
}

/** The same for a streamed entry, handed on as UTF-8 without the mark. UTF-8 is passed through undecoded. */
export function asUtf8(reader: EntryReader): EntryReader {
  let head: Buffer | undefined = Buffer.alloc(0);
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  const pass = (chunk: Buffer): void =>
    reader.write(decoder ? Buffer.from(decoder.decode(chunk, { stream: true })) : chunk);
  const start = (bytes: Buffer): void => {
    head = undefined;
    const encoding = getBOMEncoding(bytes);
    if (encoding && encoding !== 'utf-8') decoder = new TextDecoder(encoding);
    pass(encoding === 'utf-8' ? bytes.subarray(MARK_BYTES) : bytes);
  };
  return {
    write(chunk) {
      if (!head) pass(chunk);
      else if (head.length === 0 && chunk.length > MARK_BYTES) start(chunk);
      else if ((head = Buffer.concat([head, chunk])).length > MARK_BYTES) start(head);
    },
    end(whole) {
      if (head?.length) start(head);
      reader.end(whole);
    },
  };
}
