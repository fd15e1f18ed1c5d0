import { at, type FieldPath, type Json } from '../json.ts';
import { apiTime, fillDescribedPod } from './described-pod.ts';
import { setSpec } from './described-spec.ts';
import { Draft, type Identity } from './draft.ts';
import { isConditionKey, setConditionFields, type Field } from './fields.ts';
import { collapse, type Row } from './rows.ts';

// Keys that identify a built-in kind, since no other kind's description has them.
const TELLTALES: [kind: string, ...keys: string[]][] = [
  ['Deployment', 'strategyType', 'newReplicaSet'],
  ['DaemonSet', 'desiredNumberofNodesScheduled'],
  ['Job', 'parallelism'],
  ['StatefulSet', 'volumeClaims'],
  ['', 'podTemplate'],
  ['Node', 'roles', 'unschedulable', 'systemInfo'],
  ['Service', 'sessionAffinity'],
  ['StorageClass', 'isDefaultClass'],
  ['PersistentVolume', 'reclaimPolicy'],
  ['PersistentVolumeClaim', 'usedBy', 'mountedBy', 'storageClass'],
  ['Pod', 'containers', 'initContainers', 'node', 'restartCount', 'lastState', 'exitCode'],
];
const TIME = String.raw`(\w{3}, \d\d \w{3} \d{4} [\d:]{8} [+-]\d{4})`;
const CONDITION_ROW = new RegExp(
  String.raw`^([A-Z][\w./-]+) (True|False|Unknown)(?: ${TIME} ${TIME})?(?: (\S+))?(?: (.+))?$`,
);

function kindFromFields(fields: Field[]): string | undefined {
  const keys = new Set(fields.map(({ key }) => key));
  if (keys.has('apiVersion') || keys.has('lastTransitionTime')) return undefined;
  if (
    fields.some(
      ({ key, value }) => (key === 'reason' && value === 'Evicted') || (key === 'state' && value === 'Waiting'),
    )
  )
    return 'Pod';
  if (fields.some(({ value }) => value.includes('LastHeartbeatTime'))) return 'Node';
  return TELLTALES.find(([, ...telltales]) => telltales.some((key) => keys.has(key)))?.[0];
}

function identify(fields: Field[], context: Identity): Identity {
  const top = (key: string): string | undefined =>
    fields.find((field) => field.key === key && field.indent <= (fields[0]?.indent ?? 0))?.value;
  const named = fields[0]?.key === 'name';
  const kind = (named && top('apiVersion') && top('kind')) || kindFromFields(fields) || context.kind;
  const asked = !context.kind || kind === context.kind;
  return {
    kind,
    name: named ? top('name') : asked ? context.name : undefined,
    namespace: named ? top('namespace') : context.namespace,
  };
}

// Pods, nodes and deployments print their conditions as a table.
function setConditionRows(draft: Draft, fields: Field[]): Field[] {
  const used: Field[] = [];
  for (const field of fields) {
    const [, type, status, heartbeat = '', transition = '', reason, message] =
      CONDITION_ROW.exec(collapse(field.row.text)) ?? [];
    if (!type) continue;
    const path = ['status', 'conditions', used.length];
    draft.set(path, { type, status }, field.row);
    const details = { lastHeartbeatTime: apiTime(heartbeat), lastTransitionTime: apiTime(transition), reason, message };
    for (const [key, value] of Object.entries(details)) draft.set([...path, key], value);
    used.push(field);
  }
  return used;
}

// Labels (`key=value`) and annotations (`key: value`) start beside their heading and go on below it.
function setMetadataMaps(draft: Draft, fields: Field[]): void {
  let heading: Field | undefined;
  for (const field of fields) {
    const opens = field.key === 'labels' || field.key === 'annotations';
    if (opens) heading = field.indent <= (fields[0]?.indent ?? 0) ? field : undefined;
    else if (field.indent <= (heading?.indent ?? 0)) heading = undefined;
    const [, key, value] = /^([\w./-]+)(?:=|: )(.*)$/.exec(opens ? field.value : field.row.text.trim()) ?? [];
    if (heading && key && !key.endsWith('last-applied-configuration'))
      draft.set(['metadata', heading.key, key], value, field.row);
  }
}

