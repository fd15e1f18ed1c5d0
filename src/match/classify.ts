// Puts a message into one of the classes of signatures/classes, by its wording alone.
import weakMemoize from '@emotion/weak-memoize';
import { memoize } from 'es-toolkit';
import type { DumpRecord } from '../dump/model.ts';
import { CLASSES, SIGNS, type ErrorClass, type SignName } from '../signature/classes.ts';
import { endOf, errorOf, hasErrorField, lastLinks, LONGEST_WEIGHED, plainTemplateOf } from './error-chain.ts';

/** In words. */
const SHORTEST_REASON = 3;
const SHORTEST_STATEMENT = 6;
/** In characters: the end of a chain, where a lost connection overrules whatever wraps it. */
const END_LENGTH = 40;
const RELAYED_LENGTH = 80;
const MOST_LINES = 40;
const MOST_REMEMBERED = 5000;

const { crash, refusal, unresolved, reason, absence, statement, unreachable, failure, wait } = CLASSES;
const remembered = memoize(classOfText);

export function classify(message: string): ErrorClass {
  if (remembered.cache.size > MOST_REMEMBERED) remembered.cache.clear();
  return remembered(message);
}

function classOfText(message: string): ErrorClass {
  const error = errorOf(message);
  const said = ownWordsOf(error);
  const end = ownWordsOf(lastLinks(error, END_LENGTH));
  if (unresolved.occursIn(lastLinks(error, END_LENGTH))) return unresolved;
  if (unreachable.occursIn(end) && !refusal.occursIn(end)) return unreachable;
  const worded = [crash, refusal, unresolved, absence, unreachable].find((one) => one.occursIn(said));
  if (worded) return worded;
  const fails = failure.occursIn(said);
  const isField = hasErrorField(message);
  if ((isField || (fails && error.includes(': '))) && isReason(lastTellingLink(error), error)) return reason;
  return fails ? failure : wait;
}

// Names, flags and addresses are not wording: a pod may well be called "quota-controller". An exception's package is neither.
function ownWordsOf(text: string): string {
  return wait
    .removeFrom(text)
    .replace(
      /\S*[/@]\S*|(?<!\S)--\w[\w-]*|\b\w+(?:[-.]\w+){2,}/g,
      (name) => /^(?:input\/output|i\/o)$|\w*Exception$/i.exec(name)?.[0] ?? '_',
    );
}

// A chain can end in a value, such as a list or an address, after the link that says why.
function lastTellingLink(error: string): string {
  const final = lastLinks(error, 0);
  if (wordsIn(final) >= SHORTEST_REASON || wait.occursIn(final)) return final;
  const before = error.replace(/\s+/g, ' ').slice(0, -`: ${final}`.length);
  return `${lastLinks(before, 0)}: ${final}`;
}

function isReason(link: string, error: string): boolean {
  const isOwn = wait.removeFrom(error).replace(/\s+/g, ' ').endsWith(link);
  return isOwn && (!failure.occursIn(link) || SIGNS.why.occursIn(link)) && wordsIn(link) >= SHORTEST_REASON;
}

// The parts of a name or a path are no words.
function wordsIn(text: string): number {
  return text.match(/(?<![-./\w])[a-z']{2,}\b(?![-./_]\w)/gi)?.length ?? 0;
}

/** The line of a record that says most; in a tie, the last. A quote or a colon carries a line over to the next. */
export const tellingLine = weakMemoize(({ message }: DumpRecord): string => {
  if (!message.includes('\n')) return message;
  const lines = message.split(/(?<![:'])\n(?!: )/).filter((line) => line.trim() !== '' && !/^\s+at /.test(line));
  const weightOf = (line: string): number => classify(line).weight;
  return (
    lines.find((line) => line.startsWith('panic: ')) ??
    lines.slice(-MOST_LINES).reduce((best, line) => (weightOf(line) >= weightOf(best) ? line : best), lines[0] ?? '')
  );
});

/** The same for an error and its relays. */
export const endOfRecord = weakMemoize((record: DumpRecord) => endOf(tellingLine(record)));

/** Each relay wraps an error in words of its own, so one text holds the end of the other. */
export function isRelay(a: DumpRecord, b: DumpRecord): boolean {
  const holdsEnd = (one: DumpRecord, of: DumpRecord): boolean => {
    // A relay may also cut a long error short, or add to it.
    const end = endOfRecord(of).slice(0, RELAYED_LENGTH);
    return end.includes(' ') && plainTemplateOf(tellingLine(one)).includes(end);
  };
  return holdsEnd(a, b) || holdsEnd(b, a);
}

export function shows(sign: SignName, { message }: DumpRecord): boolean {
  return SIGNS[sign].occursIn(message.slice(0, LONGEST_WEIGHED));
}

/** Whether its writer calls it an error, whatever its words. */
function isMarkedAsError({ source, level, type }: DumpRecord): boolean {
  if (source === 'condition') return !/Progressing|Updating/.test(type);
  return level === 'error' || level === 'fatal' || (source === 'event' && level === 'warning');
}

/** A record's class: that of its words, unless its level says more. */
export const classOf = weakMemoize((record: DumpRecord): ErrorClass => {
  const said = tellingLine(record);
  const worded = classify(said);
  if (worded.weight < refusal.weight && shows('success', record)) return wait;
  if (worded.weight > failure.weight || wait.occursIn(said)) return worded;
  // A chain that ends in one more "failed to" never got to its reason.
  if (/: failed to [^:]*$/.test(said)) return worded;
  if (record.level === 'fatal' && worded === failure) return reason;
  return isMarkedAsError(record) && wordsIn(errorOf(said)) >= SHORTEST_STATEMENT ? statement : worded;
});
