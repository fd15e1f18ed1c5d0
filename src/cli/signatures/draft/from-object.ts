import type { Health } from '../../../cluster/health/health.ts';
import { WORKLOAD_KINDS } from '../../../cluster/relations.ts';
import { at, textAt, type FieldPath, type Json, type JsonObject } from '../../../dump/json.ts';
import type { DumpObject } from '../../../dump/model.ts';
import { familyOf, type Sketch } from './sketch.ts';

/** A predicate on `subject`, and the fields of an object that it holds for and of one that it does not. */
interface StateTest {
  where?: string;
  failing: JsonObject;
  well: JsonObject;
}

const HEALTHY_VALUES: Partial<Record<string, string>> = {
  CatalogSource: 'READY',
  ClusterServiceVersion: 'Succeeded',
  HostedCluster: 'Completed',
  InstallPlan: 'Complete',
  Namespace: 'Active',
  Node: 'Done',
  PersistentVolume: 'Bound',
  PersistentVolumeClaim: 'Bound',
};

const READY_FIELDS: Partial<Record<string, string>> = { DaemonSet: 'numberReady', NodePool: 'replicas' };

/** From an object whose state is all that the dump shows. */
export function sketchOfObject(object: DumpObject, { summary, field = [] }: Health): Sketch {
  const { kind, name, namespace, value } = object;
  const quoted = at(value, ...field) === undefined || field.length === 0 ? ['metadata', 'name'] : field;
  const { where, failing, well } = testOf(object, quoted);
  const family = where ? familyOf(object) : name;
  const objectWith = (fields: JsonObject): { kind: string } =>
    Object.assign({ kind, metadata: {} }, fields, {
      metadata: { name, ...(namespace && { namespace }), ...(fields.metadata as JsonObject) },
    });
  const found = { ...nested(quoted, at(value, ...quoted)!), ...failing };
  const state = summary.replace(/has \d+ of \d+/, 'has too few');
  return {
    title: `${kind} {{ subject.metadata.name }} ${state}`,
    topic: `${family ?? ''} ${kind} ${state}`,
    name: 'subject',
    clause: { object: { kind, ...(family && { name: family }) }, where, quote: expressionOf(quoted) },
    advice: 'This is only the state of the object. Add a clause for whatever tells its cause.',
    examples: [
      { name: 'the object as it was found', expect: 'match', objects: [objectWith(found)] },
      {
        name: where ? 'the same object when it is well' : 'another one',
        expect: 'no-match',
        objects: [objectWith(well)],
      },
    ],
    variables: new Map([
      [namespace, 'subject.metadata.namespace'],
      [name, 'subject.metadata.name'],
    ]),
  };
}

function testOf({ kind, value }: DumpObject, field: FieldPath): StateTest {
  if (field.at(-1) === 'deletionTimestamp')
    return { where: 'has(subject.metadata.deletionTimestamp)', failing: {}, well: {} };
  if (kind === 'Service') {
    return {
      where: "subject.spec.type == 'LoadBalancer' && size(subject.?status.?loadBalancer.?ingress.orValue([])) == 0",
      failing: {},
      well: { spec: { type: 'LoadBalancer' }, status: { loadBalancer: { ingress: [{ hostname: 'lb.example.com' }] } } },
    };
  }
  if (kind === 'CertificateSigningRequest') {
    return {
      where: 'size(subject.?status.?conditions.orValue([])) == 0',
      failing: {},
      well: { status: { conditions: [{ type: 'Approved', status: 'True' }] } },
    };
  }
  if ([...WORKLOAD_KINDS, 'NodePool'].includes(kind)) return countTest(kind, field);
  if (field.at(-1) === 'name') return { failing: {}, well: { metadata: { name: 'another' } } };
  const state = textAt(value, ...field);
  const healthy = HEALTHY_VALUES[kind] ?? 'Running';
  return {
    where: `${expressionOf(field)} == ${JSON.stringify(state)}`,
    failing: {},
    well: nested(field, state === healthy ? 'Succeeded' : healthy),
  };
}

function countTest(kind: string, quoted: FieldPath): StateTest {
  const ready = READY_FIELDS[kind] ?? 'readyReplicas';
  const wanted = kind === 'DaemonSet' ? ['status', 'desiredNumberScheduled'] : ['spec', 'replicas'];
  const withReady = (count: number): JsonObject => {
    const fields = nested(wanted, 2);
    const shown = quoted[0] === 'status' ? { [String(quoted[1])]: 2 } : {};
    return { ...fields, status: { ...(fields.status as JsonObject), ...shown, [ready]: count } };
  };
  return {
    where: `subject.?status.?${ready}.orValue(0.0) < ${expressionOf(wanted)}`,
    failing: withReady(0),
    well: withReady(2),
  };
}

export function expressionOf(field: FieldPath, root = 'subject'): string {
  const steps = field.map((step) => (/^[a-z]\w*$/i.test(String(step)) ? `.${step}` : `[${JSON.stringify(step)}]`));
  return `${root}${steps.join('')}`;
}

export function nested(field: FieldPath, value: Json): JsonObject {
  return field.reduceRight<Json>(
    (inner, step) => (typeof step === 'number' ? [inner] : { [step]: inner }),
    value,
  ) as JsonObject;
}
