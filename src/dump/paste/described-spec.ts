// The fields of a description by which objects are compared with each other: selectors, taints, ports and sizes.
import type { FieldPath, JsonObject } from '../json.ts';
import type { Draft } from './draft.ts';
import type { Field } from './fields.ts';
import type { Row } from './rows.ts';

const ACCESS_MODES = new Map([
  ['RWO', 'ReadWriteOnce'],
  ['ROX', 'ReadOnlyMany'],
  ['RWX', 'ReadWriteMany'],
  ['RWOP', 'ReadWriteOncePod'],
]);
const PROBES = /^(?:liveness|readiness|startup)$/;

/** A field's value, and the rows below it that are indented further. */
export interface Entry {
  key: string;
  value: string;
  row: Row;
  below: Field[];
}

export function entryAt(fields: Field[], index: number): Entry | undefined {
  const field = fields[index];
  if (!field) return undefined;
  let end = index + 1;
  while ((fields[end]?.indent ?? 0) > field.indent) end++;
  const value = field.value.replace(/^<[^>]*>\s*/, '');
  return { key: field.key, value, row: field.row, below: fields.slice(index + 1, end) };
}

function linesOf({ value, below }: Entry): string[] {
  return [value, ...below.map(({ row }) => row.text.trim())].filter(Boolean);
}

export function labelsOf(pairs: readonly string[]): JsonObject {
  return Object.fromEntries(
    pairs.flatMap((pair) => (/^[\w./-]+=[\w.-]*$/.test(pair) ? [pair.split('=') as [string, string]] : [])),
  );
}

function amountsOf({ below }: Entry): JsonObject {
  return Object.fromEntries(below.flatMap(({ key, value }) => (key && value ? [[key, value]] : [])));
}

/** A taint or a toleration, as `key=value:Effect op=Exists for 300s`. */
function taintOf(line: string): JsonObject {
  const [, key = '', value = '', effect = ''] = /^(?!op=)([^=:\s]*)(?:=([^:\s]*))?(?::(\w+))?/.exec(line) ?? [];
  return { key, value, effect, ...(line.includes('op=Exists') && { operator: 'Exists' }) };
}

function portOf(text: string): { port: number | string; protocol: string } {
  const [port = '', protocol = 'TCP'] = text.split('/');
  return { port: /^\d+$/.test(port) ? Number(port) : port, protocol };
}

function probeOf(text: string): JsonObject {
  const [, way, port = ''] = /^(http-get|tcp-socket|grpc) \S*?:([\w-]+)(?:[/\s]|$)/.exec(text) ?? [];
  const handler = { 'http-get': 'httpGet', 'tcp-socket': 'tcpSocket', grpc: 'grpc' }[way ?? ''] ?? 'exec';
  return { [handler]: way ? { port: portOf(port).port } : {} };
}

export function setContainerField(draft: Draft, container: FieldPath, entry: Entry): void {
  const { key, value, row } = entry;
  if (key === 'port' || key === 'ports') {
    const ports = [...value.matchAll(/(\d+)\/(\w+)(?: \(([\w-]+)\))?/g)];
    const list = ports.map(([, port, protocol, name]) => ({ containerPort: Number(port), protocol, name }));
    draft.set([...container, 'ports'], list, row);
  } else if (key === 'requests' || key === 'limits') {
    for (const field of entry.below) draft.set([...container, 'resources', key, field.key], field.value, field.row);
  } else if (PROBES.test(key) && value) draft.set([...container, `${key}Probe`], probeOf(value), row);
}

type Setter = (set: Draft['set'], entry: Entry, draft: Draft) => void;

const VOLUME: Record<string, Setter> = {
  storageClass: (set, { value }) => set(['spec', 'storageClassName'], value),
  volumeMode: (set, { value }) => set(['spec', 'volumeMode'], value),
  accessModes: (set, { value }) => {
    const modes = value.split(',').flatMap((mode) => ACCESS_MODES.get(mode) ?? []);
    if (modes.length > 0) set(['spec', 'accessModes'], modes);
  },
};

function lastPort(draft: Draft): number {
  return (((draft.value.spec as JsonObject | undefined)?.ports as unknown[] | undefined)?.length ?? 0) - 1;
}

const WORKLOAD: Record<string, Setter> = {
  selector: (set, { value }) => set(['spec', 'selector', 'matchLabels'], labelsOf(value.split(','))),
};

/** By kind, and then by the key of a field at the margin. */
const SETTERS: Record<string, Record<string, Setter>> = {
  Deployment: WORKLOAD,
  StatefulSet: WORKLOAD,
  Pod: {
    'node-Selectors': (set, entry) => set(['spec', 'nodeSelector'], labelsOf(linesOf(entry))),
    tolerations: (set, entry) => set(['spec', 'tolerations'], linesOf(entry).map(taintOf)),
    volumes: (set, { below }) => {
      const claims = below.filter(({ key }) => key === 'claimName');
      const volumes = claims.map(({ value }) => ({ persistentVolumeClaim: { claimName: value } }));
      set(['spec', 'volumes'], volumes);
    },
  },
  Node: {
    taints: (set, entry) => set(['spec', 'taints'], linesOf(entry).map(taintOf)),
    allocatable: (set, entry) => set(['status', 'allocatable'], amountsOf(entry)),
  },
  Service: {
    selector: (set, { value }) => set(['spec', 'selector'], labelsOf(value.split(','))),
    type: (set, { value }) => set(['spec', 'type'], value),
    ip: (set, { value }) => set(['spec', 'clusterIP'], value),
    port: (set, { value }, draft) => set(['spec', 'ports', lastPort(draft) + 1], portOf(value.split(' ').at(-1) ?? '')),
    targetPort: (set, { value }, draft) =>
      set(['spec', 'ports', Math.max(0, lastPort(draft)), 'targetPort'], portOf(value).port),
  },
  PersistentVolumeClaim: { ...VOLUME, volume: (set, { value }) => set(['spec', 'volumeName'], value) },
  PersistentVolume: {
    ...VOLUME,
    capacity: (set, { value }) => set(['spec', 'capacity', 'storage'], value),
    claim: (set, { value }) => {
      const [namespace, name] = value.split('/');
      if (name) set(['spec', 'claimRef'], { namespace, name });
    },
  },
  StorageClass: {
    provisioner: (set, { value }) => set(['provisioner'], value),
    volumeBindingMode: (set, { value }) => set(['volumeBindingMode'], value),
  },
};

export function setSpec(draft: Draft, kind: string, fields: Field[]): void {
  const setters = Object.hasOwn(SETTERS, kind) ? SETTERS[kind] : undefined;
  for (const [index, { key, indent, row }] of fields.entries()) {
    const isKnown = setters && indent <= (fields[0]?.indent ?? 0) && Object.hasOwn(setters, key);
    const entry = isKnown && entryAt(fields, index);
    if (entry) setters[key]?.((path, value) => draft.set(path, value, row), entry, draft);
  }
}
