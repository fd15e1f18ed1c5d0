import { upperFirst } from 'es-toolkit';
import { parseAge, type Cells } from './columns.ts';
import { Draft, type Identity } from './draft.ts';
import { isClusterScoped, kindOf } from './kinds.ts';
import type { PastedObject } from './pasted.ts';
import type { Row } from './rows.ts';

function involvedObject({ OBJECT, KIND, NAME }: Cells, described: Identity): Identity {
  if (OBJECT) {
    const [resource = '', name] = OBJECT.split('/');
    return { kind: kindOf(resource) ?? upperFirst(resource), name };
  }
  // Old clients print the event's own name: the object's, a dot and a hexadecimal time.
  if (KIND) return { kind: KIND, name: NAME?.replace(/\.[\da-f]{16}$/, '') };
  return described.kind === 'Event' ? {} : described;
}

/** Turns a row of an events table into a v1 Event. */
export function eventObject(row: Row, cells: Cells, context: Identity): PastedObject {
  const namespace = cells.NAMESPACE ?? context.namespace;
  const draft = new Draft(row, { kind: 'Event', namespace });
  const { kind = '', name } = involvedObject(cells, context);
  draft.set(['involvedObject'], {});
  draft.set(['involvedObject', 'kind'], kind);
  draft.set(['involvedObject', 'name'], name);
  if ((kind || name) && !isClusterScoped(kind)) draft.set(['involvedObject', 'namespace'], namespace);
  draft.set(['involvedObject', 'fieldPath'], cells.SUBOBJECT ?? cells.SUBOBJECTPATH);
  draft.set(['type'], cells.TYPE);
  draft.set(['reason'], cells.REASON);
  draft.set(['message'], cells.MESSAGE);
  const [component, host] = (cells.FROM ?? cells.SOURCE ?? '').replace(/[{}]/g, '').split(/,? /);
  draft.set(['source', 'component'], component);
  draft.set(['source', 'host'], host);
  const [lastSeen, count = cells.COUNT, firstSeen = cells.FIRSTSEEN] = (cells.LASTSEEN ?? cells.AGE ?? '').split(
    / \(x| over /,
  );
  draft.set(['count'], Number(count ?? 1));
  const last = parseAge(lastSeen);
  if (last !== undefined) draft.ago = { first: parseAge(firstSeen) ?? last, last };
  return draft.finish();
}
