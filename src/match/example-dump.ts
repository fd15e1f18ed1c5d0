import { DEFAULT_LIMITS } from '../archive/limits.ts';
import { assemble } from '../dump/assemble/assemble.ts';
import { Collector } from '../dump/collect/collector.ts';
import { textAt, type Json } from '../dump/json.ts';
import type { Dump } from '../dump/model.ts';
import { MINUTE } from '../dump/time.ts';
import type { Example, ExampleDump } from '../signature/schema.ts';
import type { Prefilter } from './prefilter.ts';

// Only the length of an event that gives `minutes` matters, so it ends at a time before any that an example would write.
const EVENT_END = Date.UTC(2001, 0);

/** Lays an example out as the files of a dump, and reads them as any other. */
export function readExample(example: Omit<Example, 'name' | 'expect'>, prefilter: Prefilter): Dump {
  const hostedCluster = example.objects?.find(({ kind }) => kind === 'HostedCluster');
  const guestRoot = `hostedcluster-${textAt(hostedCluster as Json, 'metadata', 'name') || 'demo'}/`;
  const files = [...filesOf(example, ''), ...filesOf(example.guest ?? {}, guestRoot)];
  if (example.paste !== undefined) files.push(['pasted.txt', example.paste]);
  if (example.capturedAt) files.push(['timestamp', example.capturedAt]);

  const collector = new Collector(prefilter, DEFAULT_LIMITS);
  for (const [path, text] of files.filter(([name]) => collector.wants(name))) {
    const reader = collector.open({ path });
    reader.write(Buffer.from(text));
    reader.end(true);
  }
  return assemble(collector.collected);
}

function* filesOf(
  { logs = {}, events = [], objects = [] }: ExampleDump,
  root: string,
): Generator<[path: string, text: string]> {
  for (const [name, text] of Object.entries(logs)) {
    const [first, second, container] = name.split('/');
    if (container) yield [`${root}namespaces/${first}/pods/${second}/${container}/${container}/logs/current.log`, text];
    else
      yield [
        first === 'journal' ? `${root}nodes/${second}/journal` : `${root}machine-console-logs/${second}.log`,
        text,
      ];
  }
  const eventObjects = events.map(({ kind, namespace, name, type = 'Warning', minutes, ...rest }, index) => ({
    kind: 'Event',
    metadata: { name: `${name}.${index}`, namespace: namespace ?? 'default' },
    involvedObject: { kind, namespace, name },
    type,
    ...rest,
    ...(minutes !== undefined && {
      firstTimestamp: new Date(EVENT_END - minutes * MINUTE),
      lastTimestamp: new Date(EVENT_END),
    }),
  }));
  for (const [index, object] of [...objects, ...eventObjects].entries()) {
    const namespace = textAt(object as Json, 'metadata', 'namespace');
    const folder = namespace ? `namespaces/${namespace}` : 'cluster-scoped-resources';
    yield [`${root}${folder}/core/${object.kind.toLowerCase()}s/${index}.json`, JSON.stringify(object, null, 2)];
  }
}
