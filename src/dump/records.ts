// Questions that can be asked of any record, although only one sort of record can answer yes.
import type { DumpRecord, EventRecord, LogRecord } from './model.ts';
import { templateOf } from './template.ts';

export const isLogRecord = (record: DumpRecord): record is LogRecord => record.source === 'log';
export const isEventRecord = (record: DumpRecord): record is EventRecord => record.source === 'event';

/** Written by a person. */
export const isProse = (record: DumpRecord): boolean => record.source === 'log' && record.prose;

/** Its times have no zone. */
export const hasLocalTimes = (record: DumpRecord): boolean => record.source === 'log' && record.isLocal;

/** Its times come from ages such as "3m", so only their differences are true. */
export const hasRelativeTimes = (record: DumpRecord): boolean => record.source === 'event' && record.relative;

export function templateOfRecord(record: DumpRecord): string {
  return record.source === 'log' ? record.template : templateOf(record.message);
}
