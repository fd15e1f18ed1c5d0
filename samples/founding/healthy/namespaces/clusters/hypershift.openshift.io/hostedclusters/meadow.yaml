---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  creationTimestamp: "2025-06-12T09:18:44Z"
  name: meadow
  namespace: clusters
  uid: 5e9b25c7-8424-474c-a216-840c990156fd
spec:
  controllerAvailabilityPolicy: SingleReplica
  dns:
    baseDomain: example.com
  infraID: meadow
  platform:
    type: AWS
  pullSecret:
    name: meadow-pull-secret
  release:
    image: quay.io/openshift-release-dev/ocp-release:4.18.16-x86_64
status:
  conditions:
  - lastTransitionTime: "2025-06-12T09:22:44Z"
    message: The hosted control plane is available
    reason: AsExpected
    status: "True"
    type: Available
  - lastTransitionTime: "2025-06-12T09:22:44Z"
    message: The hosted cluster is not degraded
    reason: AsExpected
    status: "False"
    type: Degraded
  - lastTransitionTime: "2025-06-12T09:22:44Z"
    message: ""
    reason: QuorumAvailable
    status: "True"
    type: EtcdAvailable
  - lastTransitionTime: "2025-06-12T09:22:44Z"
    message: Kube APIServer deployment is available
    reason: AsExpected
    status: "True"
    type: KubeAPIServerAvailable
  - lastTransitionTime: "2025-06-12T09:22:44Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2025-06-12T09:22:44Z"
    message: External DNS is not configured
    reason: StatusUnknown
    status: Unknown
    type: ExternalDNSReachable
  - lastTransitionTime: "2025-06-12T09:46:44Z"
    message: Done applying 4.18.16
    reason: FromClusterVersion
    status: "True"
    type: ClusterVersionAvailable
  - lastTransitionTime: "2025-06-12T09:46:44Z"
    message: Cluster version is 4.18.16
    reason: FromClusterVersion
    status: "False"
    type: ClusterVersionProgressing
  - lastTransitionTime: "2025-06-12T09:46:44Z"
    message: ""
    reason: FromClusterVersion
    status: "True"
    type: ClusterVersionSucceeding
  - lastTransitionTime: "2025-06-12T09:22:44Z"
    message: Ignition server deployment is available
    reason: AsExpected
    status: "True"
    type: IgnitionEndpointAvailable
  - lastTransitionTime: "2025-06-12T09:22:44Z"
    message: Release image is valid
    reason: AsExpected
    status: "True"
    type: ValidReleaseImage
  - lastTransitionTime: "2025-06-12T09:22:44Z"
    message: Reconciliation completed successfully
    reason: ReconciliatonSucceeded
    status: "True"
    type: ReconciliationSucceeded
  version:
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.18.16-x86_64
      version: 4.18.16
    history:
    - completionTime: "2025-06-12T09:46:44Z"
      image: quay.io/openshift-release-dev/ocp-release:4.18.16-x86_64
      startedTime: "2025-06-12T09:21:44Z"
      state: Completed
      verified: false
      version: 4.18.16
