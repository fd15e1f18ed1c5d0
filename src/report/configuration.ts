// The configuration of the cluster and its operators, field by field, for comparing two dumps.
import { createHash } from 'node:crypto';
import { at, isObject, textAt, type Json } from '../dump/json.ts';
import type { DumpObject } from '../dump/model.ts';
import { maskCredentials } from '../mask/credentials.ts';
import type { Setting } from './report.ts';

const GROUPS = /^config\.openshift\.io$|(?:^|\.)operator\.openshift\.io$/;
const KINDS = /^(?:MachineConfigPool|KubeletConfig|ContainerRuntimeConfig|HostedCluster|NodePool)$/;
/** Fields not compared: those that operators derive, that identify the cluster, or that are compared as versions. */
const LEFT_OUT =
  /^spec\.(?:observedConfig|clusterID|clusterName|infraID|release|desiredUpdate|forceRedeploymentReason)$/;
/** A value under such a name is never kept, not even as a digest. A reference to one has a `name` below it. */
const CONFIDENTIAL = /(?:secret|password|passphrase|token|key|credentials?)$/i;
const LONGEST_VALUE = 300;
const MOST_FIELDS = 200;
/** The value of a setting for the object itself, which tells a missing field from an object that was not collected. */
const PRESENT = 'present';

function spelled(key: string, value: Json): string {
  if (CONFIDENTIAL.test(key)) return 'set';
  const text = Array.isArray(value) ? value.map((item) => textAt(item)).join(', ') : textAt(value);
  // Only the field's name may show that its value is a credential.
  const masked = maskCredentials(`${key}: ${text}`).slice(key.length + 2);
  if (masked.length <= LONGEST_VALUE && !masked.includes('\n')) return masked;
  return `a text with the digest ${createHash('sha256').update(masked).digest('hex').slice(0, 8)}`;
}

function fieldsOf(value: Json | undefined, path: string, key: string): [path: string, value: string][] {
  if (value === undefined || value === null || value === '' || LEFT_OUT.test(path)) return [];
  if (isObject(value)) {
    // The value of a pair goes by the pair's name, as in an environment.
    const keyOf = (inner: string): string => (inner === 'value' && textAt(value, 'name')) || inner;
    const fields = Object.entries(value).flatMap(([inner, item]) => fieldsOf(item, `${path}.${inner}`, keyOf(inner)));
    // Some choices are made by an empty object.
    return fields.length === 0 && key === 'emptyDir' ? [[path, 'set']] : fields;
  }
  if (Array.isArray(value) && value.every((item) => typeof item === 'object'))
    return value.flatMap((item, index) => fieldsOf(item, `${path}[${index}]`, key));
  return [[path, spelled(key, value)]];
}

/** `name` is the object's, as other settings give it. */
export function configurationOf({ kind, group, value, partial }: DumpObject, name: () => string): Setting[] {
  if (partial || kind === 'ClusterOperator' || !(GROUPS.test(group) || KINDS.test(kind))) return [];
  // Several groups have a Console, a Network or a Config.
  const object = GROUPS.test(group)
    ? name().replace(/^\S+/, `${kind.replace(/\..*/, '')}.${group.replace('.openshift.io', '')}`)
    : name();
  const fields = fieldsOf(at(value, 'spec'), 'spec', 'spec').filter(
    ([path]) => kind !== 'MachineConfigPool' || !path.startsWith('spec.configuration.'),
  );
  return [
    { kind: 'configuration', name: object, value: PRESENT },
    ...fields
      .slice(0, MOST_FIELDS)
      .map(([path, text]): Setting => ({ kind: 'configuration', name: `${object}, ${path}`, value: text })),
  ];
}

/** Drops the configuration of objects that `other` did not collect, since it cannot be compared. */
export function comparableWith(other: readonly Setting[], settings: readonly Setting[]): Setting[] {
  const theirs = new Set(other.flatMap(({ kind, name }) => (kind === 'configuration' ? name : [])));
  return settings.filter(({ kind, name }) => {
    if (kind !== 'configuration') return true;
    const field = name.indexOf(', spec');
    return field < 0 ? theirs.size > 0 : theirs.has(name.slice(0, field));
  });
}
