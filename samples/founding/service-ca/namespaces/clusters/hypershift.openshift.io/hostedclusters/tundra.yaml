---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  creationTimestamp: "2025-11-19T13:40:30Z"
  name: tundra
  namespace: clusters
  uid: 8405fd70-7808-49e4-a56b-1a9fc46c7078
spec:
  controllerAvailabilityPolicy: SingleReplica
  dns:
    baseDomain: example.com
  infraID: tundra
  platform:
    type: AWS
  pullSecret:
    name: tundra-pull-secret
  release:
    image: registry.ci.openshift.org/ocp/release:4.21.0-0.nightly-2025-11-18-093214
status:
  conditions:
  - lastTransitionTime: "2025-11-19T13:44:30Z"
    message: The hosted control plane is available
    reason: AsExpected
    status: "True"
    type: Available
  - lastTransitionTime: "2025-11-19T13:44:30Z"
    message: The hosted cluster is not degraded
    reason: AsExpected
    status: "False"
    type: Degraded
  - lastTransitionTime: "2025-11-19T13:44:30Z"
    message: ""
    reason: QuorumAvailable
    status: "True"
    type: EtcdAvailable
  - lastTransitionTime: "2025-11-19T13:44:30Z"
    message: Kube APIServer deployment is available
    reason: AsExpected
    status: "True"
    type: KubeAPIServerAvailable
  - lastTransitionTime: "2025-11-19T13:44:30Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2025-11-19T13:44:30Z"
    message: External DNS is not configured
    reason: StatusUnknown
    status: Unknown
    type: ExternalDNSReachable
  - lastTransitionTime: "2025-11-19T13:44:30Z"
    message: ""
    reason: FromClusterVersion
    status: "False"
    type: ClusterVersionAvailable
  - lastTransitionTime: "2025-11-19T13:44:30Z"
    message: 'Unable to apply 4.21.0-0.nightly-2025-11-18-093214: some cluster operators
      are not available'
    reason: ClusterOperatorsNotAvailable
    status: "True"
    type: ClusterVersionProgressing
  - lastTransitionTime: "2025-11-19T13:56:30Z"
    message: Cluster operators console, dns, image-registry, ingress, monitoring,
      openshift-samples, service-ca are not available
    reason: ClusterOperatorsNotAvailable
    status: "False"
    type: ClusterVersionSucceeding
  - lastTransitionTime: "2025-11-19T13:44:30Z"
    message: Ignition server deployment is available
    reason: AsExpected
    status: "True"
    type: IgnitionEndpointAvailable
  - lastTransitionTime: "2025-11-19T13:44:30Z"
    message: Release image is valid
    reason: AsExpected
    status: "True"
    type: ValidReleaseImage
  - lastTransitionTime: "2025-11-19T13:44:30Z"
    message: Reconciliation completed successfully
    reason: ReconciliatonSucceeded
    status: "True"
    type: ReconciliationSucceeded
  version:
    desired:
      image: registry.ci.openshift.org/ocp/release:4.21.0-0.nightly-2025-11-18-093214
      version: 4.21.0-0.nightly-2025-11-18-093214
    history:
    - completionTime: null
      image: registry.ci.openshift.org/ocp/release:4.21.0-0.nightly-2025-11-18-093214
      startedTime: "2025-11-19T13:43:30Z"
      state: Partial
      verified: false
      version: 4.21.0-0.nightly-2025-11-18-093214
