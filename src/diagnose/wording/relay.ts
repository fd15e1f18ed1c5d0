import type { DumpRecord } from '../../dump/model.ts';
import { templateOf } from '../../dump/template.ts';
import { memoize } from '../../match/memoize.ts';
import { RELAY_LENGTH } from '../thresholds.ts';
import { errorOf, lastLinks } from './chain.ts';

const END_LENGTH = 100;

/** A record's error, without what a relay changes: quoting, spacing, ids and numbers. */
export interface Core {
  text: string;
  /** The part that a relay keeps; undefined where that is too short to know it by. */
  end: string | undefined;
}

export function templateOfRecord(record: DumpRecord): string {
  return (record.template ??= templateOf(record.message));
}

export const coreOf = memoize(({ message }: DumpRecord): Core => {
  const unquoted = errorOf(message).replace(/["'\\]/g, '');
  const text = templateOf(unquoted.replace(/\s+/g, ' ')).replace(/[.\s\]]+$/, '');
  const links = lastLinks(text, END_LENGTH);
  const end = (links.length >= RELAY_LENGTH ? links : text).slice(-END_LENGTH);
  return { text, end: end.length >= RELAY_LENGTH ? end : undefined };
});

function holdsEnd({ text }: Core, { end }: Core): boolean {
  return end !== undefined && text.includes(end);
}

/** Each relay wraps an error in words of its own, so one text holds the end of the other. */
export function isSameError(a: Core, b: Core): boolean {
  return a.text === b.text || holdsEnd(a, b) || holdsEnd(b, a);
}

export function isRelay(a: DumpRecord, b: DumpRecord): boolean {
  return isSameError(coreOf(a), coreOf(b));
}
