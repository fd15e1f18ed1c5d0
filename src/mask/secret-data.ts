// The data of a Secret or its like that a message quotes: as JSON at any depth of escaping, YAML, or Go or Python print it.
import { MASK, maskStretch, WORD_START } from './marker.ts';
import { isEncodedText } from './random.ts';
import { isSecretKind, SECRET_KINDS } from './secret-kinds.ts';
import { endOfLine, matchAt, readValue } from './value.ts';

const QUOTE = String.raw`(?:\\{0,15}["'])?`;
const KIND_FIELD = String.raw`[Kk]ind${QUOTE}(?:: {0,20}|=)${QUOTE}`;
const KINDS = [...SECRET_KINDS.keys()].join('|');
const ANY_KIND = new RegExp(String.raw`${WORD_START}${KIND_FIELD}[A-Z]`);
/** Says that the text around it is such an object. */
export const SECRET_KIND = new RegExp(String.raw`${KIND_FIELD}(${KINDS})(?:List)?\b|\b(${KINDS})\{`, 'g');
const FIELD = new RegExp(
  String.raw`${WORD_START}(?<![_.-]|f:)(${[...new Set([...SECRET_KINDS.values()].flat())].join('|')})(${QUOTE}):`,
  'gi',
);

const KIND_NEXT = new RegExp(String.raw`,?\s{0,80}${QUOTE}${KIND_FIELD}(\w+)`, 'y');
const OPENING = / {0,20}(?:map\[string\][\w[\] .]{1,20}(?:\{\})?(?=\{)|map(?=\[))?[{[]/y;
const EMPTY = / {0,20}(?:\{\}|(?:map)?\[\]|map\[string\][\w[\]]{1,20}\(nil\)|<?nil\b|null\b)/y;
const LINE_BREAK = /\r?\n|\\{1,8}n/g;
const BREAK_HERE = new RegExp(LINE_BREAK, 'y');
const NESTED = / {0,20}(?:[|>][+-]?)?(?=\r?\n|\\{1,8}n)| {1,40}(?=[\w.-]{1,253}: )/y;
const NEXT_FIELD = /(?:\s|\\{1,8}n)+(?:kind|metadata):/g;
const FIRST_VALUE = /^[^:]{1,300}: ?\\*["']?([\w+/]{8,}=*)(?=[\s"'\\\]]|$)/;
/** How far data whose indentation is lost may reach over lines. */
const REACH = 8000;

type Stretch = [start: number, end: number];

/** Brackets in strings do not count. Without a closing one, the line's end does, or that of an indented text. */
function endOfBrackets(text: string, start: number, quote: string): number {
  let depth = 0;
  let isQuoted = false;
  let backslashes = 0;
  for (let at = start; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === '\n' && !/[\s}\]+-]/.test(text.charAt(at + 1))) return at;
    if (character === quote.at(-1) && backslashes % (2 * quote.length) === quote.length - 1) isQuoted = !isQuoted;
    else if (!isQuoted && '{['.includes(character)) depth++;
    else if (!isQuoted && '}]'.includes(character) && --depth === 0) return at + 1;
    backslashes = character === '\\' ? backslashes + 1 : 0;
  }
  return text.length;
}

function endOfNested(text: string, start: number, column: number): number {
  const isDeeper = new RegExp(String.raw` {${column}}(?: |\t|- )`, 'y');
  let end = start;
  for (;;) {
    const lineBreak = matchAt(BREAK_HERE, text, end);
    if (!lineBreak) break;
    const next = end + lineBreak[0].length;
    if (!matchAt(isDeeper, text, next) && text[next] !== '\n') break;
    end = lineBreak[0].endsWith('\n') ? endOfLine(text, next) : (matchAt(LINE_BREAK, text, next)?.index ?? text.length);
  }
  if (text.slice(start, end).trim() !== '') return end;
  // A ticket has flattened the lines, or dropped their indentation.
  const nextField = matchAt(NEXT_FIELD, text.slice(start, start + REACH), 0);
  return nextField ? start + nextField.index : endOfLine(text, start);
}

function valueAfter(text: string, { 0: field, 2: quote = '', index }: RegExpExecArray): Stretch | undefined {
  const at = index + field.length;
  if (
    text
      .slice(at, at + 40)
      .trimStart()
      .startsWith(MASK)
  )
    return undefined;
  if (matchAt(EMPTY, text, at)) return undefined;
  const opening = matchAt(OPENING, text, at)?.[0];
  if (opening) return [at + opening.search(/\S/), endOfBrackets(text, at + opening.length - 1, quote || '"')];
  const indent = /(?:^|\n|\\n|: ?\\*")([ -]*)$/.exec(quote ? '?' : text.slice(Math.max(0, index - 80), index))?.[1];
  const nested = matchAt(NESTED, text, at)?.[0];
  const isProse = indent === undefined && !/ kind: | apiVersion: /.test(text.slice(Math.max(0, at - 40), at + REACH));
  if (nested !== undefined && !isProse) {
    return [at + nested.length, endOfNested(text, at + nested.length, indent?.length ?? 0)];
  }
  if (text[at] === ' ' && indent === undefined && quote === '') return undefined;
  const { start, end, quoted } = readValue(text, text[at] === ' ' ? at + 1 : at, indent !== undefined);
  const escapedBreak = text.slice(start, end).search(/\\+n/);
  return text.startsWith(MASK, start) ? undefined : [start, quoted || escapedBreak < 0 ? end : start + escapedBreak];
}

/** Keys are sorted, so an object that is cut short has lost its kind, and a patch never had one. */
function mayBeSecret(text: string, at: number): boolean {
  const sample = text.slice(at, at + 1000);
  if (isEncodedText(FIRST_VALUE.exec(sample)?.[1] ?? '')) return true;
  return /^ ?(?:\{|map\[)/.test(sample) && /secret|apiVersion\W{1,20}v1\W/i.test(text.slice(Math.max(0, at - 300), at));
}

/** With sorted keys, the data stands right between its object's version and kind. */
function isOfOtherKind(text: string, start: number, end: number): boolean {
  const kind = matchAt(KIND_NEXT, text, end)?.[1];
  return (
    kind !== undefined && !isSecretKind(kind) && /apiVersion\W+v1\W+$/.test(text.slice(Math.max(0, start - 80), start))
  );
}

export function maskSecretData(text: string): string {
  if (!/ata\W{0,16}:|ind\W{1,20}[MCOU]|(?:Config|Token|Client)\{/.test(text)) return text;
  const kinds = new Set([...text.matchAll(SECRET_KIND)].map(([, named, typed]) => named ?? typed ?? ''));
  const fields = new Set([...kinds].flatMap((kind) => SECRET_KINDS.get(kind) ?? []).map((name) => name.toLowerCase()));
  const hasKind = ANY_KIND.test(text);
  let masked = '';
  let copied = 0;
  for (let field, from = 0; (field = matchAt(FIELD, text, from)); from = Math.max(copied, from)) {
    from = field.index + field[0].length;
    const name = field[1]!.toLowerCase();
    if (!fields.has(name) && name !== 'stringdata' && !(name === 'data' && !hasKind && mayBeSecret(text, from)))
      continue;
    const [start, end] = valueAfter(text, field) ?? [0, 0];
    if (start === end || isOfOtherKind(text, field.index, end)) continue;
    masked += text.slice(copied, start) + maskStretch(text.slice(start, end));
    copied = end;
  }
  return masked + text.slice(copied);
}
