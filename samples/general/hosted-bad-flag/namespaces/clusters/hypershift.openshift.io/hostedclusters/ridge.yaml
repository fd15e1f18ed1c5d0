---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  creationTimestamp: "2025-08-16T06:09:47Z"
  name: ridge
  namespace: clusters
  uid: 846c9e74-d5de-43b7-a4a9-6a615a724447
spec:
  controllerAvailabilityPolicy: SingleReplica
  dns:
    baseDomain: example.com
  infraID: ridge
  platform:
    type: AWS
  pullSecret:
    name: ridge-pull-secret
  release:
    image: quay.io/openshift-release-dev/ocp-release:4.19.7-x86_64
status:
  conditions:
  - lastTransitionTime: "2025-08-20T05:28:47Z"
    message: Waiting for Kube APIServer deployment to become available
    reason: WaitingForAvailable
    status: "False"
    type: Available
  - lastTransitionTime: "2025-08-20T05:28:47Z"
    message: '[cluster-version-operator deployment has 1 unavailable replicas, kube-apiserver
      deployment has 1 unavailable replicas]'
    reason: UnavailableReplicas
    status: "True"
    type: Degraded
  - lastTransitionTime: "2025-08-16T06:13:47Z"
    message: ""
    reason: QuorumAvailable
    status: "True"
    type: EtcdAvailable
  - lastTransitionTime: "2025-08-20T05:28:47Z"
    message: Waiting for Kube APIServer deployment to become available
    reason: WaitingForAvailable
    status: "False"
    type: KubeAPIServerAvailable
  - lastTransitionTime: "2025-08-16T06:13:47Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2025-08-16T06:13:47Z"
    message: External DNS is not configured
    reason: StatusUnknown
    status: Unknown
    type: ExternalDNSReachable
  - lastTransitionTime: "2025-08-16T06:37:47Z"
    message: Done applying 4.19.7
    reason: FromClusterVersion
    status: "True"
    type: ClusterVersionAvailable
  - lastTransitionTime: "2025-08-16T06:37:47Z"
    message: Cluster version is 4.19.7
    reason: FromClusterVersion
    status: "False"
    type: ClusterVersionProgressing
  - lastTransitionTime: "2025-08-16T06:37:47Z"
    message: ""
    reason: FromClusterVersion
    status: "True"
    type: ClusterVersionSucceeding
  - lastTransitionTime: "2025-08-16T06:13:47Z"
    message: Ignition server deployment is available
    reason: AsExpected
    status: "True"
    type: IgnitionEndpointAvailable
  - lastTransitionTime: "2025-08-16T06:13:47Z"
    message: Release image is valid
    reason: AsExpected
    status: "True"
    type: ValidReleaseImage
  - lastTransitionTime: "2025-08-16T06:13:47Z"
    message: Reconciliation completed successfully
    reason: ReconciliatonSucceeded
    status: "True"
    type: ReconciliationSucceeded
  version:
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.19.7-x86_64
      version: 4.19.7
    history:
    - completionTime: "2025-08-16T06:37:47Z"
      image: quay.io/openshift-release-dev/ocp-release:4.19.7-x86_64
      startedTime: "2025-08-16T06:12:47Z"
      state: Completed
      verified: false
      version: 4.19.7
