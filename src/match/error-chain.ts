// Finds the error in a message, and the links of a wrapped one.
import { templateOf } from '../dump/template.ts';

// Structured lines end in fields that only say where, so the last link is sought before them.
const TRAILING_FIELDS = /(?:\s+"?(?!message|detail)[a-z][\w.-]*"?=(?:"[^"]{0,120}"|[^\s"]{0,120})){1,12}\s*$/;
const ERROR_FIELD = /\b(?:err|error)(?:\.detail)?(?:"?=|": )"(.+)/s;
const LINK_END = /: (?![^({[]{0,80}[)}\]])/;
/** Of a longer message, only a part is read. */
export const LONGEST_WEIGHED = 1200;
/** A shorter end is too common to know an error by. */
const SHORTEST_END = 30;

/** The error that a message carries, without the fields around it. */
export function errorOf(message: string): string {
  const text =
    message.length > LONGEST_WEIGHED
      ? `${message.slice(0, LONGEST_WEIGHED / 2)} ${message.slice(-LONGEST_WEIGHED / 2)}`
      : message;
  const field = ERROR_FIELD.exec(text)?.[1];
  if (field) return field.replace(/"(?:\s+"?[\w.-]+"?=[^]*|, ?"[\w.-]+":[^]*|\}?\s*)$/, '');
  const bare = text.replace(TRAILING_FIELDS, '').trim();
  return /^"[^]*"$/.test(bare) ? bare.slice(1, -1) : bare || text;
}

/** A wrapped error's last links, as many as fit. The last one is usually the cause. */
export function lastLinks(error: string, length: number): string {
  const links = error.replace(/\s+/g, ' ').split(LINK_END);
  let tail = links.pop() ?? '';
  for (let link = links.pop(); link !== undefined && link.length + tail.length + 2 <= length; link = links.pop())
    tail = `${link}: ${tail}`;
  return tail;
}

export function hasErrorField(message: string): boolean {
  return ERROR_FIELD.test(message);
}

/** Without what a relay changes: quoting, spacing, ids and numbers. */
export function plainTemplateOf(text: string): string {
  const plain = text
    .slice(-2 * LONGEST_WEIGHED)
    .replace(/["'\\]/g, '')
    .replace(/\s+/g, ' ');
  // Link by link, since the template of a long text leaves out its middle.
  return plain
    .split(': ')
    .map(templateOf)
    .join(': ')
    .replace(/[.\s\]]+$/, '');
}

/** The same for an error and its relays, each of which wraps it in words of its own. */
export function endOf(message: string): string {
  const links = plainTemplateOf(errorOf(message)).split(LINK_END);
  let end = links.pop() ?? '';
  while (end.length < SHORTEST_END && links.length > 0) end = `${links.pop()}: ${end}`;
  return end;
}
