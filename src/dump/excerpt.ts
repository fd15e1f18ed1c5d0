import { maskCredentials } from '../mask/credentials.ts';
import { maskLines } from '../mask/lines.ts';
import { withoutPrefix } from '../mask/prefix.ts';
import { maskRandomValues } from '../mask/random.ts';
import type { ContextLine } from './model.ts';
import { secretsNear } from './neighbours.ts';

export const CONTEXT_LINES = 2;
export const CONTEXT_WIDTH = 240;
/** Lines before the context that are masked with it, since they may name a credential that it starts with. */
const MARGIN = 8;

let last = { text: '', masked: '' };

// A record's text is cut to several lengths in a row.
function maskedOf(text: string): string {
  if (text !== last.text) last = { text, masked: maskCredentials(text).trim() };
  return last.masked;
}

/** Masks the whole text, then cuts it to `length` around `focus`, which is a part of it. */
export function excerpt(text: string, length: number, focus = ''): string {
  const masked = maskedOf(text);
  if (masked.length <= length) return masked;
  const room = length - 2;
  const wanted = maskCredentials(focus).trim();
  // A wrapped error names its cause last, so the end of a long focus is what must stay.
  const tail = wanted.slice(-Math.min(wanted.length, 60));
  const found = wanted ? Math.max(masked.indexOf(wanted), -1) : 0;
  const focusEnd = found >= 0 ? found + wanted.length : Math.max(0, masked.indexOf(tail)) + tail.length;
  const after = Math.floor(Math.max(room / 5, (room - wanted.length) / 2));
  const start = Math.max(0, Math.min(focusEnd + after, masked.length) - room);
  const end = start + room;
  return `${start > 0 ? '…' : ''}${masked.slice(start, end).toWellFormed()}${end < masked.length ? '…' : ''}`;
}

/** Cuts between words, so that no part of a credential outlives the pattern that would mask it. */
export function cutBetweenWords(line: string): string {
  return line.length <= CONTEXT_WIDTH ? line : `${line.slice(0, line.lastIndexOf(' ', CONTEXT_WIDTH) + 1)}…`;
}

/** The lines around `line`, out of `lines`, whose first is numbered `first`. */
export function linesAround(lines: readonly string[], first: number, line: number): ContextLine[] {
  const from = Math.max(0, line - first - CONTEXT_LINES);
  const margin = Math.min(from, MARGIN);
  const isSecret = secretsNear(lines, line - first);
  return maskLines(lines.slice(from - margin, line - first + CONTEXT_LINES + 1))
    .slice(margin)
    .map((text, index) => ({ line: first + from + index, text }))
    .filter(({ text }, index) => text.trim() !== '' && !isSecret(from + index));
}

/** Masks context as one text, since a key or a variable's value can span lines, and with it all that looks random. */
export function maskContext(lines: readonly ContextLine[]): ContextLine[] {
  // The name of a variable that the context starts within is out of sight.
  const context =
    lines.length > CONTEXT_LINES && /^\s*"?value"?:/.test(withoutPrefix(lines[0]!.text)) ? lines.slice(1) : lines;
  const masked = maskLines(context.map(({ text }) => text));
  return context.map(({ line }, index) => ({
    line,
    text: maskRandomValues(cutBetweenWords((masked[index] ?? '').trimEnd())),
  }));
}
