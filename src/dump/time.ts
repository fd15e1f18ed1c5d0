export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// klog and the journal print no year. Such times wait in this leap year until the capture time is known.
const STAND_IN_YEAR = 1972;
const FIRST_REAL_TIME = Date.UTC(1980, 0);

export function yearlessTime(month: number, day: number, clock: string): number {
  const seconds = Number(clock.slice(0, 2)) * 3600 + Number(clock.slice(3, 5)) * 60 + Number(clock.slice(6));
  return Date.UTC(STAND_IN_YEAR, month - 1, day) + Math.floor(seconds * 1000);
}

export function isYearless(time: number): boolean {
  return time < FIRST_REAL_TIME;
}

/** Gives a yearless time the latest year that does not put it after `latest`. */
export function withYear(time: number, latest: number): number {
  if (!isYearless(time) || isYearless(latest)) return time;
  const year = new Date(latest).getUTCFullYear();
  const dated = new Date(time).setUTCFullYear(year);
  return dated <= latest ? dated : new Date(time).setUTCFullYear(year - 1);
}

/** A date and time with any zone notation; UTC when it has none. */
export function parseTime(text: string): number | undefined {
  const parts = /^(\d{4})[-/](\d\d)[-/](\d\d)[T ](\d\d:\d\d:\d\d)(?:[.,](\d{1,3})\d*)? ?(?:([+-]\d\d):?(\d\d))?/.exec(
    text,
  );
  if (!parts) return undefined;
  const [, year, month, day, clock, fraction = '', hours, minutes] = parts;
  const time = Date.parse(
    `${year}-${month}-${day}T${clock}.${fraction.padEnd(3, '0')}${hours ? `${hours}:${minutes}` : 'Z'}`,
  );
  return time >= FIRST_REAL_TIME ? time : undefined;
}

export function isoTime(time: number | undefined): string | null {
  return time === undefined || isYearless(time) ? null : `${new Date(time).toISOString().slice(0, 19)}Z`;
}

export function earliest(times: Iterable<number | undefined>): number | undefined {
  let best: number | undefined;
  for (const time of times) if (time !== undefined && (best === undefined || time < best)) best = time;
  return best;
}

export function latest(times: Iterable<number | undefined>): number | undefined {
  let best: number | undefined;
  for (const time of times) if (time !== undefined && (best === undefined || time > best)) best = time;
  return best;
}
