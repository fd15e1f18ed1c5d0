---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  creationTimestamp: "2025-04-27T13:08:50Z"
  name: elm
  namespace: clusters
  uid: b3f4c9f1-c423-4ab4-ae9c-998335f5d63d
spec:
  controllerAvailabilityPolicy: SingleReplica
  dns:
    baseDomain: example.com
  infraID: elm
  platform:
    type: KubeVirt
  pullSecret:
    name: elm-pull-secret
  release:
    image: quay.io/openshift-release-dev/ocp-release:4.17.25-x86_64
status:
  conditions:
  - lastTransitionTime: "2025-04-27T13:12:50Z"
    message: The hosted control plane is available
    reason: AsExpected
    status: "True"
    type: Available
  - lastTransitionTime: "2025-04-29T12:35:50Z"
    message: oauth-openshift deployment has 1 unavailable replicas
    reason: UnavailableReplicas
    status: "True"
    type: Degraded
  - lastTransitionTime: "2025-04-27T13:12:50Z"
    message: ""
    reason: QuorumAvailable
    status: "True"
    type: EtcdAvailable
  - lastTransitionTime: "2025-04-27T13:12:50Z"
    message: Kube APIServer deployment is available
    reason: AsExpected
    status: "True"
    type: KubeAPIServerAvailable
  - lastTransitionTime: "2025-04-27T13:12:50Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2025-04-27T13:12:50Z"
    message: External DNS is not configured
    reason: StatusUnknown
    status: Unknown
    type: ExternalDNSReachable
  - lastTransitionTime: "2025-04-27T13:36:50Z"
    message: Done applying 4.17.25
    reason: FromClusterVersion
    status: "True"
    type: ClusterVersionAvailable
  - lastTransitionTime: "2025-04-27T13:36:50Z"
    message: Cluster version is 4.17.25
    reason: FromClusterVersion
    status: "False"
    type: ClusterVersionProgressing
  - lastTransitionTime: "2025-04-27T13:36:50Z"
    message: ""
    reason: FromClusterVersion
    status: "True"
    type: ClusterVersionSucceeding
  - lastTransitionTime: "2025-04-27T13:12:50Z"
    message: Ignition server deployment is available
    reason: AsExpected
    status: "True"
    type: IgnitionEndpointAvailable
  - lastTransitionTime: "2025-04-27T13:12:50Z"
    message: Release image is valid
    reason: AsExpected
    status: "True"
    type: ValidReleaseImage
  - lastTransitionTime: "2025-04-27T13:12:50Z"
    message: Reconciliation completed successfully
    reason: ReconciliatonSucceeded
    status: "True"
    type: ReconciliationSucceeded
  version:
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.17.25-x86_64
      version: 4.17.25
    history:
    - completionTime: "2025-04-27T13:36:50Z"
      image: quay.io/openshift-release-dev/ocp-release:4.17.25-x86_64
      startedTime: "2025-04-27T13:11:50Z"
      state: Completed
      verified: false
      version: 4.17.25
