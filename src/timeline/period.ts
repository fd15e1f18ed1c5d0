import { InputError } from '../archive/entry.ts';
import type { Dump } from '../dump/model.ts';
import { DAY, HOUR, isoTime, MINUTE, parseTime } from '../dump/time.ts';

const USUAL_WINDOW = 15 * MINUTE;
const UNITS: Record<string, number> = { s: 1000, m: MINUTE, h: HOUR, d: DAY };
const TIME = /^(?:(\d{4}-\d\d-\d\d)[T ])?(\d\d?:\d\d)(:\d\d)?(?:\.\d+)? ?(Z|UTC|[+-]\d\d:?\d\d)?$/i;

export function parseWindow(text: string | undefined): number {
  if (text === undefined) return USUAL_WINDOW;
  const [, count, unit = ''] = /^([1-9]\d{0,3})([smhd])$/.exec(text) ?? [];
  if (count) return Number(count) * UNITS[unit]!;
  throw new InputError(`--window takes a span such as 90s, 30m or 2h, not "${text}"`);
}

/** The moment that is meant. A time without a date is the last such time before the capture. */
export function parseAround(text: string): (dump: Pick<Dump, 'capturedAt'>) => number {
  const [, day, clock = '', seconds = ':00', zone = ''] = TIME.exec(text.trim()) ?? [];
  const time = parseTime(`${day ?? '2000-01-01'}T${clock.padStart(5, '0')}${seconds}${zone}`);
  if (time === undefined)
    throw new InputError(`--around takes a time such as 14:10 or 2025-03-04T14:10Z, not "${text}"`);
  return ({ capturedAt }) => {
    if (day) return time;
    if (capturedAt === undefined || !isoTime(capturedAt))
      throw new InputError('--around needs a date here, as nothing in the input has one');
    return time + Math.floor((capturedAt - time) / DAY) * DAY;
  };
}
