import { clip, clipStart } from '../printable.ts';

/** In an excerpt that is cut at both ends, the matched words end within this share of its length. */
const FOCUS_END = 0.82;
/** The last link of an error is usually its cause, so the end gets the larger share. */
const TAIL_SHARE = 0.6;

export const withShortDigests = (text: string): string => text.replace(/(sha256:[\da-f]{12})[\da-f]{52}/g, '$1…');

/** Keeps both ends of a text. In a chain of wrapped errors it cuts at ": ", if that leaves enough of each end. */
function withGap(text: string, length: number): string {
  const end = clipStart(text, Math.floor(length * TAIL_SHARE)).slice(1);
  const firstLink = end.indexOf(': ');
  const tail = firstLink >= 0 && firstLink < end.length / 3 ? end.slice(firstLink + 2) : end;
  const start = clip(text, length - tail.length - 2).slice(0, -1);
  const lastLink = start.lastIndexOf(': ');
  return `${lastLink > start.length / 2 ? start.slice(0, lastLink + 1) : start} … ${tail}`;
}

/** Fits a quote into `length` characters. Digests are shortened first; a quote already cut is not cut in the middle. */
export function shortened(quote: string, length: number): string {
  const whole = quote.replace(/\s+/g, ' ').trim();
  const text = whole.length <= length ? whole : withShortDigests(whole);
  const lacksStart = whole.startsWith('…');
  const lacksEnd = whole.endsWith('…');
  // Always cuts at least one character, which drops the partial word that the earlier cut left.
  const within = (part: string, room: number): number => Math.min(room, part.length - 1);
  if (lacksStart && lacksEnd) {
    const head = clip(text, within(text, Math.ceil(Math.max((text.length + length) / 2, text.length * FOCUS_END))));
    return clipStart(head, within(head, length));
  }
  if (lacksStart) return clipStart(text, within(text, length));
  if (lacksEnd) return clip(text, within(text, length));
  if (text.length <= length) return text;
  // Sentences, unlike a chain of errors, say the main thing first.
  if (!text.includes(': ') && /\. [A-Z]/.test(text))
    return clip(text, length).replace(/(?<=^.{40,}\.) [A-Z][^.]*…$/, '');
  return withGap(text, length);
}
