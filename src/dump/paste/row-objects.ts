import type { JsonObject } from '../json.ts';
import { parseAge, type Cells } from './columns.ts';
import { labelsOf } from './described-spec.ts';
import { Draft, type Identity } from './draft.ts';
import { eventObject } from './event-row.ts';
import { isClusterScoped } from './kinds.ts';
import type { PastedObject } from './pasted.ts';
import type { Row } from './rows.ts';

type Filler = (draft: Draft, cells: Cells) => void;

/** The status that each condition has when it deserves the row's message, the worst first. */
type Faults = [type: string, status: string][];

function setConditions(draft: Draft, statuses: Cells, message?: string, faults: Faults = []): void {
  const shown = Object.entries(statuses).filter(([, status]) => status);
  const owner = faults.find(([type, status]) => statuses[type] === status)?.[0] ?? shown[0]?.[0];
  for (const [index, [type, status]] of shown.entries()) {
    draft.set(['status', 'conditions', index], { type, status, ...(message && type === owner && { message }) });
  }
}

function setCounts(draft: Draft, parent: string, counts: Cells): void {
  for (const [field, count] of Object.entries(counts)) draft.set([parent, field], Number(count));
}

function shownValue(cell: string | undefined): string | undefined {
  return cell?.startsWith('<') ? undefined : cell;
}

const POD_REASON =
  /^(?:Evicted|NodeLost|NodeAffinity|Shutdown|NodeShutdown|Terminated|Preempting|OutOf\w+|UnexpectedAdmissionError)$/;
const EXIT_REASON =
  /^(?:Completed|Error|OOMKilled|ContainerCannotRun|StartError|ContainerStatusUnknown|DeadlineExceeded|ExitCode:\d+|Signal:\d+)$/;

function containerState(status: string): JsonObject {
  if (status === 'Running' || status === 'NotReady' || /^\d/.test(status)) return { running: {} };
  if (status === 'Completed') return { terminated: { reason: status, exitCode: 0 } };
  return { [EXIT_REASON.test(status) ? 'terminated' : 'waiting']: { reason: status } };
}

function podPhase(status: string, restarts: number): string {
  if (status === 'Completed' || status === 'Succeeded') return 'Succeeded';
  if (status === 'Unknown' || status === 'Failed') return status;
  if (POD_REASON.test(status) || (EXIT_REASON.test(status) && restarts === 0)) return 'Failed';
  if (status.startsWith('Init:')) return 'Pending';
  return restarts > 0 || /^(?:Running|NotReady|Terminating|CrashLoopBackOff)$/.test(status) ? 'Running' : 'Pending';
}

const fillPod: Filler = (draft, { READY = '', STATUS = '', RESTARTS = '0', NODE }) => {
  const [readyCount, total] = READY.split('/');
  const ready = readyCount === total && STATUS === 'Running';
  const restartCount = parseInt(RESTARTS, 10);
  draft.set(['spec', 'nodeName'], shownValue(NODE));
  draft.set(['status', 'phase'], podPhase(STATUS, restartCount));
  setConditions(draft, { Ready: ready ? 'True' : 'False' });
  if (POD_REASON.test(STATUS) || /^(?:Terminating|SchedulingGated)$/.test(STATUS)) {
    draft.set(['status', 'reason'], STATUS);
  } else if (!/^(?:Pending|Unknown|Failed|Succeeded)$/.test(STATUS)) {
    const list = STATUS.startsWith('Init:') ? 'initContainerStatuses' : 'containerStatuses';
    draft.set(['status', list, 0], {
      name: '',
      ready,
      restartCount,
      state: containerState(STATUS.replace('Init:', '')),
    });
  }
};

const fillNode: Filler = (draft, { STATUS = '', ROLES, VERSION }) => {
  const [state, cordon] = STATUS.split(',');
  setConditions(draft, { Ready: { Ready: 'True', NotReady: 'False' }[state ?? ''] ?? 'Unknown' });
  if (cordon) draft.set(['spec', 'unschedulable'], true);
  const roles = shownValue(ROLES)?.split(',');
  if (roles)
    draft.set(['metadata', 'labels'], Object.fromEntries(roles.map((role) => [`node-role.kubernetes.io/${role}`, ''])));
  draft.set(['status', 'nodeInfo', 'kubeletVersion'], VERSION);
};

