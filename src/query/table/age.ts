const [MINUTE, HOUR, DAY, YEAR] = [60, 3600, 86_400, 365 * 86_400];
const UNITS = { s: 1, m: MINUTE, h: HOUR, d: DAY, y: YEAR };

/** The units in which kubectl spells a span of less than so many seconds. */
const STEPS: [below: number, major: keyof typeof UNITS, minor?: keyof typeof UNITS][] = [
  [2 * MINUTE, 's'],
  [10 * MINUTE, 'm', 's'],
  [3 * HOUR, 'm'],
  [8 * HOUR, 'h', 'm'],
  [2 * DAY, 'h'],
  [8 * DAY, 'd', 'h'],
  [2 * YEAR, 'd'],
  [8 * YEAR, 'y', 'd'],
  [Infinity, 'y'],
];

/** What happened while the dump was being written is 0s old. */
export function spellSpan(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  const [, major = 'y', minor] = STEPS.find(([below]) => seconds < below) ?? [];
  const rest = minor ? Math.floor((seconds % UNITS[major]) / UNITS[minor]) : 0;
  return `${Math.floor(seconds / UNITS[major])}${major}${rest > 0 ? `${rest}${minor}` : ''}`;
}

/** '' when either time is unknown. */
export function ageOf(time: number | undefined, now: number | undefined): string {
  return time && now ? spellSpan(now - time) : '';
}
