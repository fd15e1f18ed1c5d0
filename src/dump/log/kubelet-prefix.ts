// The kubelet starts nearly every line of a must-gather with a time of fixed width, which is read here in place.
import { parseTime } from '../time.ts';

export const KUBELET_PREFIX_LENGTH = '2006-01-02T15:04:05.000000000Z '.length;
const UP_TO_MINUTE = '2006-01-02T15:04'.length;
/** The container runtime's own files go on with the name of a stream. */
const PREFIX = /\d{4}-\d\d-\d\dT\d\d:\d\d:[0-5]\d\.\d{9}Z (?!std)/y;

export function hasKubeletPrefix(text: string, start: number): boolean {
  PREFIX.lastIndex = start;
  return PREFIX.test(text);
}

let minute = { date: 0, clock: 0, start: undefined as number | undefined };

/** The time of a line that has the prefix. */
export function kubeletTime(bytes: Buffer, view: DataView, start: number): number | undefined {
  // The first 16 bytes are compared as two floats, so that each minute is parsed once.
  const [date, clock] = [view.getFloat64(start), view.getFloat64(start + 8)];
  if (date !== minute.date || clock !== minute.clock)
    minute = { date, clock, start: parseTime(`${bytes.toString('latin1', start, start + UP_TO_MINUTE)}:00Z`) };
  const digit = (place: number): number => bytes[start + UP_TO_MINUTE + place]! - 0x30;
  return minute.start && minute.start + digit(1) * 10_000 + digit(2) * 1000 + digit(4) * 100 + digit(5) * 10 + digit(6);
}
