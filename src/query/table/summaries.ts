// The cells of built-in kinds that sum up several fields.
import { compareText } from '../../collections.ts';
import { at, isObject, listAt, textAt, type Json } from '../../dump/json.ts';
import { conditionOf } from '../../signature/functions.ts';

const ACCESS_MODES = { ReadWriteOnce: 'RWO', ReadOnlyMany: 'ROX', ReadWriteMany: 'RWX', ReadWriteOncePod: 'RWOP' };
const OPERATOR_FAULTS = { Available: 'False', Degraded: 'True', Progressing: 'True' };

const keysOf = (value: Json | undefined): string[] => (isObject(value) ? Object.keys(value).sort(compareText) : []);
const textsAt = (value: Json, ...path: string[]): string[] => listAt(value, ...path).map((item) => textAt(item));
const isDeleted = (object: Json): boolean => textAt(object, 'metadata', 'deletionTimestamp') !== '';

export const pairs = (map: Json): string[] =>
  keysOf(map)
    .map((key) => `${key}=${textAt(map, key)}`)
    .sort(compareText);

export function selector(value: Json): string[] {
  const labels = at(value, 'matchLabels');
  const equal = keysOf(labels).map((key) => ({ key, text: `${key}=${textAt(labels, key)}` }));
  const others = listAt(value, 'matchExpressions').map((expression) => {
    const [key, operator] = [textAt(expression, 'key'), textAt(expression, 'operator')];
    const set = `${key} ${operator.toLowerCase()} (${textsAt(expression, 'values').sort(compareText).join()})`;
    return { key, text: operator === 'Exists' ? key : operator === 'DoesNotExist' ? `!${key}` : set };
  });
  return [...equal, ...others].sort((a, b) => compareText(a.key, b.key)).map(({ text }) => text);
}

export const reference = (value: Json): string => `${textAt(value, 'namespace')}/${textAt(value, 'name')}`;
export const phase = (object: Json): string => (isDeleted(object) ? 'Terminating' : textAt(object, 'status', 'phase'));

export function statusAndReason(condition: Json): string {
  const [status, reason] = [textAt(condition, 'status'), textAt(condition, 'reason')];
  return status === 'True' || !reason ? status : `${status} (${reason})`;
}

export function nodeStatus(node: Json): string[] {
  const { status } = conditionOf(node, 'Ready');
  const state = status === 'True' ? 'Ready' : status ? 'NotReady' : 'Unknown';
  return at(node, 'spec', 'unschedulable') ? [state, 'SchedulingDisabled'] : [state];
}

export function nodeRoles(labels: Json): string[] {
  const roles = keysOf(labels).map((key) => /^node-role\.kubernetes\.io\/(.+)/.exec(key)?.[1] ?? '');
  return [...new Set([...roles, textAt(labels, 'kubernetes.io/role')])].sort(compareText);
}

export function jobStatus(job: Json): string {
  const holds = (type: string): boolean => conditionOf(job, type).status === 'True';
  const pending = isDeleted(job) ? 'Terminating' : ['Suspended', 'FailureTarget', 'SuccessCriteriaMet'].find(holds);
  return ['Complete', 'Failed'].find(holds) ?? pending ?? 'Running';
}

export function externalAddresses(service: Json): string[] {
  const type = textAt(service, 'spec', 'type');
  if (type === 'ExternalName') return [textAt(service, 'spec', 'externalName')];
  const balancers = listAt(service, 'status', 'loadBalancer', 'ingress').map(
    (ingress) => textAt(ingress, 'ip') || textAt(ingress, 'hostname'),
  );
  const addresses = [...balancers.sort(compareText), ...textsAt(service, 'spec', 'externalIPs')];
  return type === 'LoadBalancer' && addresses.length === 0 ? ['<pending>'] : addresses;
}

export function servicePort(port: Json): string {
  const numbers = [textAt(port, 'port'), textAt(port, 'nodePort')].filter(Boolean);
  return `${numbers.join(':')}/${textAt(port, 'protocol') || 'TCP'}`;
}

export function endpoints(subset: Json): string[] {
  const addresses = listAt(subset, 'addresses').map((address) => textAt(address, 'ip'));
  const ports = listAt(subset, 'ports').map((port) => textAt(port, 'port'));
  if (ports.length === 0) return addresses;
  return ports.flatMap((port) => addresses.map((ip) => `${ip.includes(':') ? `[${ip}]` : ip}:${port}`));
}

export function routeHost(route: Json): string {
  const host = textAt(route, 'spec', 'host');
  const verdicts = listAt(route, 'status', 'ingress').map((status) => conditionOf({ status }, 'Admitted'));
  const refusals = verdicts.filter(({ status }) => status === 'False');
  if (verdicts.length > 0 && !verdicts.some(({ status }) => status === 'True'))
    return textAt(refusals.at(-1), 'reason') || 'Pending';
  if (refusals.length > 0) return `${host} ... ${refusals.length} rejected`;
  return verdicts.length > 1 ? `${host} ... ${verdicts.length - 1} more` : host;
}

export function accessModes(modes: Json): string[] {
  return Object.entries(ACCESS_MODES).flatMap(([mode, short]) => (textsAt(modes).includes(mode) ? short : []));
}

export function signingState(status: Json): string[] {
  const types = listAt(status, 'conditions').map((condition) => textAt(condition, 'type'));
  const decision = ['Denied', 'Approved'].find((type) => types.includes(type)) ?? 'Pending';
  return [decision, types.includes('Failed') ? 'Failed' : '', at(status, 'certificate') ? 'Issued' : ''];
}

function quota(status: Json, ofLimits: boolean): string {
  return keysOf(at(status, 'hard'))
    .filter((name) => name.startsWith('limits.') === ofLimits)
    .map((name) => `${name}: ${textAt(status, 'used', name) || 0}/${textAt(status, 'hard', name)}`)
    .join(', ');
}

export const quotaOfRequests = (status: Json): string => quota(status, false);
export const quotaOfLimits = (status: Json): string => quota(status, true);

export function scalingTargets(autoscaler: Json): string {
  const targets = listAt(autoscaler, 'spec', 'metrics').map((metric, index) => {
    const source = textAt(metric, 'type').replace(/^./, (first) => first.toLowerCase());
    const target = at(metric, source, 'target');
    const field = ['averageUtilization', 'averageValue'].find((name) => at(target, name) !== undefined) ?? 'value';
    const unit = field === 'averageUtilization' ? '%' : '';
    const current = textAt(autoscaler, 'status', 'currentMetrics', index, source, 'current', field);
    const name = textAt(metric, source, 'name');
    return `${name && `${name}: `}${current ? current + unit : '<unknown>'}/${textAt(target, field)}${unit}`;
  });
  return targets.join(', ');
}

export function operatorMessage(conditions: Json): string {
  const [worst] = Object.entries(OPERATOR_FAULTS).flatMap(([type, status]) =>
    listAt(conditions).filter((one) => textAt(one, 'type') === type && textAt(one, 'status') === status),
  );
  return textAt(worst, 'message');
}
