// Tallies as plain data, to pass between threads or to be stored.
import { Context } from './context.ts';
import { Histogram, type PackedHistogram } from './histogram.ts';
import type { LogSummary } from './log-reader.ts';
import { Tallies, type Sighting, type Tally } from './tallies.ts';
import type { Wording } from './wordings.ts';

// Texts that are parts of others go as their lengths, so that they share memory again when unpacked.
type PackedWording = [
  text: string,
  message: string | number,
  key: string,
  subject: number,
  template: number,
  level: Wording['level'],
  time: Wording['time'],
  about: Wording['about'],
  node: Wording['node'],
  matched: Wording['matched'],
];
type PackedSighting = [
  wording: PackedWording,
  level: Sighting['level'],
  time: Sighting['time'],
  isLocal: boolean,
  unit: Sighting['unit'],
  trouble: boolean,
  line: number,
  position: number,
  context: [first: number, latin1: string] | undefined,
];
type PackedTally = [
  latest: PackedSighting,
  count: number,
  firstSeen: Tally['firstSeen'],
  firstPosition: number,
  times: PackedHistogram,
];

export interface PackedSummary extends Omit<LogSummary, 'tallies' | 'errorTimes'> {
  tallies: PackedTally[];
  most: number;
  overflow: number;
  errorTimes: PackedHistogram;
}

export function packSummary({ tallies, errorTimes, ...rest }: LogSummary): PackedSummary {
  const { most, overflow } = tallies;
  return { ...rest, tallies: Array.from(tallies.values(), packTally), most, overflow, errorTimes: errorTimes.pack() };
}

export function unpackSummary({ tallies, most, overflow, errorTimes, ...rest }: PackedSummary): LogSummary {
  const unpacked = new Tallies(most, tallies.map(unpackTally), overflow);
  return { ...rest, tallies: unpacked, errorTimes: new Histogram(errorTimes) };
}

function packTally({ latest, count, firstSeen, firstPosition, times }: Tally): PackedTally {
  const { wording, level, time, isLocal, unit, trouble, line, position, context } = latest;
  return [
    [packWording(wording), level, time, isLocal, unit, trouble, line, position, context?.pack()],
    count,
    firstSeen,
    firstPosition,
    times.pack(),
  ];
}

function unpackTally([latest, count, firstSeen, firstPosition, times]: PackedTally): Tally {
  const [packed, level, time, isLocal, unit, trouble, line, position, around] = latest;
  const [wording, context] = [unpackWording(packed), around && new Context(...around)];
  return {
    latest: { wording, level, time, isLocal, unit, trouble, line, position, offset: 0, context },
    count,
    firstSeen,
    firstPosition,
    times: new Histogram(times),
  };
}

function packWording({
  text,
  message,
  key,
  subject,
  template,
  level,
  time,
  about,
  node,
  matched,
}: Wording): PackedWording {
  const said = text.endsWith(message) ? message.length : message;
  return [text, said, key, subject.length, template.length, level, time, about, node, matched];
}

function unpackWording([
  text,
  said,
  key,
  subject,
  template,
  level,
  time,
  about,
  node,
  matched,
]: PackedWording): Wording {
  const message = typeof said === 'string' ? said : text.slice(text.length - said);
  const parts = { template: key.slice(key.length - template), subject: key.slice(0, subject) };
  return { text, message, level, time, about, node, matched, template: parts.template, subject: parts.subject, key };
}
