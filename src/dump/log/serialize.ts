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

function serializeWording(wording: Wording): SerializedWording {
  const { text, message, key, group, template, level, time, about, node, matched } = wording;
  const messageOrLength = text.endsWith(message) ? message.length : message;
  return [text, messageOrLength, key, group.length, template.length, level, time, about, node, matched];
}

function deserializeWording(serialized: SerializedWording): Wording {
  const [text, messageOrLength, key, groupLength, templateLength, level, time, about, node, matched] = serialized;
  const message = typeof messageOrLength === 'string' ? messageOrLength : text.slice(text.length - messageOrLength);
  const [group, template] = [key.slice(0, groupLength), key.slice(key.length - templateLength)];
  return { text, message, level, time, about, node, matched, template, group, key };
}