const fillOperator: Filler = (draft, { VERSION, AVAILABLE, PROGRESSING, DEGRADED, FAILING, MESSAGE }) => {
  setConditions(draft, { Available: AVAILABLE, Progressing: PROGRESSING, Degraded: DEGRADED ?? FAILING }, MESSAGE, [
    ['Available', 'False'],
    ['Degraded', 'True'],
    ['Progressing', 'True'],
  ]);
  if (VERSION) draft.set(['status', 'versions', 0], { name: 'operator', version: VERSION });
};

const fillClusterVersion: Filler = (draft, { VERSION, AVAILABLE, PROGRESSING, STATUS = '' }) => {
  // The column is the Progressing message, which starts this way while Failing is True.
  const failing = /^(?:Unable to apply|Error while reconciling)/.test(STATUS) ? 'True' : undefined;
  setConditions(draft, { Progressing: PROGRESSING, Available: AVAILABLE, Failing: failing }, STATUS, [
    ['Failing', 'True'],
  ]);
  if (VERSION) draft.set(['status', 'history', 0], { state: 'Completed', version: VERSION });
  draft.set(
    ['status', 'desired', 'version'],
    /^(?:Working towards|Unable to apply) (\d[\w.-]*\w)/.exec(STATUS)?.[1] ?? VERSION,
  );
};

const fillHostedCluster: Filler = (draft, { VERSION, PROGRESS, AVAILABLE, PROGRESSING, MESSAGE, REASON }) => {
  setConditions(draft, { Available: AVAILABLE, Progressing: PROGRESSING }, MESSAGE);
  draft.set(['status', 'conditions', 0, 'reason'], AVAILABLE && REASON);
  draft.set(['status', 'version', 'history', 0, 'state'], PROGRESS);
  draft.set(['status', 'version', 'history', 0, 'version'], VERSION);
};

const fillNodePool: Filler = (draft, cells) => {
  // An autoscaled pool has no desired count, so a lone number is the current one.
  const autoscaled = cells.AUTOSCALING === 'True' && !cells.CURRENTNODES;
  const [desired, current] = autoscaled ? [undefined, cells.DESIREDNODES] : [cells.DESIREDNODES, cells.CURRENTNODES];
  draft.set(['spec', 'clusterName'], cells.CLUSTER);
  setCounts(draft, 'spec', { replicas: desired });
  setCounts(draft, 'status', { replicas: current });
  draft.set(['status', 'version'], cells.VERSION);
  // The column is the Ready message, which a pool with all its nodes does not need.
  const complete = current !== undefined && current === desired;
  const statuses = {
    Ready: cells.MESSAGE && (complete ? 'True' : 'False'),
    AutoscalingEnabled: cells.AUTOSCALING,
    AutorepairEnabled: cells.AUTOREPAIR,
    UpdatingVersion: cells.UPDATINGVERSION,
    UpdatingConfig: cells.UPDATINGCONFIG,
  };
  setConditions(draft, statuses, cells.MESSAGE);
};

const fillWorkload: Filler = (draft, cells) => {
  const [ready, desired = cells.DESIRED] = cells.READY?.split('/') ?? [];
  setCounts(draft, 'spec', { replicas: desired });
  setCounts(draft, 'status', {
    replicas: cells.CURRENT,
    readyReplicas: ready ?? cells.AVAILABLE,
    updatedReplicas: cells['UP-TO-DATE'],
    availableReplicas: cells.AVAILABLE,
  });
};

const fillDaemonSet: Filler = (draft, cells) => {
  setCounts(draft, 'status', {
    desiredNumberScheduled: cells.DESIRED,
    currentNumberScheduled: cells.CURRENT,
    numberReady: cells.READY,
    updatedNumberScheduled: cells['UP-TO-DATE'],
    numberAvailable: cells.AVAILABLE,
  });
};

