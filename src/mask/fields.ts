// Credentials that are known by the name of their field, flag or variable.
import { MASK, maskStretch } from './marker.ts';
import { looksGenerated } from './random.ts';
import { isPlaceholder, matchAt, readBlock, readValue, type Value } from './value.ts';

const QUOTE = String.raw`(?:\\{0,15}["'])?`;
const NAME_END = String.raw`pass(?:w(?:or)?ds?|[_-]?phrase|code)?|pwd?|secret(?:s|[_-]id)?|tokens?|salt|pepper|pin|community(?:[-_]?string)?|authtok|jwt|hmac|auth(?:orization)?|credentials?|keys?(?:[-_]?(?:data|id))?|psk|cookie|dockerc(?:onfigjson|fg)`;
/** As in PASSWORD_B64, SECRET_KEY_BASE or PASSWORD2, or the colour code that closes a logger's field name. */
const AFTER_NAME = String.raw`(?:[_-](?:b64|base64|base|value|in|hash|plain|string)|Hash|\d|(?:\x1b|\\{1,8}u001b)\[\d{0,2}m)?`;
/** From a flag to the next item of a YAML list. */
const TO_NEXT_ITEM = String.raw`${QUOTE}(?:\r?\n|\\{1,8}n) {0,40}- `;
/** From an environment variable's name to its value, in YAML, JSON or a Go struct. */
const TO_VALUE = String.raw`${QUOTE}(?:[\s,]|\\{1,8}n){1,80}${QUOTE}value${QUOTE}: ?`;
const FIELD = new RegExp(
  String.raw`(${NAME_END})${AFTER_NAME}(?:(${TO_VALUE})|${QUOTE}[ \t]{0,20}(=>|:=|:(?!:)|=|\\{1,8}u003d|%3D)[ \t\xa0]{0,40}|(?<=(?:--|[\s"'[]-)[\w.-]{3,60})(?: {1,4}|${TO_NEXT_ITEM}|${QUOTE}, ?)(?!${QUOTE}-))`,
  'gi',
);

/** These always hold a credential. */
const CREDENTIAL_FIELD =
  /(?:passw(?:or)?d|pass[_-]?phrase|passcode|(?:[_.-]|store|key|db|bind|admin|root|user|auth|priv|ssh|pg|smtp|ldap)(?:pass|pwd?)|authtok|snmp\w{0,9}community|community[_-]?string|token|psk|authorization|cookie|dockerc(?:onfigjson|fg)|(?:client|app|api|shared|consumer|chap|radius|jwt|hmac|cookie)[_-]?secret|(?:secret|access|api|private|account|encryption|signing|routing|service|license|client|shared|activation|integration|subscription|master|unseal|auth|hmac)[_-]?key(?:[_-]?(?:data|id))?|tls\.key)$/i;
/** These mostly hold the name of a Secret, or of a method. */
const AMBIGUOUS_FIELD = /(?:secret|auth|credentials?|^pass|^pwd?|^community)$/i;
/** Any other name counts only before a value that looks generated. These count never. */
const HARMLESS_FIELD = /(?:public|pub|host|cache|idempotency|partition)[_-]?keys?$/i;
const SETTING_FIELD =
  /(?:automount|continue|next|page|client(?=token)|idempotency|initial-cluster-)\w{0,20}token$|oauth$/i;

