import { timeAt } from '../../dump/json.ts';
import type { DumpObject, DumpRecord } from '../../dump/model.ts';
import { KINDS } from '../../signature/kinds.ts';
import { repeatsItsOperator } from '../relations.ts';
import { RECENT } from '../thresholds.ts';
import { judgeConditions, judgeCustomKind, judgeDeletion } from './conditions.ts';
import { UNKNOWN, type Health, type Judge } from './health.ts';
import { judgeMachine, judgeNode, judgeNodePool, judgePool, judgeSigningRequest } from './machines.ts';
import { judgeCatalogSource, judgeInstallPlan, judgeServiceVersion } from './olm.ts';
import { judgeAlert, judgeClusterVersion, judgeEtcdMember, judgeHostedCluster, judgeOperator } from './platform.ts';
import { judgePod } from './pods.ts';
import { judgeClaim, judgeJob, judgeService, judgeWorkload } from './workloads.ts';

/** The kinds whose conditions alone do not tell. */
const JUDGES = new Map(
  Object.entries<Judge>({
    Alert: judgeAlert,
    CatalogSource: judgeCatalogSource,
    CertificateSigningRequest: judgeSigningRequest,
    ClusterOperator: judgeOperator,
    ClusterServiceVersion: judgeServiceVersion,
    ClusterVersion: judgeClusterVersion,
    DaemonSet: judgeWorkload,
    Deployment: judgeWorkload,
    EtcdMember: judgeEtcdMember,
    HostedCluster: judgeHostedCluster,
    HostedControlPlane: judgeHostedCluster,
    InstallPlan: judgeInstallPlan,
    Job: judgeJob,
    Machine: judgeMachine,
    MachineConfigPool: judgePool,
    Namespace: (observed) => judgeDeletion(observed) ?? UNKNOWN,
    Node: judgeNode,
    NodePool: judgeNodePool,
    PersistentVolumeClaim: judgeClaim,
    Pod: judgePod,
    ReplicaSet: () => UNKNOWN,
    Service: judgeService,
    StatefulSet: judgeWorkload,
  }),
);

/** An object's health, by the object and the records about it, at the time of its own capture. */
export function judge(object: DumpObject, records: readonly DumpRecord[]): Health {
  const { kind, value, ago, capture, site } = object;
  const { now } = capture;
  if (repeatsItsOperator(object) && site.objects.wasCollected('ClusterOperator')) return UNKNOWN;
  const judgeOfKind = JUDGES.get(kind) ?? (KINDS.get(kind)?.conditions ? judgeConditions : judgeCustomKind);
  const health = judgeOfKind({
    object,
    status: records.filter(({ source }) => source === 'condition'),
    events: records.filter((one) => one.source === 'event' && one.capture.now - (one.lastSeen ?? Infinity) <= RECENT),
    now,
    createdAt: ago ? now - ago.first : timeAt(value, 'metadata', 'creationTimestamp'),
  });
  return health.status === 'healthy' && value.status === undefined ? UNKNOWN : health;
}
