import { errorOf, hasErrorField, lastLinks } from './chain.ts';
import { isAbsence, isFailure, isRefusal, isRelayed, isUnreachable, statesWhy, withoutRelays } from './phrases.ts';

/**
 * How much a message says about why. A refusal or a crash outranks an absence or a wait. A `statement` is a sentence of
 * no known sort that its writer marks as an error; a `reason` is one that ends a chain of wrapped errors.
 */
export const Strength = {
  wait: 0,
  failure: 1,
  unreachable: 2,
  statement: 2.5,
  absence: 3,
  reason: 4,
  refusal: 5,
} as const;

/** In words. */
const SHORTEST_REASON = 3;
const SHORTEST_SENTENCE = 6;
/** In characters: the end of a chain, where a lost connection overrules whatever wraps it. */
const END_LENGTH = 40;
const MOST_REMEMBERED = 5000;

const strengths = new Map<string, number>();

export function strengthOf(message: string): number {
  let strength = strengths.get(message);
  if (strength === undefined) {
    if (strengths.size > MOST_REMEMBERED) strengths.clear();
    strengths.set(message, (strength = weigh(message)));
  }
  return strength;
}

function weigh(message: string): number {
  const error = errorOf(message);
  const said = ownWordsOf(error);
  const end = ownWordsOf(lastLinks(error, END_LENGTH));
  if (isUnreachable(end) && !isRefusal(end)) return Strength.unreachable;
  if (isRefusal(said)) return Strength.refusal;
  if (isAbsence(said)) return Strength.absence;
  if (isUnreachable(said)) return Strength.unreachable;
  if (!isFailure(said) && error === message.trim()) return Strength.wait;
  const last = lastTellingLink(error);
  const isWrapped = last !== error || hasErrorField(message);
  if (isWrapped && isReason(last, error)) return Strength.reason;
  return isFailure(said) ? Strength.failure : Strength.wait;
}

// Names and addresses are not wording: a pod may well be called "quota-controller".
function ownWordsOf(text: string): string {
  return withoutRelays(text).replace(/\S*[/@]\S*|\b\w+(?:[-.]\w+){2,}/g, (name) =>
    /^(?:input\/output|i\/o)$/i.test(name) ? name : '_',
  );
}

// A chain can end in a value, such as a list or an address, after the link that says why.
function lastTellingLink(error: string): string {
  const final = lastLinks(error, 0);
  if (wordsIn(final) >= SHORTEST_REASON || isRelayed(final)) return final;
  const before = error.replace(/\s+/g, ' ').slice(0, -`: ${final}`.length);
  return `${lastLinks(before, 0)}: ${final}`;
}

function isReason(link: string, error: string): boolean {
  const isOwn = withoutRelays(error).replace(/\s+/g, ' ').endsWith(link);
  return isOwn && (!isFailure(link) || statesWhy(link)) && wordsIn(link) >= SHORTEST_REASON;
}

function wordsIn(text: string): number {
  return text.match(/\b[a-z]{2,}\b/gi)?.length ?? 0;
}

/** Enough words to say something, and no stock phrase among them. */
export function isSentence(message: string): boolean {
  return (
    !isRelayed(message) &&
    (errorOf(message).match(/(?<!\S)[a-z']{2,}\b(?![-./_]\w)/gi)?.length ?? 0) >= SHORTEST_SENTENCE
  );
}

/** A name that does not resolve is a refusal to whoever asked, but may only mean that its owner is down. */
export function isNetworkError(message: string): boolean {
  return strengthOf(message) === Strength.unreachable || message.includes('no such host');
}
