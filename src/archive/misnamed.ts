import { isZeros } from './byte-stream.ts';
import { ARCHIVE_NAME, BLOCK, isBinary } from './sniff.ts';
import { isPartName } from './split.ts';

/** Why content of no known format cannot be read as a plain file, if it cannot. Text is read whatever its name. */
export function whyNotPlain(content: Buffer, path: string, isInput: boolean): string | undefined {
  const head = content.subarray(0, BLOCK);
  const namedAsArchive = ARCHIVE_NAME.test(path);
  if (isInput || namedAsArchive) {
    const reason = head.length === 0 ? 'empty' : describeWebPage(head);
    if (reason) return reason;
  }
  if (isPartName(path) && isBinary(head)) {
    return 'a later part of a split archive; give all the parts together, as files or in one folder';
  }
  if (!namedAsArchive || !isBinary(head)) return undefined;
  if (/\.zip$/i.test(path) && !isZeros(head)) {
    return 'not a zip, or its start is damaged; if it has parts (.z01), give them all together';
  }
  return isZeros(head)
    ? 'begins with zeros: an empty archive, or a download that never finished'
    : 'not a tar, zip, gzip, xz, zstd or bzip2 file, or its start is damaged';
}

/** What a failed download leaves behind in place of the file. */
function describeWebPage(head: Buffer): string | undefined {
  const text = head.toString('utf8', 0, BLOCK).trimStart();
  const advice = 'not a dump; download the file again';
  if (/^(<\?xml[^>]*>\s*)?(<!--[^]*?-->\s*)*<(!doctype html|html|head|body|script|meta)\b/i.test(text)) {
    return `an HTML page (probably a login or error page), ${advice}`;
  }
  return /^(<\?xml[^>]*>\s*)?<Error>/.test(text) ? `a storage server's XML error page, ${advice}` : undefined;
}
