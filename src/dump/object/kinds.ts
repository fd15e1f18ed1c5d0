import { isSecretKind, SECRET_KINDS } from '../../mask/secret-kinds.ts';

/** Whether some signature names this object, among the kinds that are otherwise not parsed. */
export interface ObjectInterest {
  /** Without a name: any object of the kind. */
  wants(kind: string, name?: string): boolean;
}

/** Bulky kinds that say nothing of health. They are parsed only for a signature. */
const BULKY_KINDS = [
  'APIRequestCount',
  'ClusterRole',
  'ClusterRoleBinding',
  'ConfigMap',
  'ControllerRevision',
  'CustomResourceDefinition',
  'EndpointSlice',
  'Endpoints',
  'FlowSchema',
  'ImageStream',
  'ImageStreamTag',
  'PackageManifest',
  'PrometheusRule',
  'ReplicaSet',
  'Role',
  'RoleBinding',
  'ServiceAccount',
  'ServiceMonitor',
  'Template',
];

/** Kinds that some collectors leave out of the object itself. */
const IMPLIED_KINDS = [
  'CertificateSigningRequest',
  'ClusterOperator',
  'ClusterVersion',
  'CronJob',
  'DaemonSet',
  'Deployment',
  'Event',
  'Infrastructure',
  'Job',
  'Machine',
  'MachineConfigPool',
  'Node',
  'PersistentVolume',
  'PersistentVolumeClaim',
  'Pod',
  'PodNetworkConnectivityCheck',
  'Service',
  'StatefulSet',
];

const KIND_OF_RESOURCE = new Map<string, string>([
  ['pvcs', 'PersistentVolumeClaim'],
  ['pvs', 'PersistentVolume'],
  ['version', 'ClusterVersion'],
  ...[...SECRET_KINDS.keys(), ...BULKY_KINDS, ...IMPLIED_KINDS].flatMap((kind): [string, string][] => [
    [kind.toLowerCase(), kind],
    [`${kind.toLowerCase()}s`, kind],
  ]),
]);

/** The kind behind a file or folder name such as "pods". */
export function kindOfResource(resource: string): string | undefined {
  return KIND_OF_RESOURCE.get(resource.replaceAll('-', ''));
}

export function isBulkyKind(kind: string): boolean {
  return BULKY_KINDS.includes(kind);
}

export function isWanted(interest: ObjectInterest, kind: string, name?: string): boolean {
  return !isSecretKind(kind) && (!isBulkyKind(kind) || interest.wants(kind, name));
}
