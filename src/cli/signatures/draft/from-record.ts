import { upperFirst } from 'es-toolkit';
import type { DumpRecord } from '../../../dump/model.ts';
import { maskCredentials } from '../../../mask/credentials.ts';
import { tellingLine } from '../../../match/classify.ts';
import { errorOf, lastLinks } from '../../../match/error-chain.ts';
import { testText } from '../../../match/text-test.ts';
import type { Clause, Example, ExampleDump } from '../../../signature/schema.ts';
import { isScannable, stableLiterals } from './literals.ts';
import { familyOf, type Sketch } from './sketch.ts';

/** Literals of this total length identify the error wherever it is logged, so the clause needs no scope. */
const DISTINCTIVE_LENGTH = 50;
const TITLE_LENGTH = 110;
const OTHER_FAILURES = ['context canceled', 'unexpected EOF'];
const CONTAINER_STATES: Partial<Record<string, [string, string]>> = {
  Waiting: ['state', 'waiting'],
  Terminated: ['state', 'terminated'],
  LastTerminated: ['lastState', 'terminated'],
};

/** From a log line, an event or a condition. Undefined where it has no wording to go by. */
export function sketchOfRecord(record: DumpRecord, namesInDump: readonly string[]): Sketch | undefined {
  const { about, writer, source, reason } = record;
  const pod = writer.pod ?? (about?.kind === 'Pod' ? about.name : '');
  const variables = new Map([
    [about?.namespace || (writer.namespace ?? ''), 'error.namespace'],
    [about?.name ?? '', 'error.name'],
    [pod, 'error.pod'],
  ]);
  const said = errorOf(maskCredentials(tellingLine(record)));
  const error = said.startsWith('panic: ') ? said.split('\n')[0]! : said;
  const names = new Set([...namesInDump, ...variables.keys(), writer.node ?? '', record.cluster.name]);
  const isBare = source !== 'log' && [reason, record.type].includes(record.text);
  const literals = isBare ? [] : stableLiterals(error, names).filter((literal) => record.text.includes(literal));
  if (source === 'log' && !isScannable(literals)) return undefined;
  if (source !== 'log' && literals.length === 0) return sketchOfReason(record, variables);

  const isDistinctive = isScannable(literals) && literals.join('').length >= DISTINCTIVE_LENGTH;
  const clause = { ...(!isDistinctive && scopeOf(record)), contains: literals.length > 1 ? literals : literals[0] };
  const wording = lastLinks(literals.join(' … '), TITLE_LENGTH);
  return {
    title: upperFirst(wording),
    topic:
      literals.flatMap((literal) => literal.split(': ')).findLast((link) => link.split(' ').length >= 3) ??
      literals.join(' '),
    name: 'error',
    clause,
    advice: 'Keep the wording that the program always prints, and drop any name that is only yours.',
    examples: [
      {
        name: `the ${source === 'log' ? 'log line' : source} as it was found`,
        expect: 'match',
        ...dumpOf(record, error),
      },
      nearMiss(record, error, clause, literals.at(-1)!),
    ],
    variables,
  };
}

/** From a state that has a reason but no message. */
function sketchOfReason(record: DumpRecord, variables: Sketch['variables']): Sketch {
  const { about, reason, type, status } = record;
  const clause = scopeOf(record, about && familyOf(about));
  const isByReason = (clause.event ?? clause.condition)?.reason !== undefined;
  const state = isByReason ? reason : `${type}=${status}`;
  const other = isByReason
    ? { reason: reason === 'Unknown' ? 'Error' : 'Unknown' }
    : { status: status === 'True' ? 'False' : 'True' };
  return {
    title: `${about?.kind || 'Object'} {{ error.name }} reports ${state}`,
    topic: `${(about && familyOf(about)) ?? about?.kind ?? ''} ${state}`,
    name: 'error',
    clause,
    advice: 'This is a state without a message. Add a clause for whatever tells its cause.',
    examples: [
      { name: 'the state as it was found', expect: 'match', ...dumpOf(record, '') },
      {
        name: `the same object with another ${Object.keys(other)[0]}`,
        expect: 'no-match',
        ...dumpOf({ ...record, ...other }, ''),
      },
    ],
    variables,
  };
}

function scopeOf({ source, writer, about, reason, type, status }: DumpRecord, name?: string): Clause {
  const given = (fields: Record<string, string | undefined>): Record<string, string | undefined> =>
    Object.fromEntries(Object.entries(fields).filter(([, value]) => value));
  if (source === 'log') return { log: given({ component: writer.container ?? writer.unit }) };
  // Some operators put a sentence or a list of names where the reason belongs.
  const subject = { kind: about?.kind, name, reason: /^\w+$/.test(reason) || source === 'event' ? reason : '' };
  return source === 'event'
    ? { event: given(subject) }
    : { condition: given({ ...subject, ...(!subject.reason && { type, status }) }) };
}

/** An example that must not match: the same operation, failing for another reason. */
function nearMiss(record: DumpRecord, error: string, clause: Clause, deciding: string): Example {
  const end = error.lastIndexOf(deciding) + deciding.length;
  const link = error.lastIndexOf(': ', end - 1);
  const words = error.slice(0, end).split(' ');
  const starts = [error.slice(0, Math.max(0, link)), words.slice(0, Math.floor(words.length / 2)).join(' '), 'failed'];
  const texts = starts
    .filter(Boolean)
    .flatMap((start) => OTHER_FAILURES.map((failure) => `${start.replace(/[:,]$/, '')}: ${failure}`));
  const text = texts.find((candidate) => typeof testText(clause, candidate) === 'string') ?? 'failed';
  return { name: 'the same step fails for another reason', expect: 'no-match', ...dumpOf(record, text) };
}

function dumpOf(record: DumpRecord, message: string): ExampleDump {
  const { source, writer, about, reason, type, status } = record;
  const { pod, container, unit } = writer;
  if (source === 'log') {
    const line = message.replaceAll('\n', ' ');
    if (unit && !container) return { logs: { 'journal/node-1': `Jan 01 00:00:00 node-1 ${unit}[1]: ${line}` } };
    return { logs: { [`${writer.namespace || 'demo'}/${pod || 'app'}/${container || 'app'}`]: line } };
  }
  const kind = about?.kind || 'Pod';
  const metadata = { name: about?.name || 'demo', ...(about?.namespace && { namespace: about.namespace }) };
  const words = { ...(reason && { reason }), ...(message && { message }) };
  if (source === 'event') return { events: [{ kind, ...metadata, message, ...words }] };
  const [when, how = ''] = (kind === 'Pod' && CONTAINER_STATES[type]) || [];
  const state = when
    ? {
        containerStatuses: [
          { name: container, [when]: { [how]: { ...words, ...(status && { exitCode: Number(status) }) } } },
        ],
      }
    : { conditions: [{ type, status, ...words }] };
  return { objects: [{ kind, metadata, status: state }] };
}
