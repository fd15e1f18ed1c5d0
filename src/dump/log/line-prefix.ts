import { parseTime, yearlessTime } from '../time.ts';
import { KUBELET_PREFIX_LENGTH } from './kubelet-prefix.ts';

/** A line without what the kubelet, the container runtime, the journal or a console put before it. */
export interface Unprefixed {
  body: string;
  time?: number;
  node?: string;
  unit?: string;
}

const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';
const ISO = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[\d.]*(?:Z|[+-]\d\d:?\d\d)`;
const HOST_AND_UNIT = String.raw` ([\w.-]+) ([\w.@()/-]+)(?:\[\d+\])?: ?`;

const TIMESTAMP = new RegExp(String.raw`${ISO}(?: std(?:out|err) [FP]\S*)?(?: |$)`, 'y');
const SHORT_JOURNAL = new RegExp(String.raw`^([A-Z][a-z]{2}) +(\d\d?) (\d\d:\d\d:\d\d[\d.]*)${HOST_AND_UNIT}`);
const DATED_JOURNAL = new RegExp(
  String.raw`^(?:(\d{4}-\d\d-\d\dT[\d:.]+[+-]\d\d:?\d\d)|[A-Z][a-z]{2} (\d{4}-\d\d-\d\d [\d:.]+) \S+) ([a-z][\w.-]*) ([\w.@-]+)(?:\[\d+\]|(?<=kernel)): `,
);
const CONSOLE = /^\[ *\d+\.\d+\] (?:([\w.@-]+)\[\d+\]: )?/;
const KUBELET_TAGS = /^(?:kubenswrapper|hyperkube|(?:atomic-openshift|origin)-node|kubelet\.sh)$/;

const ANY_PREFIX = /\d{4}-\d\d-\d\dT[\d:.+Z-]+ (?:std(?:out|err) \S+ )?|[A-Z][a-z]{2} [ \d]\d [\d:.]+ \S+ [^\s:]+: /y;

/** Where the program's own text starts in the line at `start`, for telling its level without decoding it. */
export function bodyStart(text: string, start: number, end: number): number {
  const after = start + KUBELET_PREFIX_LENGTH;
  // Nearly every line of a must-gather has this prefix, which three characters give away.
  if (
    after < end &&
    text[after - 2] === 'Z' &&
    text[after - 1] === ' ' &&
    text[start + 10] === 'T' &&
    text[after] !== 's'
  )
    return after;
  ANY_PREFIX.lastIndex = start;
  return ANY_PREFIX.test(text) ? ANY_PREFIX.lastIndex : start;
}

export function stripPrefix(line: string): Unprefixed {
  TIMESTAMP.lastIndex = 0;
  const stampEnd = TIMESTAMP.test(line) ? TIMESTAMP.lastIndex : 0;
  // The journal writes no "Z".
  let parts = line[stampEnd - 2] === 'Z' ? null : DATED_JOURNAL.exec(line);
  if (parts) return fromJournal(line, parts[0], parseTime(parts[1] ?? parts[2] ?? ''), parts[3], parts[4]);
  if (stampEnd > 0) return unprefixed(line.slice(stampEnd), parseTime(line));
  if ((parts = SHORT_JOURNAL.exec(line))) {
    const month = MONTHS.indexOf(parts[1] ?? '') / 3 + 1;
    const time = month >= 1 ? yearlessTime(month, Number(parts[2]), parts[3] ?? '') : undefined;
    return fromJournal(line, parts[0], time, parts[4], parts[5]);
  }
  if ((parts = CONSOLE.exec(line))) return unprefixed(line.slice(parts[0].length), undefined, parts[1] ?? 'kernel');
  return unprefixed(line);
}

function unprefixed(body: string, time?: number, unit?: string, node?: string): Unprefixed {
  return { body, time, node, unit };
}

function fromJournal(line: string, prefix: string, time: number | undefined, node?: string, tag = ''): Unprefixed {
  const unit = tag.replace(/\.service$/, '');
  return unprefixed(line.slice(prefix.length), time, KUBELET_TAGS.test(unit) ? 'kubelet' : unit, node);
}
