import { at, listAt, textAt, timeAt } from '../../dump/json.ts';
import type { Cluster, DumpObject } from '../../dump/model.ts';
import { releaseStatusesOf } from '../release.ts';
import { PATIENCE, RECENT } from '../thresholds.ts';
import { CLASSES } from '../../signature/classes.ts';
import { judgeConditions, judgeDeletion } from './conditions.ts';
import { isUnhealthy, statusAfter, UNKNOWN, type Health, type Observed } from './health.ts';

/** The install or update that a cluster has begun and not finished. */
export function rolloutOf(cluster: Cluster): { isInstall: boolean; version: string; since?: number } | undefined {
  const { hostedCluster } = cluster;
  const [release] = releaseStatusesOf(cluster);
  const history = release ? listAt(release.object.value, ...release.status, 'history') : [];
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

export function judgeOperator(observed: Observed): Health {
  const { object, status, now, createdAt } = observed;
  if (status.length === 0) {
    return {
      status: statusAfter(PATIENCE.pod, createdAt, observed),
      summary: 'has never reported a status',
      severity: 'error',
      since: createdAt,
      conditions: [],
      field: ['metadata', 'name'],
      isDown: true,
    };
  }
  const health = judgeConditions(observed);
  // An update can keep an operator busy for hours on a large cluster.
  const onlyProgresses = isUnhealthy(health) && health.conditions.every(({ type }) => type === 'Progressing');
  if (!onlyProgresses || rolloutOf(object.cluster)?.isInstall !== false) return health;
  return {
    ...health,
    status: statusAfter(PATIENCE.update, health.since ?? now, observed),
    summary: 'is still updating',
  };
}

function withRollout(object: DumpObject, health: Health): Health {
  const rollout = rolloutOf(object.cluster);
  if (!isUnhealthy(health) || !rollout || (health.isDown && object.kind !== 'ClusterVersion')) return health;
  const target = rollout.version ? ` ${rollout.isInstall ? 'of' : 'to'} ${rollout.version}` : '';
  return { ...health, summary: `has not finished its ${rollout.isInstall ? 'install' : 'update'}${target}` };
}

export function judgeClusterVersion(observed: Observed): Health {
  const { object, now } = observed;
  const health = withRollout(object, judgeConditions(observed));
  // It reports on the operators minutes late, so for a while they speak for themselves.
  const onlyRelays = health.conditions.every(
    ({ reason, type }) => type === 'Progressing' || reason.startsWith('ClusterOperator'),
  );
  const isLate =
    onlyRelays && now - (health.since ?? 0) < RECENT && object.site.objects.wasCollected('ClusterOperator');
  return isLate && health.status === 'degraded' ? { ...health, status: 'progressing' } : health;
}

export function judgeHostedCluster(observed: Observed): Health {
  const { object, status } = observed;
  const health = judgeConditions(observed);
  const deletion = judgeDeletion(observed);
  if (deletion) return { ...deletion, conditions: [...deletion.conditions, ...health.conditions] };
  // The failure of a recovery job stays on record after etcd has come back by itself.
  const etcd = object.site.objects.find({
    kind: 'StatefulSet',
    namespace: object.cluster.controlPlaneNamespace,
    name: 'etcd',
  });
  const isEtcdWhole =
    etcd !== undefined && at(etcd.value, 'status', 'readyReplicas') === at(etcd.value, 'spec', 'replicas');
  const conditions = status.filter(({ reason }) => reason === 'EtcdRecoveryJobFailed' && !isEtcdWhole);
  if (!isUnhealthy(health) && conditions[0])
    return {
      status: 'degraded',
      summary: 'could not recover etcd',
      severity: 'error',
      since: conditions[0].firstSeen,
      conditions,
    };
  const isPartialRow = object.partial && rolloutOf(object.cluster) !== undefined;
  const field = ['status', 'version', 'history', 0, 'state'];
  const isUnderWay = isPartialRow && !isUnhealthy(health);
  return withRollout(object, isUnderWay ? { ...health, status: 'progressing', severity: 'critical', field } : health);
}

export function judgeEtcdMember(observed: Observed): Health {
  const health = judgeConditions(observed);
  if (!isUnhealthy(health)) return health;
  const alarm = health.conditions[0]?.reason;
  if (!alarm) return { ...health, errorClass: CLASSES.absence };
  return { ...health, summary: `has raised the ${alarm} alarm`, errorClass: CLASSES.refusal };
}

/** Healthy clusters often fire warnings, so only a critical alert is a fault by itself. */
export function judgeAlert({ object, status }: Observed): Health {
  const [firing] = status;
  if (!firing || firing.reason === 'none' || object.name === 'Watchdog') return UNKNOWN;
  const isCritical = firing.reason === 'critical';
  return {
    status: isCritical ? 'degraded' : 'unknown',
    summary: 'is firing',
    severity: isCritical ? 'error' : 'warning',
    since: firing.firstSeen,
    conditions: [firing],
  };
}

/** In the first part of an install much is down, and will come up by itself. */
export function isYoungInstall(cluster: Cluster): boolean {
  const { isInstall = false, since = -Infinity } = rolloutOf(cluster) ?? {};
  const capture = (cluster.hostedCluster ?? cluster.site?.objects.ofKind('ClusterVersion')[0])?.capture;
  if (!isInstall || !capture || capture.basis === 'none') return false;
  return capture.now - since < (cluster.role === 'hosted' ? PATIENCE.hostedInstall : PATIENCE.install);
}
