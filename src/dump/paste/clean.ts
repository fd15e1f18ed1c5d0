import { ISO_TIME, startsRecord } from './records.ts';
import { indentOf, type Row } from './rows.ts';

// Also the visible stand-ins for ESC that `cat -v`, rsyslog and browsers leave.
const ESCAPES = /(?:\x1b|\^\[|#033|[␛\ufffd])\[[\d;?]{0,30}[A-Za-z]|\x1b\][^\x07\x1b\n]{0,300}(?:\x07|\x1b\\)|\x1b\(B/g;
const INVISIBLE = /[\0\u00ad\u200b-\u200f\u2060\ufeff]/g;
const ODD_SPACES = /[\u00a0\u2000-\u200a\u202f\u3000]/g;
const FENCE = /^\s*(?:(?:`{3,9}|~{3,9}) ?[\w-]{0,20}|<\/?(?:details|pre|code)>)$/;
const WRAPPERS = /\{(?:code|noformat|quote)(?::[^{}]{0,80})?\}/g;
const QUOTE_MARK = /^ {0,40}> ?/;
const CARRIER_TIME = String.raw`(?:\[?${ISO_TIME}\]?|\[\d{4}-\d\d-\d\d [\d:.,]{8,18}\]|\[?\d\d:\d\d:\d\d(?:\.\d{1,9})?\]?)`;
const OUTER_TIMES = new RegExp(String.raw`^(?:${CARRIER_TIME}:? {1,4}){1,5}(?=${ISO_TIME}\s)`);
const LEADING_TIME = new RegExp(`^${CARRIER_TIME}(?: |$)`);
const TIMED_LISTING = /^(?:[$+] (?:oc|kubectl) .{0,80}\b(?:get|describe) |(?:NAME|NAMESPACE|LAST SEEN) {2,}[A-Z]{3})/;

// Programs print curly quotes too, so only those that an editor must have put there are straightened.
function straightenQuotes(text: string): string {
  if (!/[‘’“”]/.test(text)) return text;
  const doubled = text.includes('"') ? text : text.replace(/[“”]/g, '"');
  const quotesValue = /^[\s-]*\w+: ‘/.test(text) || (text.endsWith('’') && !text.includes('‘'));
  return doubled.replace(quotesValue ? /[‘’]/g : /(?<=\w)’(?=\w)/g, "'");
}

function unfence(text: string): string {
  if (FENCE.test(text)) return '';
  return text
    .replace(/^ {0,20}```|```$/g, '')
    .replace(/^(\s*)`([^`]+)`$/, '$1$2')
    .trimEnd();
}

function unquote(rows: Row[]): void {
  // klog closes a multi-line value with " >", which is no quoting.
  let valueDepth: number | undefined;
  for (const row of rows) {
    let depth = 0;
    for (; depth < (valueDepth ?? 20) && QUOTE_MARK.test(row.text); depth++)
      row.text = row.text.replace(QUOTE_MARK, '');
    if (row.text.endsWith('=<')) valueDepth = depth;
    else if (QUOTE_MARK.test(row.text) || startsRecord(row.text)) valueDepth = undefined;
  }
}

function dedent(rows: Row[]): void {
  const margin = rows.reduce((least, { text }) => (text ? Math.min(least, indentOf(text)) : least), Infinity);
  if (margin > 0) for (const row of rows) row.text = row.text.slice(margin);
}

// A CI job stamps every line, those of a table too.
function dropOuterTimes(rows: Row[]): void {
  let inListing = false;
  for (const row of rows) {
    row.text = row.text.replace(OUTER_TIMES, '');
    const bare = row.text.replace(LEADING_TIME, '');
    if (bare === row.text || startsRecord(bare)) inListing = false;
    else if (TIMED_LISTING.test(bare)) inListing = true;
    if (inListing) row.text = bare;
    if (/^[$+] /.test(bare)) inListing &&= TIMED_LISTING.test(bare);
  }
}

function toRows(lines: string[]): Row[] {
  const rows: Row[] = [];
  for (const [index, whole] of lines.entries()) {
    for (const piece of whole.trimEnd().split('\r')) {
      const text = piece.trimEnd();
      if (text !== '' || rows.at(-1)?.text !== '') rows.push({ text, line: index + 1 });
    }
  }
  return rows;
}

// Done first: once the text is split into lines, a key's body could not be recognised and masked.
function dropPrivateKeys(rows: Row[]): void {
  let inKey = false;
  for (const row of rows) {
    if (inKey && /^[\w+/=]*$/.test(row.text.trim())) row.text = '';
    else inKey = row.text.endsWith('PRIVATE KEY-----') && row.text.includes('BEGIN');
  }
}

/** Splits text into rows and takes off what terminals, mail and ticket systems added. */
export function cleanRows(text: string): Row[] {
  const lines = text.replace(ESCAPES, '').replace(INVISIBLE, '').replace(ODD_SPACES, ' ').split('\n');
  const rows = toRows(lines);
  for (const row of rows) row.text = row.text.replace(WRAPPERS, '');
  dedent(rows);
  unquote(rows);
  for (const row of rows) row.text = straightenQuotes(unfence(row.text));
  dedent(rows);
  dropOuterTimes(rows);
  dropPrivateKeys(rows);
  return rows;
}
