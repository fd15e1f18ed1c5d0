# The conditions follow ExpectedHCConditions and ExpectedNodePoolConditions in openshift/hypershift support/conditions.

HostedCluster:
  severity: critical
  conditions: &hosted
    - bad: ['False']
      types:
        [
          Available, InfrastructureReady, KubeAPIServerAvailable, EtcdAvailable, UnmanagedEtcdAvailable,
          IgnitionEndpointAvailable, IgnitionServerValidReleaseInfo, SupportedHostedCluster, PlatformCredentialsFound,
          ReconciliationSucceeded, ConfigOperatorReconciliationSucceeded, ClusterVersionSucceeding,
          ClusterVersionAvailable, ClusterVersionReleaseAccepted, AWSDefaultSecurityGroupCreated, AzurePLSCreated,
          ExternalDNSReachable, DataPlaneConnectionAvailable, ControlPlaneConnectionAvailable,
        ]
    - { types: [Degraded, ClusterVersionFailing], bad: ['True'] }
    - { types: [Progressing, ClusterVersionProgressing], bad: ['True'], after: 180 }
    - { types: [EtcdRecoveryActive], bad: ['True'], after: 30 }
    - { types: [EtcdBackupSucceeded], bad: ['False'], reasons: [BackupFailed, BackupRejected, EtcdUnhealthy], severity: error }
    - { types: [ValidKubeVirtInfraNetworkPolicyRBAC], bad: ['False'], severity: error }
    # Only on AWS is the management cluster expected to have an MTU large enough.
    - types: [ValidKubeVirtInfraNetworkMTU]
      bad: ['False']
      where: "self.annotation('hypershift.openshift.io/management-platform') == 'AWS'"
      severity: warning
    # Each platform adds its own, such as ValidAWSKMSConfig and AzurePrivateLinkServiceAvailable.
    - { types: ['Valid*', '*Available'], bad: ['False'] }
  look:
    - 'See which control plane pods are not ready: `oc get pods -n {{ cluster.controlPlaneNamespace }}`'

HostedControlPlane:
  severity: critical
  conditions: *hosted

ControlPlaneComponent:
  conditions:
    - { types: [Available], bad: ['False'], after: 10 }
    - { types: [RolloutComplete], bad: ['False'], after: 30 }
  neededBy: &hostedCluster
    - { kind: HostedCluster, namespace: '*' }

AWSEndpointService:
  neededBy: *hostedCluster
AzurePrivateLinkService:
  neededBy: *hostedCluster
GCPPrivateServiceConnect:
  neededBy: *hostedCluster

NodePool:
  conditions:
    - { types: ['Valid*', UpdateManagementEnabled, AWSSecurityGroupAvailable, SupportedVersionSkew, IgnitionEndpointAvailable], bad: ['False'] }
    - { types: [Ready, AllMachinesReady, AllNodesHealthy, ReachedIgnitionEndpoint], bad: ['False'], after: 20 }
    - { types: [AutoscalingEnabled], bad: ['False'], reasons: [ValidationFailed] }
    - { types: [ClusterNetworkCIDRConflict, performance.operator.openshift.io/Degraded], bad: ['True'] }
    - { types: [UpdatingVersion, UpdatingConfig, UpdatingPlatformMachineTemplate], bad: ['True'], after: 180 }
  # Without a control plane no node can join; without nodes the release cannot finish. The first decides the direction.
  dependsOn:
    - kind: HostedCluster
      where: "['Available', 'IgnitionEndpointAvailable'].exists(type, other.condition(type).status == 'False')"
    - { kind: [MachineSet, MachineDeployment], namespace: '*', where: other.metadata.name.startsWith(self.metadata.name) }
  neededBy:
    - kind: HostedCluster
      if: self.?status.?replicas.orValue(0.0) == 0.0
      where: "!['Available', 'IgnitionEndpointAvailable'].exists(type, other.condition(type).status == 'False')"
      inferred: true
  look:
    - 'See how far its machines have come: `oc get machines.cluster.x-k8s.io -n {{ cluster.controlPlaneNamespace }}`'

# Any other kind is judged by the names of its conditions.
'*':
  severity: warning
  conditions:
    - { types: ['*Degraded*', '*Failed*', '*Failure*', '*Failing*', '*Error*', '*Unhealthy*', Stalled], bad: ['True'] }
    - types: ['*Ready', '*Available', '*Healthy', '*Succeeded', '*Synced', '*Valid*', '*Installed', '*Provisioned', '*Reconciled']
      bad: ['False']
