import { sumBy } from 'es-toolkit';
import type { FoundLog } from '../collect/collected.ts';
import type { Tally } from '../log/tallies.ts';
import type { Log, LogRecord, Placed } from '../model.ts';
import { isReady, writerOf } from './writers.ts';

const ROTATED = /\/rotated\/|\.log\.\d{8}-\d{6}/;

export function placeLog(found: FoundLog, place: Placed): Log {
  const { writer, previous } = writerOf(found, place.site);
  const pod = place.site.objects.find({ kind: 'Pod', namespace: writer.namespace ?? '', name: writer.pod ?? '' });
  // The tallies that the budget dropped come back if the pod is not ready, or if nothing says who wrote the log.
  const restored = (pod ? !isReady(pod) : found.unknownLayout) ? found.spilled.flatMap((read) => read()) : [];
  const log: Log = {
    ...place,
    path: found.path,
    writer,
    previous,
    rotated: ROTATED.test(found.path),
    length: found.length,
    lastSeen: found.lastSeen,
    lastLocal: found.lastLocal,
    overflow: found.tallies.overflow - sumBy(restored, ({ count }) => count),
    errorTimes: found.errorTimes,
    records: [],
  };
  const tallies = [...found.tallies.values(), ...restored].sort((a, b) => a.latest.line - b.latest.line);
  log.records = tallies.map((tally) => logRecord(tally, log, found.origins));
  return log;
}

function logRecord(tally: Tally, log: Log, origins: FoundLog['origins']): LogRecord {
  const { latest, count, firstSeen, firstPosition, times } = tally;
  const { text, message, about, node, matched, template } = latest.wording;
  const { level, line, position, isLocal, unit, context } = latest;
  const lineInFile = (logical: number): number => origins?.of(logical).line ?? logical;
  return {
    source: 'log',
    text,
    message,
    level,
    count,
    firstSeen,
    lastSeen: latest.time,
    about,
    object: undefined,
    writer: node || unit ? { ...log.writer, node: node ?? log.writer.node, unit: unit ?? log.writer.unit } : log.writer,
    reason: '',
    type: '',
    status: '',
    capture: log.capture,
    site: log.site,
    cluster: log.cluster,
    unknownLayout: log.unknownLayout,
    log,
    line,
    firstPosition,
    position,
    times,
    isLocal,
    template,
    trouble: latest.trouble,
    matched: matched !== undefined,
    prose: origins?.of(line).prose ?? false,
    cite: () => ({
      path: log.path,
      line: lineInFile(line),
      context: (context?.lines() ?? []).map((near) => ({ line: lineInFile(near.line), text: near.text })),
    }),
  };
}
