// A log's summary as plain data, to pass between threads.
import { Context } from './context.ts';
import { Histogram, type SerializedHistogram } from './histogram.ts';
import type { LogSummary } from './log-reader.ts';
import { Tallies, type Occurrence, type Tally } from './tallies.ts';
import type { Wording } from './wordings.ts';

// Texts that are parts of others go as their lengths, so that they share memory again when deserialized.
type SerializedWording = [
  text: string,
  messageOrLength: string | number,
  key: string,
  groupLength: number,
  templateLength: number,
  level: Wording['level'],
  time: Wording['time'],
  about: Wording['about'],
  node: Wording['node'],
  matched: Wording['matched'],
];
type SerializedOccurrence = [
  wording: SerializedWording,
  level: Occurrence['level'],
  time: Occurrence['time'],
  isLocal: boolean,
  unit: Occurrence['unit'],
  trouble: boolean,
  line: number,
  position: number,
  context: [first: number, latin1: string] | undefined,
];
type SerializedTally = [
  latest: SerializedOccurrence,
  count: number,
  firstSeen: Tally['firstSeen'],
  firstPosition: number,
  times: SerializedHistogram,
];

export interface SerializedSummary extends Omit<LogSummary, 'tallies' | 'errorTimes'> {
  tallies: SerializedTally[];
  most: number;
  overflow: number;
  errorTimes: SerializedHistogram;
}

export function serializeSummary({ tallies, errorTimes, ...rest }: LogSummary): SerializedSummary {
  const { most, overflow } = tallies;
  return {
    ...rest,
    tallies: Array.from(tallies.values(), serializeTally),
    most,
    overflow,
    errorTimes: errorTimes.serialize(),
  };
}

export function deserializeSummary({ tallies, most, overflow, errorTimes, ...rest }: SerializedSummary): LogSummary {
  const deserialized = new Tallies(most, tallies.map(deserializeTally), overflow);
  return { ...rest, tallies: deserialized, errorTimes: new Histogram(errorTimes) };
}

function serializeTally({ latest, count, firstSeen, firstPosition, times }: Tally): SerializedTally {
  const { wording, level, time, isLocal, unit, trouble, line, position, context } = latest;
  return [
    [serializeWording(wording), level, time, isLocal, unit, trouble, line, position, context?.serialize()],
    count,
    firstSeen,
    firstPosition,
    times.serialize(),
  ];
}

function deserializeTally([latest, count, firstSeen, firstPosition, times]: SerializedTally): Tally {
  const [serialized, level, time, isLocal, unit, trouble, line, position, around] = latest;
  const [wording, context] = [deserializeWording(serialized), around && new Context(...around)];
  return {
    latest: { wording, level, time, isLocal, unit, trouble, line, position, offset: 0, context },
    count,
    firstSeen,
    firstPosition,
    times: new Histogram(times),
  };
}

function serializeWording({
  text,
  message,
  key,
  group,
  template,
  level,
  time,
  about,
  node,
  matched,
}: Wording): SerializedWording {
  const said = text.endsWith(message) ? message.length : message;
  return [text, said, key, group.length, template.length, level, time, about, node, matched];
}

function deserializeWording([
  text,
  said,
  key,
  group,
  template,
  level,
  time,
  about,
  node,
  matched,
]: SerializedWording): Wording {
  const message = typeof said === 'string' ? said : text.slice(text.length - said);
  const parts = { template: key.slice(key.length - template), group: key.slice(0, group) };
  return { text, message, level, time, about, node, matched, template: parts.template, group: parts.group, key };
}