const fillClaim: Filler = (draft, { STATUS, VOLUME, STORAGECLASS }) => {
  draft.set(['spec', 'volumeName'], VOLUME);
  draft.set(['spec', 'storageClassName'], shownValue(STORAGECLASS));
  draft.set(['status', 'phase'], STATUS);
};

const fillService: Filler = (draft, cells) => {
  draft.set(['spec', 'type'], cells.TYPE);
  draft.set(['spec', 'clusterIP'], cells['CLUSTER-IP']);
  if (cells.SELECTOR) draft.set(['spec', 'selector'], labelsOf(cells.SELECTOR.split(',')));
  if (cells['EXTERNAL-IP'] === '<pending>') draft.set(['status', 'loadBalancer'], {});
};

const fillServiceVersion: Filler = (draft, { VERSION, REPLACES, PHASE }) => {
  draft.set(['spec', 'version'], VERSION);
  draft.set(['spec', 'replaces'], REPLACES);
  draft.set(['status', 'phase'], PHASE);
};

const fillPool: Filler = (draft, cells) => {
  setConditions(draft, { Updated: cells.UPDATED, Updating: cells.UPDATING, Degraded: cells.DEGRADED });
  draft.set(['status', 'configuration', 'name'], cells.CONFIG);
  setCounts(draft, 'status', {
    machineCount: cells.MACHINECOUNT,
    readyMachineCount: cells.READYMACHINECOUNT,
    updatedMachineCount: cells.UPDATEDMACHINECOUNT,
    degradedMachineCount: cells.DEGRADEDMACHINECOUNT,
  });
};

const fillMachine: Filler = (draft, { CLUSTER, PHASE, NODE, NODENAME }) => {
  draft.set(['apiVersion'], CLUSTER && 'cluster.x-k8s.io/v1beta1');
  draft.set(['spec', 'clusterName'], CLUSTER);
  draft.set(['status', 'phase'], PHASE);
  draft.set(['status', 'nodeRef', 'name'], NODE ?? NODENAME);
};

const fillSigningRequest: Filler = (draft, { SIGNERNAME, REQUESTOR, CONDITION = '' }) => {
  draft.set(['spec', 'signerName'], SIGNERNAME);
  draft.set(['spec', 'username'], REQUESTOR);
  const decisions = CONDITION.split(',').filter((type) => /^(?:Approved|Denied|Failed)$/.test(type));
  draft.set(['status'], {});
  setConditions(draft, Object.fromEntries(decisions.map((type) => [type, 'True'])));
};

const FILLERS: Record<string, Filler> = {
  Pod: fillPod,
  Node: fillNode,
  ClusterOperator: fillOperator,
  ClusterVersion: fillClusterVersion,
  HostedCluster: fillHostedCluster,
  NodePool: fillNodePool,
  Deployment: fillWorkload,
  StatefulSet: fillWorkload,
  DaemonSet: fillDaemonSet,
  PersistentVolumeClaim: fillClaim,
  Service: fillService,
  ClusterServiceVersion: fillServiceVersion,
  MachineConfigPool: fillPool,
  Machine: fillMachine,
  CertificateSigningRequest: fillSigningRequest,
};

/** Turns a table row into a partial object of the API's shape. */
export function rowObject(kind: string, row: Row, cells: Cells, context: Identity): PastedObject {
  if (kind === 'Event') return eventObject(row, cells, context);
  const namespace = isClusterScoped(kind) ? undefined : (cells.NAMESPACE ?? context.namespace);
  const draft = new Draft(row, { kind, name: cells.NAME?.split('/').at(-1), namespace });
  FILLERS[kind]?.(draft, cells);
  const age = parseAge(cells.AGE ?? cells.SINCE);
  if (age !== undefined) draft.ago = { first: age, last: parseAge(cells.RESTARTS) ?? age };
  return draft.finish();
}
