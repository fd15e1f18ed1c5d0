// Each kind with its API version and the short names that `oc` accepts for it.
const KINDS: [kind: string, apiVersion: string, ...shortNames: string[]][] = [
  ['Pod', 'v1', 'po'],
  ['Node', 'v1', 'no'],
  ['Event', 'v1', 'ev'],
  ['Service', 'v1', 'svc'],
  ['Endpoints', 'v1', 'ep'],
  ['Secret', 'v1'],
  ['ConfigMap', 'v1', 'cm'],
  ['Namespace', 'v1', 'ns'],
  ['ServiceAccount', 'v1', 'sa'],
  ['ReplicationController', 'v1', 'rc'],
  ['PersistentVolume', 'v1', 'pv'],
  ['PersistentVolumeClaim', 'v1', 'pvc'],
  ['Deployment', 'apps/v1', 'deploy'],
  ['ReplicaSet', 'apps/v1', 'rs'],
  ['StatefulSet', 'apps/v1', 'sts'],
  ['DaemonSet', 'apps/v1', 'ds'],
  ['Job', 'batch/v1'],
  ['CronJob', 'batch/v1', 'cj'],
  ['HorizontalPodAutoscaler', 'autoscaling/v2', 'hpa'],
  ['PodDisruptionBudget', 'policy/v1', 'pdb'],
  ['APIService', 'apiregistration.k8s.io/v1'],
  ['CertificateSigningRequest', 'certificates.k8s.io/v1', 'csr'],
  ['VolumeAttachment', 'storage.k8s.io/v1'],
  ['DeploymentConfig', 'apps.openshift.io/v1', 'dc'],
  ['ClusterOperator', 'config.openshift.io/v1', 'co'],
  ['ClusterVersion', 'config.openshift.io/v1'],
  ['ImageDigestMirrorSet', 'config.openshift.io/v1', 'idms'],
  ['IngressController', 'operator.openshift.io/v1'],
  ['MachineConfig', 'machineconfiguration.openshift.io/v1', 'mc'],
  ['ControllerConfig', 'machineconfiguration.openshift.io/v1'],
  ['MachineConfigPool', 'machineconfiguration.openshift.io/v1', 'mcp'],
  ['Machine', 'machine.openshift.io/v1beta1'],
  ['MachineSet', 'machine.openshift.io/v1beta1'],
  ['BareMetalHost', 'metal3.io/v1alpha1', 'bmh'],
  ['HostedCluster', 'hypershift.openshift.io/v1beta1', 'hc'],
  ['HostedControlPlane', 'hypershift.openshift.io/v1beta1', 'hcp'],
  ['NodePool', 'hypershift.openshift.io/v1beta1', 'np'],
  ['ClusterServiceVersion', 'operators.coreos.com/v1alpha1', 'csv'],
  ['Subscription', 'operators.coreos.com/v1alpha1', 'sub', 'subs'],
  ['InstallPlan', 'operators.coreos.com/v1alpha1', 'ip'],
  ['CatalogSource', 'operators.coreos.com/v1alpha1', 'catsrc'],
  ['VirtualMachine', 'kubevirt.io/v1', 'vm'],
  ['VirtualMachineInstance', 'kubevirt.io/v1', 'vmi'],
];

const kindByName = new Map(
  KINDS.flatMap(([kind, , ...shortNames]) =>
    [kind, `${kind}s`, ...shortNames].map((name) => [name.toLowerCase(), kind] as const),
  ),
);

/** The kind that a resource name such as `po`, `pods` or `deployment.apps` stands for. */
export function kindOf(resource: string): string | undefined {
  return kindByName.get(resource.toLowerCase().split('.', 1)[0] ?? '');
}

export function apiVersionOf(kind: string): string | undefined {
  return KINDS.find(([known]) => known === kind)?.[1];
}

export function isClusterScoped(kind: string): boolean {
  return /^(?:Node|Cluster(?:Operator|Version)|MachineConfigPool|CertificateSigningRequest)$/.test(kind);
}
