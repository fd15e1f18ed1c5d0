// A draft from any line of a dump, whether or not the diagnosis saw anything in it.
import type { ReadOptions } from '../../../archive/read.ts';
import { isObject, type FieldPath, type Json } from '../../../dump/json.ts';
import type { Dump, DumpRecord, Log } from '../../../dump/model.ts';
import { recordsIn } from '../../../leads/clue.ts';
import { showLines } from '../../../query/show.ts';
import { UsageError } from '../../failure.ts';
import { STANDARD_STREAM } from '../../output.ts';
import { parseCitation } from '../../show-command.ts';
import { sketchOfField, type Scalar } from './from-field.ts';
import { sketchOfRecord } from './from-record.ts';
import type { Sketch } from './sketch.ts';

export interface CitedLine {
  path: string;
  line: number;
  /** With credentials masked. */
  text: string;
}

export async function citedLine(inputs: string[], citation: string, options: ReadOptions): Promise<CitedLine> {
  if (inputs.includes(STANDARD_STREAM))
    throw new UsageError('--from PATH:LINE reads the dump twice, so it cannot come from standard input');
  const request = parseCitation(citation, 0);
  const { path, lines } = await showLines(inputs, { ...request, last: request.first }, options);
  return { path, line: request.first, text: lines[0]?.text ?? '' };
}

/** An event or condition whose message the line is a part of. */
function statementAt({ path, line, text }: CitedLine, { records }: Dump): DumpRecord | undefined {
  // Citing parses the file, so the line's longest word narrows the records first.
  const value = text.replace(/^[\s-]*"?(?:message|note|reason)"?: /, '');
  const [word] = (value.match(/[A-Za-z]{3,}/g) ?? []).sort((a, b) => b.length - a.length);
  if (word === undefined) return undefined;
  const near = records
    .filter((record) => record.source !== 'log' && `${record.reason} ${record.text}`.includes(word))
    .map((record) => ({ record, at: record.cite() }))
    .filter(({ at }) => at.path === path)
    // A folded message goes on below its first line, and a reason follows it.
    .filter(({ record, at }) => at.line <= line && line - at.line <= record.text.split(/\s+/).length);
  return near.sort((a, b) => b.at.line - a.at.line)[0]?.record;
}

function* scalarsOf(value: Json | undefined, field: FieldPath = []): Generator<[FieldPath, Scalar]> {
  if (Array.isArray(value)) for (const [index, item] of value.entries()) yield* scalarsOf(item, [...field, index]);
  else if (isObject(value)) for (const [key, item] of Object.entries(value)) yield* scalarsOf(item, [...field, key]);
  else if (value !== undefined && value !== null) yield [field, value];
}

function fieldAt({ path, line, text }: CitedLine, { objects }: Dump): Sketch | undefined {
  for (const object of objects) {
    for (const [field, value] of scalarsOf(object.value)) {
      const key = field.at(-1);
      if (!text.includes(String(value)) || (typeof key === 'string' && !text.includes(key))) continue;
      const at = object.cite(field);
      if (at.path !== path) break;
      if (at.line === line) return sketchOfField(object, field, value);
    }
  }
  return undefined;
}

/** The pass keeps no record of most lines, so this one is decoded on its own and given its log's writer. */
function logRecordAt({ path, line, text }: CitedLine, { logs }: Dump): DumpRecord | undefined {
  const endOf = ({ records }: Log): number => records.at(-1)?.cite().line ?? 0;
  const own = logs.filter((log) => log.path === path).sort((a, b) => endOf(a) - endOf(b));
  const log = own.find((one) => endOf(one) >= line) ?? own.at(-1);
  const kept = log?.records.find((record) => record.line === line);
  const [decoded] = recordsIn(text);
  return kept ?? (log && decoded && { ...decoded, writer: { ...decoded.writer, ...log.writer } });
}

export function sketchOfLine(cited: CitedLine, dump: Dump): Sketch {
  const names = dump.objects.flatMap(({ name, namespace }) => [name, namespace]);
  const record = statementAt(cited, dump) ?? logRecordAt(cited, dump);
  const sketch = record ? sketchOfRecord(record, names) : fieldAt(cited, dump);
  if (sketch) return sketch;
  throw new UsageError(
    `${cited.path}:${cited.line} has too little to draft from; cite a log line, a message, or a field with its value`,
  );
}
