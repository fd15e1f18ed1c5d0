import { parseTime, yearlessTime } from '../time.ts';

/** A line without what its carrier (kubelet, CRI, journal or console) put before it. */
export interface Carried {
  body: string;
  time?: number;
  node?: string;
  unit?: string;
}

const MONTHS = 'JanFebMarAprMayJunJulAugSepOctNovDec';
const ISO = String.raw`\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d[\d.]*(?:Z|[+-]\d\d:?\d\d)`;
const HOST_AND_UNIT = String.raw` ([\w.-]+) ([\w.@()/-]+)(?:\[\d+\])?: ?`;

const TIMESTAMP = new RegExp(String.raw`^(${ISO})(?: std(?:out|err) [FP]\S*)?(?: |$)`);
const SHORT_JOURNAL = new RegExp(String.raw`^([A-Z][a-z]{2}) +(\d\d?) (\d\d:\d\d:\d\d[\d.]*)${HOST_AND_UNIT}`);
const DATED_JOURNAL = new RegExp(
  String.raw`^(?:(\d{4}-\d\d-\d\dT[\d:.]+[+-]\d\d:?\d\d)|[A-Z][a-z]{2} (\d{4}-\d\d-\d\d [\d:.]+) \S+) ([a-z][\w.-]*) ([\w.@-]+)(?:\[\d+\]|(?<=kernel)): `,
);
const CONSOLE = /^\[ *\d+\.\d+\] (?:([\w.@-]+)\[\d+\]: )?/;
const KUBELET_TAGS = /^(?:kubenswrapper|hyperkube|(?:atomic-openshift|origin)-node|kubelet\.sh)$/;

/** The same prefixes as a pattern's source, for telling a line's level without decoding it. */
export const CARRIER_PATTERN = String.raw`(?:\d{4}-\d\d-\d\dT[\d:.+Z-]+ (?:std(?:out|err) \S+ )?|[A-Z][a-z]{2} [ \d]\d [\d:.]+ \S+ [^\s:]+: )?`;

export function peelCarrier(line: string): Carried {
  let parts = DATED_JOURNAL.exec(line);
  if (parts) return fromJournal(line, parts[0], parseTime(parts[1] ?? parts[2] ?? ''), parts[3], parts[4]);
  if ((parts = TIMESTAMP.exec(line))) return { body: line.slice(parts[0].length), time: parseTime(line) };
  if ((parts = SHORT_JOURNAL.exec(line))) {
    const month = MONTHS.indexOf(parts[1] ?? '') / 3 + 1;
    const time = month >= 1 ? yearlessTime(month, Number(parts[2]), parts[3] ?? '') : undefined;
    return fromJournal(line, parts[0], time, parts[4], parts[5]);
  }
  if ((parts = CONSOLE.exec(line))) return { body: line.slice(parts[0].length), unit: parts[1] ?? 'kernel' };
  return { body: line };
}

function fromJournal(line: string, prefix: string, time: number | undefined, node?: string, tag = ''): Carried {
  const unit = tag.replace(/\.service$/, '');
  return { body: line.slice(prefix.length), time, node, unit: KUBELET_TAGS.test(unit) ? 'kubelet' : unit };
}
