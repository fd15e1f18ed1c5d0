import { readTable } from './tables.ts';

export type ClassName =
  'crash' | 'refusal' | 'unresolved' | 'reason' | 'absence' | 'statement' | 'unreachable' | 'failure' | 'wait';
export type SignName =
  'tolerated' | 'success' | 'done' | 'start' | 'death' | 'trace' | 'why' | 'installer' | 'gathering';

interface Entry {
  weight?: number;
  network?: boolean;
  phrases?: string[];
  codes?: string[];
  unless?: string[];
}

export interface Phrases {
  occursIn(text: string): boolean;
  removeFrom(text: string): string;
}

export interface ErrorClass extends Phrases {
  name: ClassName;
  /** How much such an error says about why. */
  weight: number;
  /** It may only mean that something else is down. */
  network: boolean;
}

/** Anchored, so that it gives up at the first character. */
const NEVER = '^(?!)';

function compile({ phrases = [NEVER], codes = [NEVER], unless = [NEVER] }: Entry): Phrases {
  const anyCase = new RegExp(phrases.join('|'), 'i');
  const everywhere = new RegExp(anyCase, 'gi');
  const exact = new RegExp(codes.join('|'));
  const exception = new RegExp(unless.join('|'), 'i');
  return {
    occursIn: (text) => (anyCase.test(text) || exact.test(text)) && !exception.test(text),
    removeFrom: (text) => text.replace(everywhere, ''),
  };
}

function table<Name extends string, Value>(
  path: string,
  make: (entry: Entry, name: Name) => Value,
): Record<Name, Value> {
  const entries = Object.entries(readTable<Record<string, Entry>>(path));
  return Object.fromEntries(entries.map(([name, entry]) => [name, make(entry, name as Name)])) as Record<Name, Value>;
}

export const CLASSES = table<ClassName, ErrorClass>('classes/errors.yaml', (entry, name) => ({
  ...compile(entry),
  name,
  weight: entry.weight ?? 0,
  network: entry.network ?? false,
}));

export const SIGNS = table<SignName, Phrases>('classes/signs.yaml', compile);

/** By a warning's reason, the reasons of the later events that end it. */
export const ENDED_BY = new Map(Object.entries(readTable<Record<string, string[]>>('classes/events.yaml')));
