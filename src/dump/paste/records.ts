import { cutAt } from './rows.ts';

export const ISO_TIME = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?`;
const KLOG = String.raw`[IWEF]\d{4} \d\d:\d\d:\d\d\.\d{3,6} `;
const JSON_RECORD = String.raw`\{"(?:level|ts|time|@?timestamp|severity|log|caller|msg)": ?`;
const LEVEL = '(?:DEBUG|INFO|WARN|WARNING|ERROR|FATAL)';
const SYSLOG_TIME = String.raw`[A-Z][a-z]{2} [ \d]?\d \d\d:\d\d:\d\d(?:\.\d{1,6})?`;

// A carrier (journal, kernel, CRI) prefixes another program's line. Within one, only the same prefix starts a record.
const CARRIERS = [
  String.raw`(?:${SYSLOG_TIME}|${ISO_TIME}) [\w.-]{1,253} [\w.@()/-]{1,80}(?:\[\d{1,9}\])?: `,
  String.raw`\[ {0,5}\d{1,7}\.\d{6}\] `,
  // Messages quote times too, so a time alone starts no record.
  String.raw`${ISO_TIME}(?=\s{1,8}(?:${KLOG}|\{"|time="|std(?:out|err) |\[?(?:${LEVEL}|info|warn|error)\b)|\|\d)`,
  String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{9}(?:Z|\+00:00) `,
  String.raw`\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?: [+-]\d{4})? (?:\[\w{1,9}\]|${LEVEL}|[IWECN] \|)`,
];
const PROGRAMS = [KLOG, JSON_RECORD, String.raw`time="\d{4}-`, String.raw`\d{4}/\d\d/\d\d \d\d:\d\d:\d\d`].join('|');
// These also occur in the middle of other formats, so they count only on a line that starts with them.
const OPENERS = [String.raw`level=[a-z]{4,7} (?:msg|ts)=`, String.raw`ts=\d{4}-`, String.raw`${LEVEL}(?:\[\d{4}\])? `];

const grammars = [...CARRIERS, PROGRAMS, ...OPENERS].map((source) => ({
  first: new RegExp(OPENERS.includes(source) ? `^${source}` : String.raw`(?<!\S)(?:${source})`),
  next: new RegExp(String.raw`(?<=[^:=] |  |\t|\})(?:${source})`, 'g'),
}));
const RECORD_START = new RegExp(
  String.raw`^(?:${[...CARRIERS, PROGRAMS, ...OPENERS].join('|')}|\[?\d{4}-\d\d-\d\d[T ]\d\d:|panic: |fatal error: )`,
);

/** Whether the text starts the way a log record does. */
export function startsRecord(text: string): boolean {
  return RECORD_START.test(text);
}

function firstRecord(text: string): { index: number; next: RegExp } | undefined {
  let best: { index: number; next: RegExp } | undefined;
  for (const { first, next } of grammars) {
    const index = text.search(first);
    if (index === 0) return { index, next };
    if (index > 0 && (!best || index < best.index)) best = { index, next };
  }
  return best;
}

/** The offset of the first log record in the text, or -1. */
export function recordOffset(text: string): number {
  return firstRecord(text)?.index ?? -1;
}

// A record quoted in another's message is part of that message. Unbalanced quotes say nothing.
function outsideQuotes(text: string, offsets: number[]): number[] {
  const kept: number[] = [];
  let quoted = false;
  let next = 0;
  for (let index = 0; index < text.length; index++) {
    for (; (offsets[next] ?? Infinity) <= index; next++) if (!quoted) kept.push(index);
    if (text[index] === '\\') index++;
    else if (text[index] === '"') quoted = !quoted;
  }
  return quoted ? offsets : kept;
}

/** Splits log records that share a line. A line with one record comes back as it is. */
export function splitRecords(text: string): string[] {
  const first = firstRecord(text);
  if (!first) return [text];
  const later = [...text.matchAll(first.next)].map((match) => match.index).filter((index) => index > first.index);
  const starts = later.length > 0 ? outsideQuotes(text, later) : later;
  return starts.length > 0 ? cutAt(text, [first.index, ...starts]) : [text];
}
