import type { FieldPath } from '../json.ts';
import { entryAt, setContainerField } from './described-spec.ts';
import type { Draft } from './draft.ts';
import type { Field } from './fields.ts';

const STATE_FIELDS = new Map([
  ['reason', 'reason'],
  ['message', 'message'],
  ['exitCode', 'exitCode'],
  ['started', 'startedAt'],
  ['finished', 'finishedAt'],
]);

/** A time as `oc describe` prints it (`Thu, 03 Oct 2019 11:18:42 +0000`), as the API has it. */
export function apiTime(text: string): string | undefined {
  const time = /^\w{3}, \d\d \w{3} [12]\d{3} [\d:]{8} [+-]\d{4}$/.test(text) ? Date.parse(text) : NaN;
  return time > 0 ? new Date(time).toISOString().replace('.000', '') : undefined;
}

function stateValue({ key, value }: Field): string | number | undefined {
  if (key === 'exitCode') return Number(value);
  return key === 'started' || key === 'finished' ? apiTime(value) : value;
}

/** Fills in a pod from the order of its fields, which survives when the indentation does not. Returns those it used. */
export function fillDescribedPod(draft: Draft, fields: Field[]): Field[] {
  const used: Field[] = [];
  const counts = { containers: 0, initContainers: 0 };
  let list: keyof typeof counts = 'containers';
  let container: { spec: FieldPath; status: FieldPath } | undefined;
  let state: FieldPath | undefined;

  const addContainer = (name: string, { row }: Field): NonNullable<typeof container> => {
    const index = counts[list]++;
    const added = { spec: ['spec', list, index], status: ['status', `${list.slice(0, -1)}Statuses`, index] };
    draft.set(added.spec, { name }, row);
    draft.set(added.status, { name }, row);
    return added;
  };

  for (const [index, field] of fields.entries()) {
    const { key, value, row } = field;
    const set = (path: FieldPath, to: Parameters<Draft['set']>[1]): void => {
      draft.set(path, to, row);
      used.push(field);
    };
    const stateField = STATE_FIELDS.get(key);
    if (key === 'volumes' || key === 'conditions') break;
    if (key === 'containers' || key === 'initContainers') list = key;
    else if (
      key &&
      !value &&
      /^(?:containerID|image|state)$/.test(fields[index + 1]?.key ?? '') &&
      /^\s*[a-z\d]/.test(row.text)
    ) {
      container = addContainer(key, field);
      state = undefined;
    } else if ((key === 'state' || key === 'lastState') && value) {
      container ??= addContainer('', field);
      state = [...container.status, key, value.toLowerCase()];
      set(state, {});
    } else if (state && stateField) set([...state, stateField], stateValue(field));
    else if (container) {
      const entry = entryAt(fields, index);
      if (entry) setContainerField(draft, container.spec, entry);
      if (key === 'image') for (const path of [container.spec, container.status]) set([...path, 'image'], value);
      if (key === 'ready') set([...container.status, 'ready'], value === 'True');
      if (key === 'restartCount') set([...container.status, 'restartCount'], Number(value));
    } else if (key === 'node') set(['spec', 'nodeName'], /^[^</][^/]*/.exec(value)?.[0]);
    else if (key === 'status')
      set(['status', value.startsWith('Terminating') ? 'reason' : 'phase'], value.split(' ', 1)[0]);
    else if (key === 'reason' || key === 'message') set(['status', key], value);
    else if (key === 'startTime') set(['status', key], apiTime(value));
    else if (key === 'controlledBy') {
      const [kind, name] = value.split('/');
      set(['metadata', 'ownerReferences', 0], { kind, name, controller: true });
    }
  }
  return used;
}
