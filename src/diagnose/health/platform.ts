import { at, listAt, textAt, timeAt } from '../../dump/json.ts';
import type { Cluster, DumpObject } from '../../dump/model.ts';
import { PATIENCE } from '../thresholds.ts';
import { judgeConditions, judgeDeletion } from './conditions.ts';
import { stateAfter, type Ailment, type Patient } from './health.ts';

/** The install or update that a cluster has begun and not finished. */
export function rolloutOf(cluster: Cluster): { isInstall: boolean; version: string; since?: number } | undefined {
  const { hostedCluster } = cluster;
  const version = cluster.site?.objects.ofKind('ClusterVersion')[0];
  const history = hostedCluster
    ? listAt(hostedCluster.value, 'status', 'version', 'history')
    : listAt(version?.value, 'status', 'history');
  if (history.length > 0 ? textAt(history[0], 'state') !== 'Partial' : !hostedCluster || hostedCluster.partial)
    return undefined;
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

export function judgeServiceVersion({ object, status, now, createdAt }: Patient): Ailment | undefined {
  const { value } = object;
  const phase = textAt(value, 'status', 'phase');
  const isCopy =
    textAt(value, 'status', 'reason') === 'Copied' || at(value, 'metadata', 'labels', 'olm.copiedFrom') !== undefined;
  if (isCopy || ['', 'Succeeded', 'Replacing', 'Deleting'].includes(phase)) return undefined;
  const since = timeAt(value, 'status', 'lastTransitionTime') ?? createdAt;
  // A failing install cycles through its phases, so each looks young.
  const hasEverSucceeded = listAt(value, 'status', 'conditions').some(
    (entry) => textAt(entry, 'phase') === 'Succeeded',
  );
  const state =
    phase === 'Failed' ? 'failing' : stateAfter(PATIENCE.pod, hasEverSucceeded ? since : (createdAt ?? since), now);
  return {
    state,
    summary: phase === 'Failed' ? 'has failed' : `is ${phase}, not installed`,
    severity: 'error',
    since,
    complaints: [...status],
    field: ['status', 'phase'],
  };
}

export function judgeInstallPlan({ object, status, createdAt }: Patient): Ailment | undefined {
  if (textAt(object.value, 'status', 'phase') !== 'Failed') return undefined;
  const { objects } = object.site;
  const names = listAt(object.value, 'spec', 'clusterServiceVersionNames').map((name) => textAt(name));
  const phaseOf = (name: string): string =>
    textAt(objects.find({ ...object, kind: 'ClusterServiceVersion', name })?.value, 'status', 'phase');
  const subscriptions = objects.inNamespace(object.namespace).filter(({ kind }) => kind === 'Subscription');
  const isCurrent = subscriptions.some(
    ({ value }) => textAt(value, 'status', 'installPlanRef', 'name') === object.name,
  );
  const isSuperseded =
    subscriptions.length > 0 && !isCurrent && !names.some((name) => /Pending|Failed|Install/.test(phaseOf(name)));
  const isOver = isSuperseded || (names.length > 0 && names.every((name) => phaseOf(name) === 'Succeeded'));
  const complaints = status.filter(({ status: value }) => value !== 'True');
  return {
    state: isOver ? 'past' : 'failing',
    summary: 'has failed',
    severity: 'error',
    since: complaints[0]?.firstSeen ?? createdAt,
    complaints,
    field: ['status', 'phase'],
  };
}

export function judgeCatalogSource({ object, status }: Patient): Ailment | undefined {
  const field = ['status', 'connectionState', 'lastObservedState'];
  const hasError = status.some(({ reason }) => reason.endsWith('Error'));
  if (!hasError && textAt(object.value, ...field) !== 'TRANSIENT_FAILURE') return undefined;
  return { state: 'doubtful', summary: 'cannot be reached', severity: 'warning', complaints: [...status], field };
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
