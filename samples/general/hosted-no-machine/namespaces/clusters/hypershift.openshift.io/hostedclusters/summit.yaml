---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  creationTimestamp: "2025-09-06T12:30:08Z"
  name: summit
  namespace: clusters
  uid: 63632a5f-b143-41b2-adc0-2d048c94b342
spec:
  controllerAvailabilityPolicy: SingleReplica
  dns:
    baseDomain: example.com
  infraID: summit
  platform:
    type: AWS
  pullSecret:
    name: summit-pull-secret
  release:
    image: quay.io/openshift-release-dev/ocp-release:4.19.10-x86_64
status:
  conditions:
  - lastTransitionTime: "2025-09-06T12:34:08Z"
    message: The hosted control plane is available
    reason: AsExpected
    status: "True"
    type: Available
  - lastTransitionTime: "2025-09-06T12:34:08Z"
    message: The hosted cluster is not degraded
    reason: AsExpected
    status: "False"
    type: Degraded
  - lastTransitionTime: "2025-09-06T12:34:08Z"
    message: ""
    reason: QuorumAvailable
    status: "True"
    type: EtcdAvailable
  - lastTransitionTime: "2025-09-06T12:34:08Z"
    message: Kube APIServer deployment is available
    reason: AsExpected
    status: "True"
    type: KubeAPIServerAvailable
  - lastTransitionTime: "2025-09-06T12:34:08Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2025-09-06T12:34:08Z"
    message: External DNS is not configured
    reason: StatusUnknown
    status: Unknown
    type: ExternalDNSReachable
  - lastTransitionTime: "2025-09-06T12:58:08Z"
    message: Done applying 4.19.10
    reason: FromClusterVersion
    status: "True"
    type: ClusterVersionAvailable
  - lastTransitionTime: "2025-09-06T12:58:08Z"
    message: Cluster version is 4.19.10
    reason: FromClusterVersion
    status: "False"
    type: ClusterVersionProgressing
  - lastTransitionTime: "2025-09-06T12:58:08Z"
    message: ""
    reason: FromClusterVersion
    status: "True"
    type: ClusterVersionSucceeding
  - lastTransitionTime: "2025-09-06T12:34:08Z"
    message: Ignition server deployment is available
    reason: AsExpected
    status: "True"
    type: IgnitionEndpointAvailable
  - lastTransitionTime: "2025-09-06T12:34:08Z"
    message: Release image is valid
    reason: AsExpected
    status: "True"
    type: ValidReleaseImage
  - lastTransitionTime: "2025-09-06T12:34:08Z"
    message: Reconciliation completed successfully
    reason: ReconciliatonSucceeded
    status: "True"
    type: ReconciliationSucceeded
  version:
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.19.10-x86_64
      version: 4.19.10
    history:
    - completionTime: "2025-09-06T12:58:08Z"
      image: quay.io/openshift-release-dev/ocp-release:4.19.10-x86_64
      startedTime: "2025-09-06T12:33:08Z"
      state: Completed
      verified: false
      version: 4.19.10
