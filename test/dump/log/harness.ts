import { collect, POD_LOG } from '../harness.ts';

export const ISO = '2026-03-04T10:15:00.000000000Z';

/** A log's tallies in the order of their lines, each flattened with its latest record. */
export function talliesOf(log) {
  return [...log.tallies.values()]
    .map(({ latest: { wording, level, time, unit, trouble, line, context }, count, firstSeen }) => {
      return { ...wording, level, time, unit, trouble, line, count, firstSeen, context: context.lines() };
    })
    .sort((a, b) => a.line - b.line);
}

export const readLog = (text, options) => talliesOf(collect({ [POD_LOG]: text }, options).logs[0]);
