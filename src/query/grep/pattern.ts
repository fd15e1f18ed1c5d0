import { InputError } from '../../archive/entry.ts';
import { blowUpOf } from '../../match/backtracking.ts';

export interface PatternOptions {
  ignoreCase?: boolean;
  fixedStrings?: boolean;
  wordRegexp?: boolean;
}

export interface Pattern {
  /** Tests one line. */
  line: RegExp;
  /** False only if no line of the block matches. */
  mayMatch(block: string): boolean;
}

const CLASSES = new Map(
  Object.entries({
    alnum: 'A-Za-z0-9',
    alpha: 'A-Za-z',
    blank: String.raw` \t`,
    digit: '0-9',
    lower: 'a-z',
    punct: String.raw`!-\/:-@\[-\x60{-~`,
    space: String.raw`\s`,
    upper: 'A-Z',
    xdigit: '0-9A-Fa-f',
  }),
);
/** What could run on from line to line, or see past the end of one. */
const CROSSES_LINES = /\[\^|\\[sWDnxuc0]|\(\?<?!/;

function sourceOf(pattern: string, isFixed: boolean): string {
  if (isFixed) return pattern.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return (
    pattern
      .replace(/\[:(\w+):\]/g, (whole, name: string) => CLASSES.get(name) ?? whole)
      .replace(/\\./g, (escape) => (escape === '\\<' || escape === '\\>' ? '\\b' : escape))
      // It adds nothing, and would be tried from every place in a line.
      .replace(/^\.\*\??(?=[^*+?{|])/, '')
  );
}

/** An extended regular expression, as for `grep -E`. */
export function parsePattern(
  pattern: string,
  { ignoreCase, fixedStrings = false, wordRegexp }: PatternOptions,
): Pattern {
  const own = sourceOf(pattern, fixedStrings);
  const flags = ignoreCase ? 'i' : '';
  let whole: RegExp;
  try {
    whole = new RegExp(own, `${flags}m`);
  } catch (error) {
    const fault = (error as Error).message.replace(/.*: /, '').toLowerCase();
    throw new InputError(`"${pattern}" is no regular expression (${fault}); -F searches for the text as it is`);
  }
  if (!fixedStrings && blowUpOf(own))
    throw new InputError(`"${pattern}" could take hours on a long line; drop a repetition that overlaps another`);
  return {
    line: new RegExp(wordRegexp ? String.raw`(?<!\w)(?:${own})(?!\w)` : own, flags),
    mayMatch: CROSSES_LINES.test(own)
      ? (block) => block.split('\n').some((line) => whole.test(line))
      : (block) => whole.test(block),
  };
}
