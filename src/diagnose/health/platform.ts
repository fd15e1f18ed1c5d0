import { at, listAt, textAt, timeAt } from '../../dump/json.ts';
import type { Cluster, DumpObject } from '../../dump/model.ts';
import { PATIENCE } from '../thresholds.ts';
import { Strength } from '../wording/strength.ts';
import { judgeConditions, judgeDeletion } from './conditions.ts';
import { stateAfter, type Ailment, type Patient } from './health.ts';

/** The install or update that a cluster has begun and not finished. */
export function rolloutOf(cluster: Cluster): { isInstall: boolean; version: string; since?: number } | undefined {
  const { hostedCluster } = cluster;
  const version = cluster.site?.objects.ofKind('ClusterVersion')[0];
  const history = hostedCluster
    ? listAt(hostedCluster.value, 'status', 'version', 'history')
    : listAt(version?.value, 'status', 'history');
  // A HostedCluster has no history until its install has come some way.
  const isUnderWay = history.length > 0 ? textAt(history[0], 'state') === 'Partial' : hostedCluster?.partial === false;
  if (!isUnderWay) return undefined;
  const isInstall = history.every((entry) => textAt(entry, 'state') !== 'Completed');
  const created = isInstall ? timeAt(hostedCluster?.value, 'metadata', 'creationTimestamp') : undefined;
  return {
    isInstall,
    version: textAt(history[0], 'version') || cluster.version,
    since: created ?? timeAt(history[0], 'startedTime'),
  };
}

export function judgeOperator(patient: Patient): Ailment | undefined {
  const { object, status, now, createdAt } = patient;
  if (status.length === 0) {
    const state = stateAfter(PATIENCE.pod, createdAt, now);
    return {
      state,
      summary: 'has never reported a status',
      severity: 'error',
      since: createdAt,
      complaints: [],
      field: ['metadata', 'name'],
      isDown: true,
    };
  }
  const ailment = judgeConditions(patient, 'error');
  // An update can keep an operator busy for hours on a large cluster.
  const onlyProgresses = ailment?.complaints.every(({ type }) => type === 'Progressing');
  const rollout = rolloutOf(object.cluster);
  if (ailment && onlyProgresses && rollout?.isInstall === false) {
    return { ...ailment, state: stateAfter(PATIENCE.update, ailment.since ?? now, now), summary: 'is still updating' };
  }
  return ailment?.isDown ? { ...ailment, severity: 'critical' } : ailment;
}

function withRollout(object: DumpObject, ailment: Ailment | undefined): Ailment | undefined {
  const rollout = rolloutOf(object.cluster);
  if (!ailment || !rollout || (ailment.isDown && object.kind !== 'ClusterVersion')) return ailment;
  const target = rollout.version ? ` ${rollout.isInstall ? 'of' : 'to'} ${rollout.version}` : '';
  return { ...ailment, summary: `has not finished its ${rollout.isInstall ? 'install' : 'update'}${target}` };
}

export function judgeClusterVersion(patient: Patient): Ailment | undefined {
  return withRollout(patient.object, judgeConditions(patient, 'critical'));
}

export function judgeHostedCluster(patient: Patient): Ailment | undefined {
  const { object, status } = patient;
  const ailment = judgeConditions(patient, 'critical');
  const deletion = judgeDeletion(patient);
  if (deletion) return { ...deletion, complaints: [...deletion.complaints, ...(ailment?.complaints ?? [])] };
  // The failure of a recovery job stays on record after etcd has come back by itself.
  const etcd = object.site.objects.find({
    kind: 'StatefulSet',
    namespace: object.cluster.controlPlaneNamespace,
    name: 'etcd',
  });
  const isEtcdWhole =
    etcd !== undefined && at(etcd.value, 'status', 'readyReplicas') === at(etcd.value, 'spec', 'replicas');
  const complaints = status.filter(({ reason }) => reason === 'EtcdRecoveryJobFailed' && !isEtcdWhole);
  if (!ailment && complaints[0])
    return {
      state: 'failing',
      summary: 'could not recover etcd',
      severity: 'error',
      since: complaints[0].firstSeen,
      complaints,
    };
  const isPartialRow = object.partial && rolloutOf(object.cluster) !== undefined;
  const field = ['status', 'version', 'history', 0, 'state'];
  return withRollout(
    object,
    ailment ??
      (isPartialRow ? { state: 'progressing', summary: '', severity: 'critical', complaints: [], field } : undefined),
  );
}

export function judgeEtcdMember(patient: Patient): Ailment | undefined {
  const ailment = judgeConditions(patient, 'critical');
  if (!ailment) return undefined;
  const alarm = ailment.complaints[0]?.reason;
  if (!alarm) return { ...ailment, strength: Strength.absence };
  return { ...ailment, summary: `has raised the ${alarm} alarm`, strength: Strength.refusal };
}

/** Healthy clusters often fire warnings, so only a critical alert is a fault by itself. */
export function judgeAlert({ object, status }: Patient): Ailment | undefined {
  const [firing] = status;
  if (!firing || firing.reason === 'none' || object.name === 'Watchdog') return undefined;
  const isCritical = firing.reason === 'critical';
  return {
    state: isCritical ? 'failing' : 'doubtful',
    summary: 'is firing',
    severity: isCritical ? 'error' : 'warning',
    since: firing.firstSeen,
    complaints: [firing],
  };
}
