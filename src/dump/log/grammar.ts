import { at, textAt, type JsonObject } from '../json.ts';
import type { Level, ObjectRef } from '../model.ts';
import { parseTime, yearlessTime } from '../time.ts';
import { parseJsonLine } from './json-line.ts';

/** What a program wrote, in whichever format. */
export interface Statement {
  text: string;
  message: string;
  level?: Level;
  time?: number;
  about?: ObjectRef;
}

const KLOG = /^([IWEF])(\d\d)(\d\d) (\d\d:\d\d:\d\d\.\d+) +\d+ [^ \]]+\] /;
const LEADING_TIME =
  /^\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d[\d.,]*(?:Z| ?[+-]\d\d:?\d\d)?\]?[ \t|]+|^1\.\d+e\+09\t/;
const LOGFMT_LEVEL = /(?:^|\s)level=(\w+)/;
const LOGFMT_TIME = /^(?:time|ts)="?(\S+)/;
const LOGFMT_MESSAGE = /(?:^|\s)msg=/;
const LEVEL_WORD =
  /^(?:\d{5,}\|[^|]+\||[-\w.]+ ){0,2}?[[<]?(TRACE|DEBUG|DBG|INFO|NOTICE|WARN(?:ING)?|ERR(?:OR)?|ERRO|CRITICAL|ALERT|EMER|FATAL?|PANIC)\b|^[[<](debug|info|notice|warn(?:ing)?|error|crit|emerg|fatal)[\]>]|^([Ee]rror|[Ww]arning|[Ff]atal)(?::| from server)/;
const PANIC = /^(?:panic: |fatal error: |Traceback \(most recent|Exception in thread )/;
const COLOUR = /\x1b\[[\d;?]*[A-Za-z]|[\0\r]/g;
const ESCAPE = /\\+(?:["nrt]|u00[0-9a-f]{2})/g;

const LEVELS: Record<string, Level> = { w: 'warning', e: 'error', a: 'error', c: 'fatal', f: 'fatal', p: 'fatal' };

export function stripColour(line: string): string {
  return line.replace(COLOUR, '');
}

export function startsPanic(body: string): boolean {
  return PANIC.test(body);
}

/** Whether a line starts a record of its own, rather than going on with the one before. */
export function hasHeader(body: string): boolean {
  return KLOG.test(body) || LEADING_TIME.test(body) || LOGFMT_TIME.test(body) || body.startsWith('{"');
}

export function parseStatement(body: string): Statement {
  const klog = KLOG.exec(body);
  if (klog) {
    const text = unescape(body.slice(klog[0].length));
    const time = yearlessTime(Number(klog[2]), Number(klog[3]), klog[4] ?? '');
    return { text, message: text, level: levelOf(klog[1] ?? ''), time, about: objectNamedIn(text) };
  }
  const fields = body.startsWith('{"') ? parseJsonLine(body.split('\n', 1)[0] ?? '') : undefined;
  if (fields) return fromJson(unescape(body), fields);
  if (PANIC.test(body)) return { text: body, message: panicMessage(body), level: 'fatal' };

  const stamp = LEADING_TIME.exec(body)?.[0] ?? '';
  const text = unescape(body.slice(stamp.length));
  const word = LOGFMT_LEVEL.exec(text.slice(0, 160)) ?? LEVEL_WORD.exec(text);
  const stated = word?.[1] ?? word?.[2] ?? word?.[3];
  const messageStart = LOGFMT_MESSAGE.exec(text);
  return {
    text,
    message: messageStart ? text.slice(messageStart.index + messageStart[0].length) : text,
    level: stated === undefined ? undefined : levelOf(stated),
    time: stamp.startsWith('1.')
      ? Number(stamp) * 1000
      : parseTime(stamp.replace('[', '') || (LOGFMT_TIME.exec(text)?.[1] ?? '')),
    about: objectNamedIn(text),
  };
}

function levelOf(word: string): Level {
  return word === 'dpanic' ? 'error' : (LEVELS[word.charAt(0).toLowerCase()] ?? 'info');
}

// Escaping nests, so any run of backslashes is undone. Without a quote, a backslash is just itself.
function unescape(text: string): string {
  if (!text.includes('\\') || !text.includes('"')) return text;
  return text.replace(ESCAPE, (escape) => {
    const code = escape.slice(escape.lastIndexOf('\\') + 1);
    if (code.length > 1) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
    return { '"': '"', n: '\n', t: '\t' }[code] ?? '';
  });
}

// Python names its error last, Go first.
function panicMessage(body: string): string {
  const lines = body.trimEnd().split('\n');
  return (body.startsWith('Traceback') ? lines.at(-1) : lines[0]) ?? body;
}

function fromJson(text: string, fields: JsonObject): Statement {
  const error = textAt(fields, 'error') || textAt(fields, 'err');
  const parts = [textAt(fields, 'msg'), error, textAt(fields, 'message')].filter(Boolean);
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
const POD = /\bpod="([\w-]+)\/([\w.-]+)"|\bpod "([\w.-]+)_([\w-]+)\(/;

function objectNamedIn(text: string): ObjectRef | undefined {
  const pod = POD.exec(text);
  if (pod) return { kind: 'Pod', namespace: pod[1] ?? pod[4] ?? '', name: pod[2] ?? pod[3] ?? '' };
  const kind = CONTROLLER_KIND.exec(text)?.[1];
  const named = kind ? NAMESPACE_AND_NAME.exec(text) : undefined;
  return kind && named ? { kind, namespace: named[1] ?? '', name: named[2] ?? '' } : undefined;
}
