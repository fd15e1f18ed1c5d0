import { listAt, numberAt, textAt } from '../../dump/json.ts';
import type { DumpObject, Site } from '../../dump/model.ts';
import { memoize } from '../../match/memoize.ts';
import { conditionOf } from '../../signature/functions.ts';
import { PATIENCE } from '../thresholds.ts';
import { Strength } from '../wording/strength.ts';
import { judgeConditions, judgeDeletion } from './conditions.ts';
import { latestBy, stateAfter, type Ailment, type Patient } from './health.ts';

const STATE_ANNOTATION = ['metadata', 'annotations', 'machineconfiguration.openshift.io/state'];

export function lacksNetwork({ complaints }: Ailment): boolean {
  return complaints.some(({ text }) => /network/i.test(text));
}

export function judgeNode(patient: Patient): Ailment | undefined {
  const { object, status, now, createdAt } = patient;
  const configState = textAt(object.value, ...STATE_ANNOTATION);
  const configComplaints = status.filter(({ type }) => type === 'MachineConfig');
  const isMisconfigured = configState === 'Degraded' || configState === 'Unreconcilable';
  const ailment = judgeConditions(patient, 'error');
  if (ailment) {
    // A node is expected to be away while it joins, and while it reboots into a new configuration.
    const isExpected = configState === 'Working' || (createdAt !== undefined && now - createdAt < PATIENCE.node);
    return {
      ...ailment,
      state: isExpected ? stateAfter(PATIENCE.node, ailment.since, now) : 'failing',
      complaints: [...ailment.complaints, ...(isMisconfigured ? configComplaints : [])],
      strength: lacksNetwork(ailment) ? Strength.failure : Strength.refusal,
    };
  }
  if (!isMisconfigured) return undefined;
  const summary = 'cannot apply its machine configuration';
  return {
    state: 'failing',
    summary,
    severity: 'error',
    complaints: configComplaints,
    field: STATE_ANNOTATION,
    strength: Strength.failure,
  };
}

export function judgeMachine(patient: Patient): Ailment | undefined {
  const { object, status, now, createdAt } = patient;
  const phase = textAt(object.value, 'status', 'phase');
  const failures = status.filter(({ type }) => type === 'Status');
  const byConditions = judgeConditions(patient, 'error');
  const complaints = [...failures, ...(byConditions?.complaints ?? [])];
  const base = {
    severity: 'error' as const,
    since: byConditions?.since ?? createdAt,
    complaints,
    field: ['status', 'phase'],
  };
  if (phase === 'Failed' || failures.length > 0)
    return { ...base, state: 'failing', summary: 'has failed', isDown: true, strength: Strength.absence };
  const deletion = judgeDeletion(patient);
  if (deletion) return deletion;
  if (!/^(?:Pending|Provision)/.test(phase) || textAt(object.value, 'status', 'nodeRef', 'name')) return byConditions;
  return { ...base, state: stateAfter(PATIENCE.machine, createdAt, now), summary: 'has not become a node' };
}

export function wantedNodes({ value }: DumpObject): number | undefined {
  return numberAt(value, 'spec', 'replicas') ?? numberAt(value, 'spec', 'autoScaling', 'min');
}

export function judgeNodePool(patient: Patient): Ailment | undefined {
  const { object } = patient;
  const wanted = wantedNodes(object);
  const ready = numberAt(object.value, 'status', 'replicas') ?? 0;
  const hasItsNodes = conditionOf(object.value, 'Ready').status === 'True' || ready >= (wanted ?? Infinity);
  const ailment = judgeConditions(patient, 'error', ({ type }) => {
    // The condition only says whether the current token was ever used, which running nodes need not have done.
    if (type === 'ReachedIgnitionEndpoint') return !hasItsNodes;
    return wanted !== 0 || !/Ready|Healthy|Updating/.test(type);
  });
  const deletion = judgeDeletion(patient);
  if (deletion) return deletion;
  const isShort = ready < (wanted ?? 0) && object.value.status !== undefined;
  if (hasItsNodes && !isShort) return ailment;
  const summary = wanted === undefined ? 'is not ready' : `has ${ready} of ${wanted} nodes`;
  if (ailment) return { ...ailment, summary, isDown: ready === 0 };
  return isShort || (object.partial && wanted !== undefined)
    ? { state: 'progressing', summary, severity: 'error', complaints: [], field: ['status', 'replicas'] }
    : undefined;
}

function requesterOf({ value }: DumpObject): string {
  return `${textAt(value, 'spec', 'username')} ${textAt(value, 'spec', 'signerName')}`;
}

/** When each requester made its newest request that was approved. */
const lastApprovals = memoize(({ objects }: Site) =>
  latestBy(
    objects.ofKind('CertificateSigningRequest').filter(({ value }) => conditionOf(value, 'Approved').type !== ''),
    requesterOf,
    ['metadata', 'creationTimestamp'],
  ),
);

function stateOfRequest({ object, now, createdAt }: Patient, signer: string): Ailment['state'] {
  const isOfNode = /^system:node:./.test(textAt(object.value, 'spec', 'username'));
  const approved = lastApprovals(object.site).get(requesterOf(object)) ?? 0;
  if (isOfNode && approved > (createdAt ?? Infinity)) return 'past';
  return signer === '' || signer.includes('kubelet') ? stateAfter(PATIENCE.pod, createdAt, now) : 'doubtful';
}

export function judgeSigningRequest(patient: Patient): Ailment | undefined {
  const { object, createdAt } = patient;
  if (listAt(object.value, 'status', 'conditions').length > 0 || textAt(object.value, 'status', 'certificate'))
    return undefined;
  const signer = textAt(object.value, 'spec', 'signerName');
  return {
    state: stateOfRequest(patient, signer),
    summary: 'is waiting for approval',
    severity: 'error',
    since: createdAt,
    complaints: [],
    field: signer ? ['spec', 'signerName'] : ['metadata', 'name'],
    strength: Strength.reason,
  };
}
