import { textAt } from '../dump/json.ts';
import type { DumpRecord } from '../dump/model.ts';
import { MINUTE } from '../dump/time.ts';
import type { Hit } from './hits.ts';

/** An operator's condition can be about one node, which only its text names. */
function nodeNamedIn({ source, text }: DumpRecord): string {
  const named = new Set(source === 'condition' ? text.match(/(?<=\bnode ")[^"]+/g) : []);
  return named.size === 1 ? [...named].join('') : '';
}

/** Names for commands. A controller's own namespace, pod and node say nothing of the object that it reports on. */
function namesAbout(record: DumpRecord): Record<string, string> {
  const { about, object, writer } = record;
  const nameIf = (kind: string): string => (about?.kind === kind ? about.name : '');
  const journal = writer.pod === undefined ? (writer.node ?? '') : '';
  return {
    namespace: about?.namespace ?? '',
    pod: nameIf('Pod'),
    node: nameIf('Node') || (object && textAt(object.value, 'spec', 'nodeName')) || journal || nodeNamedIn(record),
  };
}

/** What a text clause binds. */
export function valueOfHit({ record, captures }: Hit): Record<string, unknown> {
  const { text, count, about, writer, reason, type, status, firstSeen, source } = record;
  const lastSeen = record.lastSeen ?? (source === 'condition' ? record.capture.now : undefined);
  return {
    text,
    count,
    minutes: firstSeen === undefined || lastSeen === undefined ? 0 : (lastSeen - firstSeen) / MINUTE,
    kind: about?.kind ?? '',
    namespace: about?.namespace || (writer.namespace ?? ''),
    name: about?.name ?? '',
    reason,
    type,
    status,
    pod: writer.pod ?? (about?.kind === 'Pod' ? about.name : ''),
    container: writer.container ?? '',
    node: writer.node ?? '',
    level: record.level ?? '',
    pasted: record.unknownLayout,
    object: record.object?.value ?? {},
    about: namesAbout(record),
    ...captures,
  };
}
