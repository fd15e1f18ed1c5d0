import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import ndjson from 'ndjson';
import { toRecords } from '../records.ts';
import type { Report } from '../report.ts';
import { escapeControls } from './printable.ts';

export async function renderNdjson(report: Report): Promise<string> {
  const lines = await text(Readable.from(toRecords(report)).pipe(ndjson.stringify()));
  // The library ends lines as the platform does, but a report is the same bytes everywhere.
  return escapeControls(lines.replaceAll('\r\n', '\n'));
}