const STRUCTURE = /^(?:[{[](?!\w+[\]}]?$)|[&*][\w.]+\{|map\[|\(\*)/;
const FILE_OR_URL = /^(?:\.{0,2}\/(?:etc|var|run|tmp|home|root|usr|opt|mnt|srv|proc|secrets?)\b|https?:\/\/)/;
const OBJECT_NAME = /^[a-z][a-z\d]{0,23}(?:[-./_:]{1,2}[a-z\d]{1,24}){0,20}$/;
const GENERATED = /^[\da-f-]{16,}$|^[a-z\d]{6}\.[a-z\d]{16}$|^(?=.*\d)[a-z\d]{6,}$/;
const COUNT_OR_CHECKSUM = /^\d{1,5}$|^[\w-]{6}==$/;
const TOKEN_SECRET_NAME = /^(?:[a-z\d-]{1,63}\/)?token-[a-z\d-]+$/;
const WORD = /^[A-Za-z][a-z]*(?:[A-Z][a-z]+|'t)*[.:,]?$|^[A-Z]{2,10}[.:,]?$|^[45]\d\d:?$/;
const ERROR_WORD =
  /^(?:un(?:authori[sz]ed|known|able|expected|available|supported)|invalid\w*|fail(?:ed|ure)|error|denied|forbidden|expired|required|missing|empty|not|no|cannot|timeout|context|secrets?|rpc|oauth2|x509|tls|http2?|net\/http|EOF|get|post|open|authentication|i\/o|AADSTS\d+)[.:,]?$/i;
const SCHEME = /^(?:bearer|basic|token|negotiate|digest) +/i;
/** Operators log a change of configuration as Go values with their types. */
const GO_TYPE = /(?:\[\](?:any|interface ?\{\})\{)?string\((?=\\{0,15}["`])/y;
const SAMPLE_LENGTH = 200;

interface Field {
  name: string;
  /** What precedes the name on its line, up to a bound. */
  before: string;
  /** Written as "name: value", which is also how an error wraps another. */
  mayBeProse: boolean;
  /** The name closes a quotation in a sentence, as in `Post "https://host/token": dial tcp`. */
  endsQuotation: boolean;
}

function fieldAt(text: string, match: RegExpExecArray): Field {
  const [whole, nameEnd = '', , separator] = match;
  const end = match.index + nameEnd.length;
  let start = match.index;
  while (start > 0 && end - start < 80 && /[\w.-]/.test(text.charAt(start - 1))) start--;
  const before = text.slice(Math.max(0, start - 80), start);
  return {
    name: text.slice(start, end),
    before: before.slice(before.lastIndexOf('\n') + 1),
    mayBeProse: separator === ':' && /^[\w-]+:[ \xa0]/.test(whole),
    endsQuotation: /["'] ?: $/.test(whole) && separator === ':' && !/(?:^|\n)[ -]*["']$/.test(before),
  };
}

const startsLine = (field: Field): boolean => field.mayBeProse && /^[ -]*$/.test(field.before);

function isProse(field: Field, word: string, after: string): boolean {
  if (ERROR_WORD.test(word)) return true;
  if (startsLine(field) && /pass/i.test(field.name)) return false;
  if (/^token$/i.test(field.name) && /(?:[a-z]|\[masked\]) $/.test(field.before) && /^[a-z]{2,12}$/.test(word))
    return true;
  return WORD.test(word) && (word.endsWith(':') || /^ +(?![\w.-]+[:=]\S|\w+: \S+$)[\w"\\/[(]/.test(after));
}

function isCredential(field: Field, text: string, { start, end, quoted }: Value): boolean {
  const value = text.slice(start, end);
  if (isPlaceholder(value) || FILE_OR_URL.test(value) || TOKEN_SECRET_NAME.test(value)) return false;
  // OpenSSL's way to say where a password is.
  if (/^(?:pass|file|env|fd):/.test(value)) return false;
  if (quoted ? /^\{\s*\\*"/.test(value) : STRUCTURE.test(text.slice(start, end + 1))) return false;
  if (field.name.startsWith('-') && /^(?:flag|option|argument|is|or|and)$/.test(value)) return false;
  if (!quoted && field.mayBeProse && isProse(field, value, text.slice(end, end + 40).split('\n')[0] ?? ''))
    return false;
  if (!quoted && field.endsQuotation && (WORD.test(value) || ERROR_WORD.test(value))) return false;
  if (CREDENTIAL_FIELD.test(field.name)) return true;
  if (/pin$/i.test(field.name) && /^\d{4,12}$/.test(value)) return true;
  // Whoever sets a key in a flag or a variable gives the key, or else its file or its name.
  if (/^(?:--[\w-]*key|[A-Z_]+_KEY)$/.test(field.name) && /^(?=.*\d)(?=.*[a-z])[^\s./:_-]{8,}$/.test(value))
    return true;
  if (!AMBIGUOUS_FIELD.test(field.name)) return looksGenerated(value) && !/\s|^[\da-f]{64}$/.test(value);
  if (field.name === 'auth' && quoted && /^(?:[A-Za-z]{4}){2,}$/.test(value)) return true;
  if (COUNT_OR_CHECKSUM.test(value)) return false;
  if (/^[A-Z_]+$/.test(field.name) && !/[-/]/.test(value)) return true;
  // A template has a star for each variable part of a name.
  const bare = value.replace(/[.:,\]]+$/, '').replace(/(?<=[-/])\*/g, 'x');
  return GENERATED.test(bare) || !(OBJECT_NAME.test(bare) || WORD.test(bare) || / /.test(bare));
}

function credentialAfter(text: string, match: RegExpExecArray): Value | undefined {
  const field = fieldAt(text, match);
  const certain = CREDENTIAL_FIELD.test(field.name);
  if (SETTING_FIELD.test(field.name) || HARMLESS_FIELD.test(field.name)) return undefined;
  if (match[2] !== undefined && !/(?:name|key)\W{1,20}$/i.test(field.before)) return undefined;

  if (field.before.endsWith('--from-file=')) return undefined;

  let at = match.index + match[0].length;
  at += matchAt(GO_TYPE, text, at)?.[0].length ?? 0;
  const block = certain ? readBlock(text, at, startsLine(field) ? field.before.length : 0) : undefined;
  if (block) return block;

  const isHeader = /(?:authorization|cookie)$/i.test(field.name);
  // An OpenFlow rule's "cookie=" is no header.
  if (text.startsWith('cookie=0x', match.index)) return undefined;
  if (isHeader && text[at] === '[' && !text.startsWith(MASK, at)) at++;
  // Judging by a bounded sample keeps the time linear when many names share one endless value.
  const sample = text.slice(at, at + SAMPLE_LENGTH);
  const value = readValue(sample, 0, false);
  const [scheme = ''] = (isHeader && SCHEME.exec(sample.slice(value.start))) || [];
  const offset = scheme ? value.start + scheme.length : 0;
  if (/^(?:[\w-]+ )?\[masked\]/.test(sample.slice(offset)) && (isHeader || sample.startsWith(MASK, offset)))
    return undefined;
  if (!isCredential(field, sample, readValue(sample, offset, false))) return undefined;
  // A plain YAML scalar runs to the end of its line, spaces and all.
  const isPlainScalar = certain && !scheme && (startsLine(field) || /\n/.test(match[2] ?? ''));
  return readValue(text, at + offset, isPlainScalar);
}

export function maskFields(text: string): string {
  let masked = '';
  let copied = 0;
  FIELD.lastIndex = 0;
  for (let match = FIELD.exec(text); match; match = FIELD.exec(text)) {
    const value = credentialAfter(text, match);
    if (!value) continue;
    masked += text.slice(copied, value.start) + maskStretch(text.slice(value.start, value.end));
    copied = FIELD.lastIndex = value.end;
  }
  return masked + text.slice(copied);
}
