// Key material, which is known by how it looks even where nothing names it.
import { MASK } from './marker.ts';

const RUN = /(\\[nrt])|[A-Za-z0-9+/]+={0,2}/g;
const LONG_RUN = /(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{40}/;
const LONG_RUNS = /(?<![A-Za-z0-9+/])[A-Za-z0-9+/]{38}[A-Za-z0-9+/]*={0,2}/g;
const ARMOUR = /(-----(?:BEGIN|END) [A-Z0-9 ]{0,30}PRIVATE KEY(?: BLOCK)?-----)/;

/** Shorter runs are request ids and checksums, unless they fill a line or stand inside a private key. */
const SHORTEST = { anywhere: 60, alone: 40, inKey: 12 };

function characterClass(code: number): number {
  if (code >= 97) return 0;
  return code >= 65 ? 1 : 2;
}

/** Base64 changes between lower case, upper case and digits at most steps; names and paths seldom do. */
function looksEncoded(run: string): boolean {
  if (!/[A-Z]/.test(run) || !/[a-z]/.test(run) || /\/[\da-f]{32}/.test(run)) return false;
  let changes = 0;
  for (let at = 1; at < run.length; at++) {
    if (characterClass(run.charCodeAt(at)) !== characterClass(run.charCodeAt(at - 1))) changes++;
  }
  return changes / run.length > (/[\d+]/.test(run) ? 0.36 : 0.45);
}

function maskRuns(text: string, isSecret: (run: string, at: number) => boolean): string {
  return text.replace(RUN, (run: string, escape: string | undefined, at: number) =>
    escape === undefined && isSecret(run, at) ? MASK : run,
  );
}

function fillsLine(text: string, start: number, end: number): boolean {
  return (
    /(^|\n)[ \t>]*$/.test(text.slice(Math.max(0, start - 80), start)) && /^ *(\r?\n|$)/.test(text.slice(end, end + 80))
  );
}

/** Encoded keys, pull secrets and kubeconfigs, and the lines of a PEM body that has lost its first and last line. */
export function maskBase64(text: string): string {
  return text.replace(LONG_RUNS, (found: string, start: number) => {
    // The "n" of an escaped line break is no part of the run.
    const escape = text[start - 1] === '\\' && /^[nrt]/.test(found) ? found.charAt(0) : '';
    const [run, at] = [found.slice(escape.length), start + escape.length];
    const isSecret =
      run.length >= SHORTEST.alone &&
      (run.length >= SHORTEST.anywhere || fillsLine(text, at, at + run.length)) &&
      (run.startsWith('LS0tLS1CRUdJTi') || looksEncoded(run));
    return isSecret ? escape + MASK : found;
  });
}

/** A body's last line can be a few characters long: it ends where the closing line, or that line's log prefix, starts. */
function endOfLastLine(body: string): number {
  const lineBreak = Math.max(body.lastIndexOf('\n'), body.lastIndexOf('\\n'));
  let end = lineBreak < 0 ? body.length : lineBreak;
  while (end > 0 && /[\s\\]/.test(body.charAt(end - 1))) end -= 1;
  return body.endsWith('\\r', end) ? end - 2 : end;
}

function maskBody(body: string, closed: boolean): string {
  const end = closed ? endOfLastLine(body) : -1;
  const hasBody = LONG_RUN.test(body);
  return maskRuns(
    body,
    (run, at) =>
      (hasBody && at + run.length === end) ||
      (run.length >= SHORTEST.alone && /[A-Z]/.test(run)) ||
      (run.length >= SHORTEST.inKey && (run.startsWith('MI') || looksEncoded(run))),
  );
}

/** Masks only the base64 of a PEM body, so that log prefixes and whatever follows a cut-off key stay readable. */
export function maskPrivateKeys(text: string): string {
  if (!text.includes('PRIVATE KEY')) return text;
  const parts = text.split(ARMOUR);
  return parts
    .map((part, index) => {
      if (index % 2 === 1) return part;
      const opened = parts[index - 1]?.startsWith('-----BEGIN') ?? false;
      const closed = parts[index + 1]?.startsWith('-----END') ?? false;
      return opened || closed ? maskBody(part, closed) : part;
    })
    .join('');
}
