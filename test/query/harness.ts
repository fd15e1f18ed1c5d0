import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { dump } from 'js-yaml';
import { events } from '../../src/query/events.ts';
import { get } from '../../src/query/get.ts';
import { grep } from '../../src/query/grep/grep.ts';
import { logs } from '../../src/query/log/logs.ts';

const CAPTURE = Date.parse('2026-03-04T12:00:00Z');
export const SECRET = 'Zq8vK2mXw7Lp4Rt9';

export const ago = (minutes) => new Date(CAPTURE - minutes * 60_000).toISOString().replace('.000', '');

export function object(apiVersion, kind, name, { namespace, metadata, ...fields } = {}) {
  const identity = { creationTimestamp: ago(90), name, namespace, uid: `uid-${name}`, ...metadata };
  return JSON.parse(JSON.stringify({ apiVersion, kind, metadata: identity, ...fields }));
}

export const list = (...items) => ({ apiVersion: 'v1', items, kind: 'List' });

const scratch = mkdtempSync(join(tmpdir(), 'query-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** A folder of these files, captured at noon. Objects are written as `oc` would. */
export function dumpOf(files) {
  const folder = mkdtempSync(join(scratch, 'dump-'));
  for (const [path, content] of Object.entries({ timestamp: '2026-03-04 12:00:00 +0000 UTC\n', ...files })) {
    const isText = typeof content === 'string' || Buffer.isBuffer(content);
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(
      join(folder, path),
      isText ? content : dump(content, { sortKeys: true, noArrayIndent: true, noRefs: true }),
    );
  }
  return folder;
}

async function answer(ask, { namespace, cluster, limits }) {
  const notes = [];
  let text = '';
  const options = { namespace, cluster, limits, anonymize: String, note: (note) => notes.push(note) };
  try {
    const pieces = await ask(options, (piece) => (text += piece));
    text += [...pieces].join('');
  } catch (error) {
    if (error instanceof TypeError) throw error;
    return { error: error.message, notes };
  }
  const lines = text.split('\n').slice(0, -1);
  return { text, lines, rows: lines.map((line) => line.split(/ {3,}/)), notes };
}

export const askGet = (input, words, flags = {}) =>
  answer((options) => get([input], { words: words.split(' '), ...flags }, options), flags);
export const askEvents = (input, flags = {}) => answer((options) => events([input], flags, options), flags);
export const askLogs = (input, subject, flags = {}) =>
  answer((options) => logs([input], { subject, ...flags }, options), flags);
export const askGrep = (input, pattern, flags = {}) =>
  answer((options, write) => grep([input], { pattern, context: 0, columns: 2000, ...flags }, options, write), flags);
