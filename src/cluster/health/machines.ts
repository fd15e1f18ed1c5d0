import weakMemoize from '@emotion/weak-memoize';
import { at, listAt, numberAt, textAt, type FieldPath } from '../../dump/json.ts';
import type { DumpObject, Site } from '../../dump/model.ts';
import { HOUR } from '../../dump/time.ts';
import { conditionOf } from '../../signature/functions.ts';
import { isControlPlaneNode } from '../relations.ts';
import { PATIENCE } from '../thresholds.ts';
import { CLASSES, type ErrorClass } from '../../signature/classes.ts';
import { judgeConditions, judgeDeletion } from './conditions.ts';
import { HEALTHY, isUnhealthy, latestBy, past, statusAfter, type Health, type Observed } from './health.ts';

const annotation = (key: string): FieldPath => ['metadata', 'annotations', `machineconfiguration.openshift.io/${key}`];
const STATE_ANNOTATION = annotation('state');

/** A node that says why it is down explains itself, unless it only waits for its network. A pasted row says nothing. */
function classOfNode({ conditions }: Health): ErrorClass {
  const said = conditions.map(({ text }) => text).join('\n');
  return said.includes(' ') && !/network/i.test(said) ? CLASSES.reason : CLASSES.failure;
}

export function judgeNode(observed: Observed): Health {
  const { object, status, now, createdAt } = observed;
  const configState = textAt(object.value, ...STATE_ANNOTATION);
  const configConditions = status.filter(({ type }) => type === 'MachineConfig');
  const isMisconfigured = configState === 'Degraded' || configState === 'Unreconcilable';
  const health = judgeConditions(observed);
  if (isUnhealthy(health)) {
    // A node is expected to be away while it joins, and while it reboots into a new configuration.
    const isExpected = configState === 'Working' || (createdAt !== undefined && now - createdAt < PATIENCE.node);
    return {
      ...health,
      status: isExpected ? statusAfter(PATIENCE.node, health.since, observed) : 'degraded',
      severity: health.isDown && isControlPlaneNode(object) ? 'critical' : health.severity,
      conditions: [...health.conditions, ...(isMisconfigured ? configConditions : [])],
      errorClass: classOfNode(health),
    };
  }
  if (!isMisconfigured) return HEALTHY;
  const summary = 'cannot apply its machine configuration';
  return {
    status: 'degraded',
    summary,
    severity: 'error',
    conditions: configConditions,
    field: STATE_ANNOTATION,
    errorClass: CLASSES.failure,
  };
}

export function judgeMachine(observed: Observed): Health {
  const { object, status, createdAt } = observed;
  const phase = textAt(object.value, 'status', 'phase');
  const failures = status.filter(({ type }) => type === 'Status');
  const byConditions = judgeConditions(observed);
  const conditions = [...failures, ...byConditions.conditions];
  const base = {
    severity: 'error' as const,
    since: byConditions.since ?? createdAt,
    conditions,
    field: ['status', 'phase'],
  };
  if (phase === 'Failed' || failures.length > 0)
    return { ...base, status: 'degraded', summary: 'has failed', isDown: true, errorClass: CLASSES.absence };
  const deletion = judgeDeletion(observed);
  if (deletion) return deletion;
  if (!/^(?:Pending|Provision)/.test(phase) || textAt(object.value, 'status', 'nodeRef', 'name')) return byConditions;
  return { ...base, status: statusAfter(PATIENCE.machine, createdAt, observed), summary: 'has not become a node' };
}

export function wantedNodes({ value }: DumpObject): number | undefined {
  return numberAt(value, 'spec', 'replicas') ?? numberAt(value, 'spec', 'autoScaling', 'min');
}

export function judgeNodePool(observed: Observed): Health {
  const { object } = observed;
  const wanted = wantedNodes(object);
  const ready = numberAt(object.value, 'status', 'replicas') ?? 0;
  const hasItsNodes = conditionOf(object.value, 'Ready').status === 'True' || ready >= (wanted ?? Infinity);
  const health = judgeConditions(observed, ({ type }) => {
    // The condition only says whether the current token was ever used, which running nodes need not have done.
    if (type === 'ReachedIgnitionEndpoint') return !hasItsNodes;
    return wanted !== 0 || !/Ready|Healthy|Updating/.test(type);
  });
  const deletion = judgeDeletion(observed);
  if (deletion) return deletion;
  const isShort = ready < (wanted ?? 0) && object.value.status !== undefined;
  if (hasItsNodes && !isShort) return health;
  const summary = wanted === undefined ? 'is not ready' : `has ${ready} of ${wanted} nodes`;
  if (isUnhealthy(health)) return { ...health, summary, isDown: ready === 0 };
  return isShort || (object.partial && wanted !== undefined)
    ? { status: 'progressing', summary, severity: 'error', conditions: [], field: ['status', 'replicas'] }
    : HEALTHY;
}

function requesterOf({ value }: DumpObject): string {
  return `${textAt(value, 'spec', 'username')} ${textAt(value, 'spec', 'signerName')}`;
}

/** When each requester made its newest request that was approved. */
const lastApprovals = weakMemoize(({ objects }: Site) =>
  latestBy(
    objects.ofKind('CertificateSigningRequest').filter(({ value }) => conditionOf(value, 'Approved').type !== ''),
    requesterOf,
    ['metadata', 'creationTimestamp'],
  ),
);

export function judgeSigningRequest(observed: Observed): Health {
  const { object, createdAt } = observed;
  if (listAt(object.value, 'status', 'conditions').length > 0 || textAt(object.value, 'status', 'certificate'))
    return HEALTHY;
  const signer = textAt(object.value, 'spec', 'signerName');
  const health: Health = {
    status: signer === '' || signer.includes('kubelet') ? statusAfter(PATIENCE.pod, createdAt, observed) : 'unknown',
    summary: 'is waiting for approval',
    severity: 'error',
    since: createdAt,
    conditions: [],
    field: signer ? ['spec', 'signerName'] : ['metadata', 'name'],
    errorClass: CLASSES.reason,
  };
  const isOfNode = /^system:node:./.test(textAt(object.value, 'spec', 'username'));
  const approved = lastApprovals(object.site).get(requesterOf(object)) ?? 0;
  return isOfNode && approved > (createdAt ?? Infinity) ? past(health) : health;
}

export function nodesOf({ site, name }: DumpObject): DumpObject[] {
  const configOf = ({ value }: DumpObject): string => textAt(value, ...annotation('desiredConfig'));
  return site.objects.ofKind('Node').filter((node) => configOf(node).replace(/-[^-]+$/, '') === `rendered-${name}`);
}

export function isBeingUpdated({ value }: DumpObject): boolean {
  const [current, desired, state] = ['currentConfig', 'desiredConfig', 'state'].map((key) =>
    textAt(value, ...annotation(key)),
  );
  return current !== desired || state === 'Working';
}

/** A large pool updates for many hours, but always with a node at work, and each within the hour. */
export function judgePool(observed: Observed): Health {
  const { object, now } = observed;
  const health = judgeConditions(observed);
  if (health.status !== 'progressing' || at(object.value, 'spec', 'paused') === true) return health;
  const nodes = nodesOf(object);
  const isIdle = nodes.length > 0 && !nodes.some(isBeingUpdated);
  const started = isIdle ? 0 : (numberAt(object.value, 'status', 'updatedMachineCount') ?? 0);
  const isStalled = now - (health.since ?? now) >= PATIENCE.update + started * HOUR;
  return isStalled ? { ...health, status: 'degraded', severity: 'error', summary: 'has stopped updating' } : health;
}