function scalar(text: string): Json {
  if (text === 'true' || text === 'false') return text === 'true';
  return /^\d{1,15}$/.test(text) ? Number(text) : text;
}

// A description does not mark lists. Those that health depends on are known by name; of another, the first item is kept.
const LISTS = /^(?:history|versions|ownerReferences|relatedObjects|imageDigestMirrors|imageContentSources)$/;

function setTree(draft: Draft, fields: Field[]): Field[] {
  const used: Field[] = [];
  const open: { indent: number; path: FieldPath; item?: number }[] = [];
  for (const field of fields) {
    const { key, value, indent, row } = field;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const parent = open.at(-1);
    if (!key || open.length > 20 || (!parent && (value || !/^(?:metadata|spec|status)$/.test(key)))) continue;
    const pathOf = (): FieldPath => [
      ...(parent?.path ?? []),
      ...(parent?.item === undefined ? [] : [parent.item]),
      key,
    ];
    if (parent?.item !== undefined && at(draft.value, ...pathOf()) !== undefined) parent.item++;
    const path = pathOf();
    if (!value) open.push({ indent, path, item: LISTS.test(key) ? 0 : undefined });
    else if (
      !path.includes('conditions') &&
      !path.includes('managedFields') &&
      at(draft.value, ...path) === undefined
    ) {
      draft.set(path, scalar(value), row);
      if (key === 'message' || key === 'errorMessage') used.push(field);
    }
  }
  return used;
}

// Without indentation, the conditions are every field that a condition can have.
function conditionFields(fields: Field[]): Field[] {
  const start = fields.findIndex(({ key }) => key === 'conditions');
  const heading = fields[start];
  const below = fields.slice(start + 1);
  const indented = heading && (below[0]?.indent ?? 0) > heading.indent;
  const end = below.findIndex(({ key, indent }) =>
    indented ? indent <= heading.indent : heading && key && !isConditionKey(key),
  );
  return end < 0 ? below : below.slice(0, end);
}

function setBuiltInStatus(draft: Draft, fields: Field[]): Field[] {
  const used: Field[] = [];
  for (const field of fields) {
    const { key, value, indent, row } = field;
    if (indent > (fields[0]?.indent ?? 0) || !value) continue;
    if (key === 'unschedulable') draft.set(['spec', key], value === 'true', row);
    else if (key === 'creationTimestamp') draft.set(['metadata', key], apiTime(value), row);
    else if (key === 'replicas') {
      const count = (word: string): number => Number(new RegExp(String.raw`\b(\d+) ${word}`).exec(value)?.[1]);
      draft.set(['spec', 'replicas'], count('desired'), row);
      draft.set(['status', 'replicas'], count('total'), row);
      for (const path of ['availableReplicas', 'readyReplicas']) draft.set(['status', path], count('available'), row);
    } else if (/^(?:status|phase|reason|message)$/.test(key)) {
      draft.set(['status', key === 'status' ? 'phase' : key], value, row);
      used.push(field);
    }
  }
  return used;
}

/** Builds the object that a description or a scrap of one shows, and tells which fields went into its status. */
export function describedObject(
  first: Row,
  fields: Field[],
  context: Identity,
): { draft: Draft; identity: Identity; used: Set<Field> } {
  const identity = identify(fields, context);
  const draft = new Draft(first, identity);
  const conditions = conditionFields(fields);
  const inConditions = setConditionFields(draft, conditions);
  const used = [inConditions, inConditions.length > 0 ? [] : setConditionRows(draft, conditions)];
  setMetadataMaps(draft, fields);
  setSpec(draft, identity.kind ?? '', fields);
  if (identity.kind === 'Pod') used.push(fillDescribedPod(draft, fields));
  else {
    if (fields[0]?.key === 'name') draft.set(['apiVersion'], fields.find(({ key }) => key === 'apiVersion')?.value);
    used.push(setTree(draft, fields));
    if (inConditions.length === 0) used.push(setBuiltInStatus(draft, fields));
  }
  return { draft, identity, used: new Set(used.flat()) };
}
