import { stripPrefix } from '../../dump/log/line-prefix.ts';
import { parseStatement, splitHeader } from '../../dump/log/grammar.ts';
import { countLines } from '../../dump/object/document.ts';
import { DAY, withYear } from '../../dump/time.ts';
import { escapeControls } from '../../report/render/printable.ts';
import type { Answer } from '../answer.ts';
import { maskSegment } from '../mask-segment.ts';
import { linesOf, Segments, type Segment } from '../segments.ts';

const STREAM_TAG = /^(\d{4}-\S+) std(?:out|err) [FP]\S* ?/;
const KUBELET_TIME = /^\d{4}-\d\d-\d\dT[\d:]{8}\.\d{9}(?:Z|[+-]\d\d:\d\d)(?: |$)/;

/** One log, which can be read more than once. */
export interface Printable {
  blocks: (() => string)[];
  /** Put before each line. */
  prefix: string;
}

export interface Cut {
  tail?: number;
  /** Epoch milliseconds. */
  since?: number;
  timestamps?: boolean;
  /** The time of the capture, which gives a line its year. */
  now: number;
}

export function timeOfLine(line: string, now: number): number | undefined {
  const { body, time } = stripPrefix(line);
  const headed = time === undefined ? splitHeader(body) : undefined;
  const found = headed ? (headed.time ?? parseStatement(headed).time) : time;
  return found === undefined ? undefined : withYear(found, now + DAY);
}

/** The index of the first line to print. */
function startOf({ blocks }: Printable, { tail, since, now }: Cut): number {
  if (tail === undefined && since === undefined) return 0;
  let count = 0;
  let recent = since === undefined ? 0 : undefined;
  for (const read of blocks) {
    const block = read();
    if (recent === undefined) {
      const index = linesOf([block]).findIndex((line) => (timeOfLine(line, now) ?? -Infinity) >= since!);
      if (index >= 0) recent = count + index;
    }
    count += countLines(block);
  }
  return Math.max(recent ?? count, count - (tail ?? count));
}

export function* printLog(log: Printable, cut: Cut, anonymize: (text: string) => string): Answer {
  const start = startOf(log, cut);
  let lastWithheld: string | undefined;
  const draw = (segment: Segment): string => {
    const own = linesOf(segment.own);
    const wanted = [...own.keys()].slice(Math.max(0, start - segment.linesBefore));
    const lines = maskSegment(segment, own, wanted, false).map(({ text, withheld }) => {
      const isRepeat = withheld !== undefined && withheld === lastWithheld;
      lastWithheld = withheld;
      if (withheld) return isRepeat ? '' : `${log.prefix}[${withheld} withheld]\n`;
      const line = text.replace(STREAM_TAG, '$1 ');
      return `${log.prefix}${cut.timestamps === false ? line.replace(KUBELET_TIME, '') : line}\n`;
    });
    return escapeControls(lines.map(anonymize).join(''));
  };
  const segments = new Segments();
  for (const read of log.blocks) {
    const segment = segments.add(read());
    if (segment) yield draw(segment);
  }
  yield draw(segments.end());
}
