import type { FoundLog } from '../collect/collected.ts';
import { listAt, textAt } from '../json.ts';
import type { Tally } from '../log/tallies.ts';
import type { DumpRecord, Log, Placed, Site, Writer } from '../model.ts';

export function placeLog(found: FoundLog, place: Placed): Log {
  const log: Log = {
    site: place.site,
    cluster: place.cluster,
    loose: place.loose,
    path: found.path,
    writer: { ...found.writer, ...splitName(found, place.site) },
    previous: found.previous,
    lastLine: found.lines,
    lastSeen: found.lastSeen,
    overflow: found.tallies.overflow,
    errorTimes: found.errorTimes,
    records: [],
  };
  const tallies = [...found.tallies.values()].sort((a, b) => a.latest.line - b.latest.line);
  log.records = tallies.map((tally) => logRecord(tally, log, found.origins));
  return log;
}

// Both names can hold dashes. The Pods settle it; without them, a generated suffix shows where the pod's name ends.
function splitName({ podAndContainer: name, writer }: FoundLog, site: Site): Writer {
  if (!name) return {};
  for (let dash = name.lastIndexOf('-'); dash > 0; dash = name.lastIndexOf('-', dash - 1)) {
    const [pod, container] = [name.slice(0, dash), name.slice(dash + 1)];
    const spec = site.objects.find({ kind: 'Pod', namespace: writer.namespace ?? '', name: pod })?.value.spec;
    const containers = [...listAt(spec, 'containers'), ...listAt(spec, 'initContainers')];
    if (containers.some((candidate) => textAt(candidate, 'name') === container)) return { pod, container };
  }
  const [, pod = name, container] = /^(.+-[bcdfghjklmnpqrstvwxz2456789]{5}|.+?-\d+)-(.+)$/.exec(name) ?? [];
  return { pod, container };
}

function logRecord({ latest, count, firstSeen, times }: Tally, log: Log, origins: FoundLog['origins']): DumpRecord {
  const { text, message, about, node, sifted, likeness } = latest.wording;
  const { level, line, unit, context } = latest;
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
    site: log.site,
    cluster: log.cluster,
    loose: log.loose,
    log,
    line,
    times,
    template: origins ? undefined : likeness,
    trouble: latest.trouble,
    sifted: sifted !== undefined,
    prose: origins?.of(line).prose,
    cite: () => ({
      path: log.path,
      line: lineInFile(line),
      context: (context?.lines() ?? []).map((near) => ({ line: lineInFile(near.line), text: near.text })),
    }),
  };
}
