import { timeAt } from '../../dump/json.ts';
import type { DumpObject, DumpRecord } from '../../dump/model.ts';
import { RECENT } from '../thresholds.ts';
import { judgeConditions, judgeDeletion, judgeUnknownKind } from './conditions.ts';
import type { Ailment, Judge } from './health.ts';
import { judgeMachine, judgeNode, judgeNodePool, judgeSigningRequest } from './machines.ts';
import { judgeCatalogSource, judgeInstallPlan, judgeServiceVersion } from './olm.ts';
import { judgeAlert, judgeClusterVersion, judgeEtcdMember, judgeHostedCluster, judgeOperator } from './platform.ts';
import { judgePod } from './pods.ts';
import { judgeClaim, judgeJob, judgeService, judgeWorkload } from './workloads.ts';

const byConditions: Judge = (patient) => judgeConditions(patient, 'error');

const JUDGES = new Map<string, Judge>(
  Object.entries({
    Alert: judgeAlert,
    APIService: byConditions,
    CatalogSource: judgeCatalogSource,
    CertificateSigningRequest: judgeSigningRequest,
    ClusterOperator: judgeOperator,
    ClusterServiceVersion: judgeServiceVersion,
    ClusterVersion: judgeClusterVersion,
    ControlPlaneComponent: byConditions,
    DaemonSet: judgeWorkload,
    Deployment: judgeWorkload,
    EtcdMember: judgeEtcdMember,
    HostedCluster: judgeHostedCluster,
    HostedControlPlane: judgeHostedCluster,
    InstallPlan: judgeInstallPlan,
    Job: judgeJob,
    Machine: judgeMachine,
    MachineConfigPool: byConditions,
    Namespace: judgeDeletion,
    Node: judgeNode,
    NodePool: judgeNodePool,
    PersistentVolumeClaim: judgeClaim,
    Pod: judgePod,
    Service: judgeService,
    StatefulSet: judgeWorkload,
    Subscription: byConditions,
  }),
);

/** Whether the object's status, if it shows nothing wrong, is a sign of health. */
export function isJudged({ kind, value, partial }: DumpObject): boolean {
  return JUDGES.has(kind) && !partial && value.status !== undefined && kind !== 'Service' && kind !== 'Namespace';
}

/** `records` are those about the object. */
export function judge(object: DumpObject, records: readonly DumpRecord[], now: number): Ailment | undefined {
  const judgeOfKind = JUDGES.get(object.kind) ?? judgeUnknownKind;
  return judgeOfKind({
    object,
    status: records.filter(({ source }) => source === 'condition'),
    events: records.filter(({ source, lastSeen = now }) => source === 'event' && now - lastSeen <= RECENT),
    now,
    createdAt: timeAt(object.value, 'metadata', 'creationTimestamp') ?? (object.ago && now - object.ago.first),
  });
}
