import type { DumpRecord } from '../../dump/model.ts';
import { templateOf } from '../../dump/template.ts';
import { RELAY_LENGTH } from '../thresholds.ts';
import { errorOf, lastLinks } from '../wording.ts';

const END_LENGTH = 100;
const cores = new WeakMap<DumpRecord, string>();

export function templateOfRecord(record: DumpRecord): string {
  return (record.template ??= templateOf(record.message));
}

export function coreOf(record: DumpRecord): string {
  let core = cores.get(record);
  if (core === undefined) {
    core = templateOf(
      errorOf(record.message)
        .replace(/["'\\]/g, '')
        .replace(/\s+/g, ' '),
    ).replace(/[.\s\]]+$/, '');
    cores.set(record, core);
  }
  return core;
}

/** Each relay wraps an error in words of its own, so one text holds the end of the other. */
export function isRelay(a: DumpRecord, b: DumpRecord): boolean {
  const holds = (outer: string, inner: string): boolean => {
    const links = lastLinks(inner, END_LENGTH);
    const end = links.length >= RELAY_LENGTH ? links.slice(-END_LENGTH) : inner.slice(-END_LENGTH);
    return end.length >= RELAY_LENGTH && outer.includes(end);
  };
  const [first, second] = [coreOf(a), coreOf(b)];
  return first === second || holds(first, second) || holds(second, first);
}
