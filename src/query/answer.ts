import { InputError } from '../archive/entry.ts';
import type { ReadOptions } from '../archive/read.ts';
import { compareText } from '../collections.ts';

const NAMES_LISTED = 12;

export interface QueryOptions extends ReadOptions {
  /** A cluster's name in the report. */
  cluster?: string;
  namespace?: string;
  /** Replaces names and addresses in text that is already masked. */
  anonymize: (text: string) => string;
  /** Takes a remark that is no part of the answer, such as which container was chosen. */
  note: (text: string) => void;
}

/** Masked text in pieces, each of whole lines. */
export type Answer = Iterable<string>;

export function distinctNames(names: Iterable<string | undefined>): string[] {
  return [...new Set(names)].filter((name): name is string => Boolean(name)).sort(compareText);
}

export function listed(names: readonly string[]): string {
  const rest = names.length > NAMES_LISTED ? ` and ${names.length - NAMES_LISTED} more` : '';
  return names.slice(0, NAMES_LISTED).join(', ') + rest;
}

function commonStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** Says what the dump lacks, and what it has instead: the names most like the one asked for come first. */
export function missing(what: string, asked: string, others: Iterable<string | undefined>): InputError {
  const likeness = (name: string): number => (name.includes(asked) ? asked.length : 0) + commonStart(name, asked);
  const names = distinctNames(others).sort((a, b) => likeness(b) - likeness(a));
  return new InputError(`the dump has no ${what}${names.length > 0 ? `; it has ${listed(names)}` : ''}`);
}
