import { at, isObject, parseJson, textAt, type JsonObject } from '../json.ts';
import type { Level, ObjectRef } from '../model.ts';
import { parseTime, yearlessTime } from '../time.ts';

/** What a program wrote in one go, in whichever format: a line, and the lines that go on with it. */
export interface Statement {
  text: string;
  message: string;
  level?: Level;
  time?: number;
  about?: ObjectRef;
}

/** The level and time from a statement's header, and the text after it. */
export interface HeaderSplit {
  header: 'klog' | 'time' | 'none';
  rest: string;
  level?: Level;
  time?: number;
  /** The time has no zone. */
  isLocal?: boolean;
}

const KLOG = /^[IWEF]\d{4} \d\d:\d\d:\d\d\.\d+ +\d+ [^ \]]+\] /;
const LEADING_TIME =
  /^\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d[\d.,]*(?:Z| ?[+-]\d\d:?\d\d)?\]?[ \t|]+|^1\.\d+e\+09\t/;
const ZONED = /Z|:\d\d[\d.,]* ?[+-]\d\d|e\+09/;
const LOGFMT_LEVEL = /(?:^|\s)level=(\w+)/;
const LOGFMT_TIME = /^(?:time|ts)="?(\S+)/;
const LOGFMT_MESSAGE = /(?:^|\s)msg=/;
const LEVEL_WORD =
  /^(?:\d{5,}\|[^|]+\||[-\w.]+ ){0,2}?[[<]?(TRACE|DEBUG|DBG|INFO|NOTICE|WARN(?:ING)?|ERR(?:OR)?|ERRO|CRITICAL|ALERT|EMER|FATAL?|PANIC)\b|^[[<](debug|info|notice|warn(?:ing)?|error|crit|emerg|fatal)[\]>]|^([Ee]rror|[Ww]arning|[Ff]atal)(?::| from server)/;
// etcd before 3.5, and Rook.
const LEVEL_LETTER = /^([DINWEC]) \| /;
const PANIC = /^(?:panic: |fatal error: |Traceback \(most recent|Exception in thread )/;
const SHELL_TRACE = /^\++ \S/;
const COLOUR = /\x1b\[[\d;?]*[A-Za-z]|[\0\r]/g;
const CODE_POINT = /^u00([0-9a-f]{2})/;

const ESCAPES = new Map(Object.entries({ '"': '"', n: '\n', t: '\t', r: '' }));
const LEVELS = new Map<string, Level>(
  Object.entries({ w: 'warning', e: 'error', a: 'error', c: 'fatal', f: 'fatal', p: 'fatal' } as const),
);

export function stripColour(line: string): string {
  return line.replace(COLOUR, '');
}

export function startsPanic(body: string): boolean {
  return PANIC.test(body);
}

/** Whether a line starts a statement of its own, rather than going on with the one before. */
export function hasHeader(body: string): boolean {
  return KLOG.test(body) || LEADING_TIME.test(body) || LOGFMT_TIME.test(body) || body.startsWith('{"');
}

/** The commonest headers, to be tried at a place in a longer text. */
export const USUAL_HEADER =
  /[IWEF]\d{4} \d\d:\d\d:\d\d\.\d+ +\d+ [!-\\^-~]+\] |\{"|time="[!-~]|\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d[\d.,]*Z?[ \t]/y;

/** `known` is the time in the line's prefix, which is better than the header's. */
export function splitHeader(body: string, known?: number): HeaderSplit {
  if (KLOG.test(body)) {
    const time = known ?? yearlessTime(Number(body.slice(1, 3)), Number(body.slice(3, 5)), body.slice(6, 32));
    return { header: 'klog', rest: body.slice(body.indexOf(']') + 2), level: levelOf(body.charAt(0)), time };
  }
  const stamp = LEADING_TIME.exec(body)?.[0];
  if (stamp === undefined) return { header: 'none', rest: body, level: undefined, time: known };
  const time = known ?? (stamp.startsWith('1.') ? Number(stamp) * 1000 : parseTime(stamp.replace('[', '')));
  const isLocal = known === undefined && !ZONED.test(stamp);
  return { header: 'time', rest: body.slice(stamp.length), level: undefined, time, isLocal };
}

/** What follows the header. The header's own level and time are not in the result. */
export function parseStatement({ header, rest }: HeaderSplit): Statement {
  if (header === 'none') {
    const fields = rest.startsWith('{"') ? parseJson(firstLineOf(rest)) : undefined;
    if (isObject(fields)) return fromJson(unescape(rest), fields);
    if (PANIC.test(rest)) return { text: rest, message: panicMessage(rest), level: 'fatal' };
  }
  // What `set -x` prints is the script, not what came of it.
  if (SHELL_TRACE.test(rest)) return { text: rest, message: rest, level: 'info' };
  const text = unescape(rest);
  const about = objectNamedIn(text);
  if (header === 'klog') return { text, message: text, level: undefined, time: undefined, about };

  const word = LOGFMT_LEVEL.exec(text.slice(0, 160)) ?? LEVEL_WORD.exec(text) ?? LEVEL_LETTER.exec(text);
  const stated = word?.[1] ?? word?.[2] ?? word?.[3];
  const messageStart = text.includes('msg=') ? LOGFMT_MESSAGE.exec(text) : null;
  const message = messageStart ? text.slice(messageStart.index + messageStart[0].length) : text;
  // The installer passes on the errors of its controllers at debug level, whether or not they retry with success.
  const relayed = stated === 'debug' && /^[EF]/.test(message) ? KLOG.exec(message)?.[0] : undefined;
  return {
    text,
    message: message.slice(relayed?.length),
    level: relayed ? 'warning' : stated === undefined ? undefined : levelOf(stated),
    time: header === 'time' ? undefined : parseTime(LOGFMT_TIME.exec(text)?.[1] ?? ''),
    about,
  };
}

function firstLineOf(text: string): string {
  const end = text.indexOf('\n');
  return end < 0 ? text : text.slice(0, end);
}

function levelOf(word: string): Level {
  return word === 'dpanic' ? 'error' : (LEVELS.get(word.charAt(0).toLowerCase()) ?? 'info');
}

// Escaping nests, so any run of backslashes is undone. Without a quote, a backslash is just itself.
function unescape(text: string): string {
  let at = text.indexOf('\\');
  if (at < 0 || !text.includes('"')) return text;
  let plain = '';
  let copied = 0;
  while (at >= 0) {
    let end = at + 1;
    while (text[end] === '\\') end += 1;
    const hex = text[end] === 'u' ? CODE_POINT.exec(text.slice(end, end + 5))?.[1] : undefined;
    const character = hex ? String.fromCharCode(Number.parseInt(hex, 16)) : ESCAPES.get(text.charAt(end));
    if (character !== undefined) {
      plain += text.slice(copied, at) + character;
      copied = end + (hex ? 5 : 1);
    }
    at = text.indexOf('\\', end);
  }
  return plain + text.slice(copied);
}

// Python names its error last, Go first.
function panicMessage(body: string): string {
  const lines = body.trimEnd().split('\n');
  return (body.startsWith('Traceback') ? lines.at(-1) : lines[0]) ?? body;
}

function fromJson(text: string, fields: JsonObject): Statement {
  const error = textAt(fields, 'error') || textAt(fields, 'err');
  // KubeVirt logs its errors as `reason`, which elsewhere is a single word.
  const reason = textAt(fields, 'reason').includes(' ') ? textAt(fields, 'reason') : '';
  const parts = [textAt(fields, 'msg'), error, textAt(fields, 'message'), reason].filter(Boolean);
  const level = textAt(fields, 'level') || textAt(fields, 'severity') || (error ? 'error' : 'info');
  const time = at(fields, 'ts') ?? at(fields, 'time') ?? at(fields, 'timestamp') ?? at(fields, '@timestamp');
  return {
    text,
    message: unescape(parts.join(': ')) || text,
    level: levelOf(level),
    time: typeof time === 'number' ? epochTime(time) : typeof time === 'string' ? parseTime(time) : undefined,
    about: objectOfFields(fields),
  };
}

// Seconds or milliseconds; any other magnitude is no time.
function epochTime(value: number): number | undefined {
  const time = value < 1e11 ? value * 1000 : value;
  return time > 1e12 && time < 1e13 ? Math.floor(time) : undefined;
}

function objectOfFields(fields: JsonObject): ObjectRef | undefined {
  const holder = textAt(fields, 'object', 'name') ? fields.object : fields;
  const namespace = textAt(holder, 'namespace');
  const name = textAt(holder, 'name');
  const kind = ['controllerKind', 'reconciler kind', 'kind', 'controller']
    .map((key) => textAt(holder, key))
    .find(Boolean);
  return name && (kind || namespace) ? { kind: kind ?? '', namespace, name } : undefined;
}

const CONTROLLER_KIND = /controllerKind"?[=:] ?"(\w+)"/;
const NAMESPACE_AND_NAME = /\bnamespace"?[=:] ?"([\w.-]*)",? ?"?name"?[=:] ?"([\w.-]+)"/;
const POD = /pod(?<!\wpod)(?:="([\w-]+)\/([\w.-]+)"| "([\w.-]+)_([\w-]+)\()/;

function objectNamedIn(text: string): ObjectRef | undefined {
  // Searching for a rare character is much faster than a pattern.
  if (!text.includes('"')) return undefined;
  const pod = POD.exec(text);
  if (pod) return { kind: 'Pod', namespace: pod[1] ?? pod[4] ?? '', name: pod[2] ?? pod[3] ?? '' };
  const kind = text.includes('Kind') ? CONTROLLER_KIND.exec(text)?.[1] : undefined;
  const named = kind ? NAMESPACE_AND_NAME.exec(text) : undefined;
  return kind && named ? { kind, namespace: named[1] ?? '', name: named[2] ?? '' } : undefined;
}
