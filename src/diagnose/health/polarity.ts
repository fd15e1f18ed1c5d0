import { PATIENCE } from '../thresholds.ts';

/** Which status of a condition is bad, and how long it may last before that counts. */
export interface Polarity {
  bad: readonly string[];
  patience: number;
}

const when =
  (...bad: string[]) =>
  (types: string, patience = 0): [string, Polarity][] =>
    types.split(/\s+/).map((type) => [type, { bad, patience }]);
const badIfFalse = when('False');
const badIfTrue = when('True');

const HOSTED_CLUSTER = new Map([
  ...badIfFalse(`Available InfrastructureReady KubeAPIServerAvailable EtcdAvailable UnmanagedEtcdAvailable IgnitionEndpointAvailable
    IgnitionServerValidReleaseInfo ValidConfiguration ValidHostedControlPlaneConfiguration ValidReleaseImage ValidReleaseInfo
    SupportedHostedCluster PlatformCredentialsFound ValidOIDCConfiguration ValidIDPConfiguration ValidProxyConfiguration
    ReconciliationSucceeded ConfigOperatorReconciliationSucceeded ClusterVersionSucceeding ClusterVersionAvailable
    ClusterVersionReleaseAccepted ValidAWSIdentityProvider AWSDefaultSecurityGroupCreated AWSEndpointAvailable
    AWSEndpointServiceAvailable ValidGCPCredentials ValidGCPWorkloadIdentity GCPEndpointAvailable GCPServiceAttachmentAvailable
    ValidAWSKMSConfig ValidAzureKMSConfig ExternalDNSReachable DataPlaneConnectionAvailable ControlPlaneConnectionAvailable`),
  ...badIfTrue('Degraded ClusterVersionFailing'),
  ...badIfTrue('Progressing ClusterVersionProgressing', PATIENCE.update),
  ...badIfTrue('EtcdRecoveryActive', PATIENCE.operator),
]);

/** By kind, and then by the condition's type. */
export const POLARITIES = new Map<string, ReadonlyMap<string, Polarity>>(
  Object.entries({
    HostedCluster: HOSTED_CLUSTER,
    HostedControlPlane: HOSTED_CLUSTER,
    NodePool: new Map([
      ...badIfFalse(`ValidReleaseImage ValidGeneratedPayload ValidPlatformImage ValidPlatformConfig ValidMachineConfig
      ValidTuningConfig ValidMachineTemplate ValidArchPlatform UpdateManagementEnabled AWSSecurityGroupAvailable
      SupportedVersionSkew IgnitionEndpointAvailable`),
      ...badIfFalse('Ready AllMachinesReady AllNodesHealthy ReachedIgnitionEndpoint', PATIENCE.machine),
      ...badIfTrue('ClusterNetworkCIDRConflict performance.operator.openshift.io/Degraded'),
      ...badIfTrue('UpdatingVersion UpdatingConfig UpdatingPlatformMachineTemplate', PATIENCE.update),
    ]),
    ControlPlaneComponent: new Map([
      ...badIfFalse('Available', PATIENCE.pod),
      ...badIfFalse('RolloutComplete', PATIENCE.operator),
    ]),
    ClusterOperator: new Map([
      ...badIfFalse('Available'),
      ...badIfTrue('Degraded'),
      ...badIfTrue('Progressing', PATIENCE.operator),
    ]),
    ClusterVersion: new Map([
      ...badIfFalse('ReleaseAccepted'),
      ...badIfFalse('Available', PATIENCE.install),
      ...badIfTrue('Failing Invalid'),
      ...badIfTrue('Progressing', Infinity),
    ]),
    Node: new Map([
      ...when('False', 'Unknown')('Ready'),
      ...badIfTrue('MemoryPressure DiskPressure PIDPressure NetworkUnavailable'),
    ]),
    MachineConfigPool: new Map([
      ...badIfTrue(
        'Degraded NodeDegraded RenderDegraded ImageBuildDegraded PinnedImageSetsDegraded PoolSynchronizerDegraded BuildFailed',
      ),
      ...badIfTrue('Updating', Infinity),
    ]),
    Deployment: new Map([
      ...badIfFalse('Available', PATIENCE.pod),
      ...badIfFalse('Progressing'),
      ...badIfTrue('ReplicaFailure'),
    ]),
    Machine: new Map([
      ...badIfFalse(
        `Ready Available InfrastructureReady BootstrapReady BootstrapConfigReady NodeReady NodeHealthy HealthCheckSucceeded
      InstanceExists MachineCreation MachineCreated`,
        PATIENCE.machine,
      ),
      ...badIfFalse('DrainingSucceeded Drained VolumeDetachSucceeded', PATIENCE.deletion),
    ]),
    APIService: new Map(badIfFalse('Available', PATIENCE.failingPod)),
    Subscription: new Map([
      ...badIfTrue('InstallPlanFailed BundleUnpackFailed InstallPlanMissing'),
      ...badIfTrue('ResolutionFailed CatalogSourcesUnhealthy', PATIENCE.pod),
    ]),
    EtcdMember: new Map(badIfFalse('Healthy FreeOfAlarms FreeOfErrors')),
  }),
);

/** For a kind that is not listed, a guess from the condition's name. */
export function guessPolarity(type: string): Polarity | undefined {
  if (/Degraded|Fail(?:ed|ure|ing)|Error|Unhealthy|Stalled/.test(type)) return { bad: ['True'], patience: 0 };
  if (/Ready$|Available$|Healthy$|Succeeded$|Synced$|Valid|Installed$|Provisioned$|Reconciled$/.test(type))
    return { bad: ['False'], patience: 0 };
  return undefined;
}
