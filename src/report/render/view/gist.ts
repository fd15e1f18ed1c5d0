import { clip, clipStart } from '../printable.ts';

/** In a passage that is cut at both ends, the words that it was cut around end by this share of its length. */
const FOCUS_END = 0.82;
/** The last link of an error is usually its cause, so the end gets the larger share. */
const TAIL_SHARE = 0.6;

/** A quote as one line of at most `length` characters. Digests give way first, and one that is already cut gets no gap. */
export function shortened(quote: string, length: number): string {
  const whole = quote.replace(/\s+/g, ' ').trim();
  const text = whole.length <= length ? whole : whole.replace(/(sha256:[\da-f]{12})[\da-f]{52}/g, '$1…');
  const lacksStart = whole.startsWith('…');
  const lacksEnd = whole.endsWith('…');
  // One character less than there is also drops the word that the earlier cut split.
  const within = (part: string, room: number): number => Math.min(room, part.length - 1);
  if (lacksStart && lacksEnd) {
    const head = clip(text, within(text, Math.ceil(Math.max((text.length + length) / 2, text.length * FOCUS_END))));
    return clipStart(head, within(head, length));
  }
  if (lacksStart) return clipStart(text, within(text, length));
  if (lacksEnd) return clip(text, within(text, length));
  if (text.length <= length) return text;
  const tail = clipStart(text, Math.floor(length * TAIL_SHARE));
  return `${clip(text, length - tail.length - 1).slice(0, -1)} … ${tail.slice(1)}`;
}
