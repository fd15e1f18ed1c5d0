import { maskSecretData } from '../../mask/secret-data.ts';
import { at, isObject, listAt, numberAt, textAt, timeAt, type FieldPath, type Json } from '../json.ts';
import type { ConditionRecord, DumpObject, DumpRecord, EventRecord } from '../model.ts';

const MACHINE_CONFIG = 'machineconfiguration.openshift.io';
const STATUS_MESSAGES: [message: FieldPath, reason: FieldPath, defaultReason: string][] = [
  [['message'], ['reason'], ''],
  [['failureMessage'], ['failureReason'], 'Error'],
  [['errorMessage'], ['errorReason'], 'Error'],
  [['deprecated', 'v1beta1', 'failureMessage'], ['deprecated', 'v1beta1', 'failureReason'], 'Error'],
];
const CONDITION_LISTS: FieldPath[] = [
  ['conditions'],
  ['providerStatus', 'conditions'],
  ['deprecated', 'v1beta1', 'conditions'],
];

/** The groups whose nested conditions are about something else, such as an update on offer, or that have none. */
const HAS_OWN_LISTS = /^(?:|apps|(?:config|hypershift|machine)\.openshift\.io|cluster\.x-k8s\.io)$/;
const NESTING = 4;

const CREATED = ['metadata', 'creationTimestamp'];
const FIRST_SEEN = [['firstTimestamp'], ['eventTime'], ['deprecatedFirstTimestamp'], CREATED, ['lastTimestamp']];
const LAST_SEEN = [
  ['series', 'lastObservedTime'],
  ['lastTimestamp'],
  ['deprecatedLastTimestamp'],
  ['eventTime'],
  CREATED,
];

/** The record of an Event, in either API version. Its subject is resolved later. */
export function eventRecord(event: DumpObject): EventRecord {
  const { value, capture, site, cluster, unknownLayout } = event;
  const subject = at(value, 'involvedObject') ?? at(value, 'regarding');
  const field = textAt(value, 'message') ? 'message' : textAt(value, 'note') ? 'note' : 'reason';
  const text = maskSecretData(textAt(value, field).trim());
  const [kind, name, type] = [textAt(subject, 'kind'), textAt(subject, 'name'), textAt(value, 'type')];
  const count = numberAt(value, 'series', 'count') ?? numberAt(value, 'count') ?? numberAt(value, 'deprecatedCount');
  return {
    source: 'event',
    text,
    message: text,
    level: type === 'Normal' ? 'info' : 'warning',
    count: Math.max(1, count ?? 1),
    firstSeen: firstTimeIn(value, FIRST_SEEN),
    lastSeen: firstTimeIn(value, LAST_SEEN),
    about: name
      ? { kind, namespace: textAt(subject, 'namespace') || (kind === 'Node' ? '' : event.namespace), name }
      : undefined,
    object: undefined,
    writer: { container: /\{(.+)\}/.exec(textAt(subject, 'fieldPath'))?.[1] },
    reason: textAt(value, 'reason'),
    type,
    status: '',
    capture,
    site,
    cluster,
    unknownLayout,
    relative: event.ago !== undefined,
    cite: citerOf(event.cite, [field], text),
  };
}

function firstTimeIn(event: Json, fields: readonly FieldPath[]): number | undefined {
  for (const field of fields) {
    const time = timeAt(event, ...field);
    if (time !== undefined) return time;
  }
  return undefined;
}

// In a function of its own, so that it keeps alive the object's text, but not the object.
function citerOf(cite: DumpObject['cite'], field: FieldPath, text: string): DumpRecord['cite'] {
  return (piece) => cite(field, piece ?? text);
}

/** What an object's status says: its conditions, and the messages that the API keeps elsewhere. */
export function statusRecords(object: DumpObject): ConditionRecord[] {
  return [...conditionRecords(object), ...messageRecords(object), ...containerRecords(object)].filter(
    ({ text }) => text !== '',
  );
}

function recordOf(
  object: DumpObject,
  field: FieldPath,
  details: Partial<ConditionRecord>,
  text = maskSecretData(textAt(object.value, ...field).trim()),
): ConditionRecord {
  const { capture, site, cluster, unknownLayout, kind, namespace, name } = object;
  const record: ConditionRecord = {
    source: 'condition',
    text,
    message: text,
    level: undefined,
    count: 1,
    firstSeen: undefined,
    lastSeen: undefined,
    about: { kind, namespace, name },
    object,
    writer: {},
    reason: '',
    type: '',
    status: '',
    capture,
    site,
    cluster,
    unknownLayout,
    cite: citerOf(object.cite, field, text),
  };
  // Unlike a spread, this leaves all records one shape, which makes every later read of them faster.
  return Object.assign(record, details);
}

// Custom resources also keep conditions for each of their parts, such as a ManifestWork for each manifest.
function conditionListsIn(value: Json | undefined, path: FieldPath, depth: number): FieldPath[] {
  if (typeof value !== 'object' || value === null || depth === 0) return [];
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return entries.flatMap(([key, inner]) =>
    key === 'conditions' ? [[...path, key]] : conditionListsIn(inner, [...path, key], depth - 1),
  );
}

