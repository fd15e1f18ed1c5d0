export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

// klog and the journal print no year. Such times wait in this leap year until the capture time is known.
const STAND_IN_YEAR = 1972;
const FIRST_REAL_TIME = Date.UTC(1980, 0);

const DATE_AND_CLOCK =
  /^[1-9]\d{3}[-/](?:0[1-9]|1[0-2])[-/](?:0[1-9]|[12]\d|3[01])[T ](?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d/;
const MILLISECONDS_OF_PLACE = [100, 10, 1];
const ZONE = / ?([+-])(\d\d):?(\d\d)/y;

/** The digit at a place, or -1. */
function digit(text: string, at: number): number {
  const value = at < text.length ? text.charCodeAt(at) - 48 : -1;
  return value >= 0 && value <= 9 ? value : -1;
}

function twoDigits(text: string, at: number): number {
  return digit(text, at) * 10 + digit(text, at + 1);
}

let lastDay = { key: 0, start: 0 };

// Date.UTC is slow, and nearly every line of a log has the date of the one before.
function startOfDay(year: number, month: number, day: number): number {
  const key = (year * 100 + month) * 100 + day;
  if (lastDay.key !== key) lastDay = { key, start: Date.UTC(year, month - 1, day) };
  return lastDay.start;
}

export function yearlessTime(month: number, day: number, clock: string): number {
  const seconds = twoDigits(clock, 0) * 3600 + twoDigits(clock, 3) * 60 + Number.parseFloat(clock.slice(6));
  return startOfDay(STAND_IN_YEAR, month, day) + Math.floor(seconds * 1000);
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
  // Every decoded log line comes through here, so the digits are read in place.
  if (!DATE_AND_CLOCK.test(text)) return undefined;
  const year = twoDigits(text, 0) * 100 + twoDigits(text, 2);
  let time = startOfDay(year, twoDigits(text, 5), twoDigits(text, 8));
  time += twoDigits(text, 11) * HOUR + twoDigits(text, 14) * MINUTE + twoDigits(text, 17) * 1000;
  let at = 19;
  if ((text[at] === '.' || text[at] === ',') && digit(text, at + 1) >= 0) {
    for (at += 1; at < 23 && digit(text, at) >= 0; at += 1)
      time += digit(text, at) * (MILLISECONDS_OF_PLACE[at - 20] ?? 0);
    while (digit(text, at) >= 0) at += 1;
  }
  ZONE.lastIndex = at;
  const zone = text[at] === 'Z' ? null : ZONE.exec(text);
  if (zone) time -= (zone[1] === '+' ? 1 : -1) * (Number(zone[2]) * HOUR + Number(zone[3]) * MINUTE);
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
