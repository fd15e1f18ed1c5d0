import { InputError } from '../../archive/entry.ts';
import { isYearless, latest } from '../../dump/time.ts';
import { parseSince } from '../../report/narrow.ts';
import type { Answer, QueryOptions } from '../answer.ts';
import { resourcesNamed } from '../../dump/object/resources.ts';
import { linesOf } from '../segments.ts';
import { nodeLogs } from './node.ts';
import { podLogs, type PodRequest } from './pod.ts';
import { printLog, timeOfLine, type Printable } from './print.ts';

const WORKLOADS = ['Deployment', 'DaemonSet', 'StatefulSet', 'Job'];
const LAST_LINES = 200;

export interface LogsRequest extends Omit<PodRequest, 'name' | 'isWorkload'> {
  /** POD, pod/NAME, deployment/NAME and the like, or node/NAME. */
  subject: string;
  units?: string[];
  tail?: number;
  since?: string;
  timestamps?: boolean;
}

function endOf({ blocks }: Printable, now: number): number | undefined {
  const lines = linesOf(blocks.slice(-1).map((read) => read())).slice(-LAST_LINES);
  return latest(lines.map((line) => timeOfLine(line, now)));
}

/** What `oc logs` or `oc adm node-logs` would have printed when the dump was taken. */
export async function logs(inputs: string[], request: LogsRequest, options: QueryOptions): Promise<Answer> {
  const { subject, units = [], tail, timestamps, container, allContainers, previous } = request;
  const [, word, name] = /^(?:([^/]+)\/)?([^/]+)$/.exec(subject) ?? [];
  const kind = word === undefined ? 'Pod' : (resourcesNamed(word)[0]?.kind ?? '');
  if (name === undefined || !['Pod', 'Node', ...WORKLOADS].includes(kind))
    throw new InputError(
      `cannot read "${subject}"; write POD, node/NAME, or deploy/NAME, ds/NAME, sts/NAME or job/NAME`,
    );
  if (kind !== 'Node' && units.length > 0) throw new InputError(`--unit is for a node's journal; write node/${name}`);
  if (kind === 'Node' && (container !== undefined || allContainers || previous))
    throw new InputError("a node's journal has no containers and no previous run; --unit picks a part of it");
  const startOf = request.since === undefined ? undefined : parseSince(request.since);

  const found =
    kind === 'Node'
      ? await nodeLogs(inputs, { name, units }, options)
      : await podLogs(inputs, { ...request, name, isWorkload: kind !== 'Pod' }, options);
  const ends = startOf ? found.logs.map((log) => endOf(log, found.now ?? 0)) : [];
  const now = latest([found.now, ...ends]) ?? 0;
  const since = startOf?.(now);
  const isEmpty = found.logs.every(({ blocks }) => blocks.length === 0);
  if (since !== undefined && !isEmpty) {
    const end = latest(ends);
    if (end === undefined || isYearless(end) !== isYearless(since))
      throw new InputError('--since cannot be used: the log has no full date; use --tail');
    if (end < since) options.note(`the log has no line that is recent enough for --since ${request.since}`);
  }
  return (function* () {
    for (const log of found.logs) yield* printLog(log, { tail, since, timestamps, now }, options.anonymize);
  })();
}
