// Tells which lines go on with the statement before them, so that an error of several lines is one statement.
import { hasHeader, startsPanic } from './grammar.ts';

const FRAME = /^\s+(?:at \S|\.\.\. \d+ (?:more|common frames))/;
const UNHEADED_ERROR = /^(?:\[?(?:error|fatal)\b|[\w.$]+(?:Exception|Error)\b)/i;
/** An error that quotes a command's output, or a stack, as it was printed. */
const QUOTES_LINES = /^[EF]\d{4} .*(?:\b(?:output|stdout|stderr): |Observed a panic)/;
// The installer logs each line of one error by itself, and indents all but the first.
const LOGGED_LINE = /^(?:time="[^"]*" )?(?:level=(?:error|fatal)(?: msg="?|$)|(?:ERROR|FATAL)(?: |$))/;

// A Java logger prints the exception beneath its own line, and an exception's message may hold empty lines.
const MAY_THROW = /^.{0,60}\b(?:ERROR|WARN|SEVERE|FATAL)\b/;
const THROWN = /^(?:[a-z][\w$]*\.){2,}[\w$]*(?:Exception|Error)\b/;

export function isThrown(line: string): boolean {
  return THROWN.test(line);
}

/** A line of a Java or JavaScript stack. */
export function isFrame(line: string): boolean {
  return FRAME.test(line);
}

function leavesQuoteOpen(line: string): boolean {
  return /(?:^|[\s=])'$/.test(line) && line.split("'").length % 2 === 0;
}

function isOpenEnded(first: string): boolean {
  return startsPanic(first) || QUOTES_LINES.test(first);
}

/** Whether a statement may go on in a line that has a header of its own. */
export function isLoggedByLine(first: string): boolean {
  return LOGGED_LINE.test(first);
}

/** Whether even a line that is not indented may go on with a statement. */
export function mayGoOn(first: string, last: string): boolean {
  return (
    /[:}']/.test(last.at(-1) ?? '') ||
    isFrame(last) ||
    isOpenEnded(first) ||
    isLoggedByLine(first) ||
    MAY_THROW.test(first)
  );
}

/** What `next` adds to the statement that runs from `first` to `last`; undefined when it starts another. */
export function continuationOf(first: string, last: string, next: string, hasThrown: boolean): string | undefined {
  const prefix = isLoggedByLine(first) ? LOGGED_LINE.exec(next)?.[0] : undefined;
  if (prefix !== undefined) {
    const said = next.slice(prefix.length).replace(prefix.endsWith('"') ? /"$/ : '', '');
    return /^(?:\s|$)/.test(said) ? said : undefined;
  }
  if (hasHeader(next)) return undefined;
  if (isOpenEnded(first) || leavesQuoteOpen(last) || isFrame(next) || next.startsWith(': ')) return next;
  if (isFrame(last) && next.startsWith('Caused by: ')) return next;
  const isIndented = /^[ \t]/.test(next);
  if (!hasHeader(first)) return isIndented && UNHEADED_ERROR.test(first) ? next : undefined;
  if (MAY_THROW.test(first) && (hasThrown || next === '' || isThrown(next))) return next;
  return isIndented || last.endsWith(':') || (last.endsWith('}') && next.startsWith('{')) ? next : undefined;
}