function conditionRecords(object: DumpObject): ConditionRecord[] {
  const lists = HAS_OWN_LISTS.test(object.group)
    ? CONDITION_LISTS
    : conditionListsIn(at(object.value, 'status'), [], NESTING);
  return lists.flatMap((list) => {
    const all = listAt(object.value, 'status', ...list);
    // A ClusterServiceVersion's conditions are its history. The last entry holds, and so does a failure being retried.
    const lastOutcome = all.findLastIndex((entry) => /^(?:Failed|Succeeded)$/.test(textAt(entry, 'phase')));
    return all.flatMap((condition, index) => {
      const phase = textAt(condition, 'phase');
      if (phase && index < all.length - 1 && !(phase === 'Failed' && index === lastOutcome)) return [];
      const isPlain = textAt(condition, 'status') === 'True' && object.kind === 'Pod' && !textAt(condition, 'reason');
      const key = ['message', 'reason', 'type'].find((candidate) => textAt(condition, candidate).trim());
      if (!key || isPlain) return [];
      const field = ['status', ...list, index, key];
      return piecesOf(textAt(condition, key)).map((piece) =>
        recordOf(
          object,
          field,
          {
            firstSeen: timeAt(condition, 'lastTransitionTime') ?? timeAt(condition, 'lastUpdateTime'),
            reason: textAt(condition, 'reason'),
            type: textAt(condition, 'type') || 'Status',
            status: textAt(condition, 'status') || phase,
          },
          piece,
        ),
      );
    });
  });
}

const PREFIX = /^(?:[A-Z]\w+: |Machine \S+: |\* )/;

// Operators join the conditions of their controllers into one message, each line behind its controller's name.
function piecesOf(message: string): string[] {
  const pieces: string[] = [];
  let current: string | undefined;
  for (const line of message.trim().split('\n')) {
    const prefix = PREFIX.exec(line)?.[0];
    if (pieces.length === 0 || (prefix !== undefined && (prefix !== current || prefix === '* '))) pieces.push(line);
    else pieces[pieces.length - 1] += `\n${line}`;
    current = prefix ?? current;
  }
  return pieces;
}

function messageRecords(object: DumpObject): ConditionRecord[] {
  const status = at(object.value, 'status');
  const records = STATUS_MESSAGES.filter(
    ([message, reason]) => textAt(status, ...message) || textAt(status, ...reason),
  ).map(([message, reason, defaultReason]) =>
    recordOf(object, ['status', ...(textAt(status, ...message) ? message : reason)], {
      reason: textAt(status, ...reason) || defaultReason,
      type: 'Status',
      status: textAt(status, 'phase'),
    }),
  );
  for (const field of errorFieldsIn(status, ['status'], 2))
    records.push(recordOf(object, field, { reason: 'Error', type: 'Status' }));
  if (object.kind !== 'Node') return records;
  const annotations = ['metadata', 'annotations'];
  const state = textAt(object.value, ...annotations, `${MACHINE_CONFIG}/state`);
  return [
    ...records,
    recordOf(object, [...annotations, `${MACHINE_CONFIG}/reason`], { reason: state, type: 'MachineConfig' }),
  ];
}

// Custom resources keep errors under names of their own, such as `lastSyncError`.
function errorFieldsIn(value: Json | undefined, path: FieldPath, depth: number): FieldPath[] {
  if (!isObject(value) || depth === 0) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const isError = typeof inner === 'string' && /^error$|Error$|^failureReason$/.test(key) && inner.includes(' ');
    return isError ? [[...path, key]] : errorFieldsIn(inner, [...path, key], depth - 1);
  });
}

const CONTAINER_STATES = [
  ['Waiting', 'state', 'waiting'],
  ['Terminated', 'state', 'terminated'],
  ['LastTerminated', 'lastState', 'terminated'],
] as const;

function containerRecords(object: DumpObject): ConditionRecord[] {
  if (object.kind !== 'Pod') return [];
  return ['initContainerStatuses', 'containerStatuses'].flatMap((list) =>
    listAt(object.value, 'status', list).flatMap((container, index) =>
      CONTAINER_STATES.flatMap(([type, ...path]) => {
        const state: Json | undefined = at(container, ...path);
        if (!state || (numberAt(state, 'exitCode') === 0 && textAt(state, 'reason') !== 'OOMKilled')) return [];
        const ended = timeAt(state, 'finishedAt');
        const key = textAt(state, 'message').trim() ? 'message' : 'reason';
        return recordOf(object, ['status', list, index, ...path, key], {
          firstSeen: ended,
          lastSeen: ended,
          writer: { namespace: object.namespace, pod: object.name, container: textAt(container, 'name') },
          reason: textAt(state, 'reason'),
          type,
          status: textAt(state, 'exitCode'),
        });
      }),
    ),
  );
}
