import type { Dump } from '../dump/model.ts';
import { DAY, earliest, isoTime, MINUTE } from '../dump/time.ts';
import type { Report } from './report.ts';

const MOST_STEPS = 96;
const LONGEST_SPAN = 7 * DAY;

/** Error and warning lines of all logs over time, up to the capture. */
export function errorRateOf({ logs, capturedAt }: Dump): Report['timeline']['errorRate'] {
  if (capturedAt === undefined) return null;
  const buckets = logs
    .flatMap(({ errorTimes }) => [...errorTimes.buckets()])
    .filter(({ start }) => start > capturedAt - LONGEST_SPAN && start <= capturedAt);
  const first = earliest(buckets.map(({ start }) => start));
  if (first === undefined) return null;
  // Steps double as the logs' own buckets do, so that the two line up.
  let step = MINUTE;
  while ((capturedAt - first) / step >= MOST_STEPS) step *= 2;
  const start = first - (first % step);
  const counts = Array.from({ length: Math.floor((capturedAt - start) / step) + 1 }, () => 0);
  for (const bucket of buckets) {
    const from = Math.floor((bucket.start - start) / step);
    const to = Math.min(counts.length, from + Math.ceil(bucket.width / step));
    for (let index = from; index < to; index += 1) counts[index] = (counts[index] ?? 0) + bucket.count / (to - from);
  }
  return { start: isoTime(start) ?? '', stepSeconds: step / 1000, counts: counts.map(Math.round) };
}
