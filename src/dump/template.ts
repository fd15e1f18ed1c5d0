import { SUFFIX_LETTERS } from './generated-names.ts';

// A word with a digit is an id, address, digest or number; so is a generated name's vowelless suffix.
const MARK = new RegExp(String.raw`\d|-[${SUFFIX_LETTERS}]{5}\b`, 'g');
const VARIABLE = new RegExp(
  String.raw`(?<![\w-])(?!(?:x509|k8s|http2|ec2|ipv[46]|s3|v\d(?:(?:alpha|beta)\d)?)\b)[A-Za-z_-]{0,80}(?:${MARK.source})[\w+-]*(?:[.:]\w[\w+-]*)*`,
  'y',
);
const IS_STEM = Array.from({ length: 128 }, (_, code) => /[A-Za-z_-]/.test(String.fromCharCode(code)));
const EDGE = 200;

/** What messages that differ only in ids, addresses, digests and numbers have in common. */
export function templateOf(message: string): string {
  const template = starVariables(message.length > 10 * EDGE ? ends(message, 5 * EDGE) : message);
  return template.length > 2 * EDGE ? ends(template, EDGE) : template;
}

// Finding a mark and stepping back to the start of its word is three times as fast as trying every word.
function starVariables(text: string): string {
  let starred = '';
  let copied = 0;
  for (MARK.lastIndex = 0; MARK.test(text);) {
    let start = MARK.lastIndex - 1;
    while (start > copied && IS_STEM[text.charCodeAt(start - 1)]) start -= 1;
    VARIABLE.lastIndex = start;
    if (!VARIABLE.test(text)) continue;
    starred += `${text.slice(copied, start)}*`;
    copied = MARK.lastIndex = VARIABLE.lastIndex;
  }
  return starred + text.slice(copied);
}

// Both ends, because a wrapped error names its cause last. Cuts fall between words, so half a secret is never kept.
function ends(text: string, length: number): string {
  const head = text.slice(0, Math.max(0, text.lastIndexOf(' ', length)));
  const space = text.indexOf(' ', text.length - length);
  return `${head} …${space < 0 ? '' : text.slice(space)}`;
}
