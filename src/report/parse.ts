import ndjson from 'ndjson';
import { InputError } from '../archive/entry.ts';
import { isObject } from '../dump/json.ts';
import { fromRecords, type ReportRecord } from './records.ts';
import type { Report } from './report.ts';
import { reportSchema, SCHEMA_VERSION } from './schema.ts';

const NOT_A_REPORT = 'not a saved report: only those written with --format json or ndjson can be read back';
const DAMAGED = 'the saved report is cut off or damaged';

function parseLines(text: string): Promise<ReportRecord[]> {
  const records: ReportRecord[] = [];
  return new Promise((resolve, reject) => {
    ndjson
      .parse()
      .on('data', (record: ReportRecord) => records.push(record))
      .on('error', () => reject(new InputError(DAMAGED)))
      .on('end', () => resolve(records))
      // A line reading "null" ends the stream early, which then lacks its closing record.
      .end(text);
  });
}

async function readRecords(text: string): Promise<unknown> {
  const records = await parseLines(text);
  if (records.at(-1)?.type !== 'end') throw new InputError(DAMAGED);
  if (records.filter(({ type }) => type === 'report').length > 1) {
    throw new InputError('this holds several reports; give each in a file of its own');
  }
  return fromRecords(records);
}

function readDocument(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new InputError(/^\{\s*"schemaVersion"/.test(text) ? DAMAGED : NOT_A_REPORT);
  }
}

/** Reads a saved JSON or NDJSON report. Anything else throws an InputError, whose message does not name the file. */
export async function parseReport(saved: string): Promise<Report> {
  // This also drops a byte order mark.
  const text = saved.trim();
  const value = /^\{\s*"type":\s*"report"/.test(text) ? await readRecords(text) : readDocument(text);
  if (!isObject(value) || typeof value.schemaVersion !== 'number' || !('verdict' in value || 'findings' in value)) {
    throw new InputError(NOT_A_REPORT);
  }
  if (value.schemaVersion > SCHEMA_VERSION) {
    throw new InputError(
      `the report has schema version ${value.schemaVersion}, but this release reads only ${SCHEMA_VERSION}; upgrade must-gather-analyzer`,
    );
  }
  const result = reportSchema.safeParse(value);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new InputError(`the saved report is not valid at ${issue?.path.join('.')}: ${issue?.message}`);
}
