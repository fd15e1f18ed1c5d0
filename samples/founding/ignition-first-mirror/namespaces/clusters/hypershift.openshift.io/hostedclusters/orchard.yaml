---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedCluster
metadata:
  creationTimestamp: "2024-08-13T12:52:40Z"
  name: orchard
  namespace: clusters
  uid: 81a4d001-83e7-4e34-a00a-2e4726098cfc
spec:
  controllerAvailabilityPolicy: SingleReplica
  dns:
    baseDomain: example.com
  infraID: orchard
  platform:
    type: KubeVirt
  pullSecret:
    name: orchard-pull-secret
  release:
    image: mirror.example.com:8443/openshift/release-4.15.24@sha256:940ad82fd70ab61ed8be81d2919b9e31909c75fefe14ff651f965b5593096783
status:
  conditions:
  - lastTransitionTime: "2024-08-13T12:56:40Z"
    message: The hosted control plane is available
    reason: AsExpected
    status: "True"
    type: Available
  - lastTransitionTime: "2024-08-13T12:56:40Z"
    message: The hosted cluster is not degraded
    reason: AsExpected
    status: "False"
    type: Degraded
  - lastTransitionTime: "2024-08-13T12:56:40Z"
    message: ""
    reason: QuorumAvailable
    status: "True"
    type: EtcdAvailable
  - lastTransitionTime: "2024-08-13T12:56:40Z"
    message: Kube APIServer deployment is available
    reason: AsExpected
    status: "True"
    type: KubeAPIServerAvailable
  - lastTransitionTime: "2024-08-13T12:56:40Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2024-08-13T12:56:40Z"
    message: External DNS is not configured
    reason: StatusUnknown
    status: Unknown
    type: ExternalDNSReachable
  - lastTransitionTime: "2024-08-13T12:56:40Z"
    message: ""
    reason: FromClusterVersion
    status: "False"
    type: ClusterVersionAvailable
  - lastTransitionTime: "2024-08-13T12:56:40Z"
    message: 'Unable to apply 4.15.24: some cluster operators are not available'
    reason: ClusterOperatorsNotAvailable
    status: "True"
    type: ClusterVersionProgressing
  - lastTransitionTime: "2024-08-13T13:08:40Z"
    message: Cluster operators console, dns, image-registry, ingress, insights, monitoring,
      openshift-samples, service-ca are not available
    reason: ClusterOperatorsNotAvailable
    status: "False"
    type: ClusterVersionSucceeding
  - lastTransitionTime: "2024-08-13T12:56:40Z"
    message: Ignition server deployment is available
    reason: AsExpected
    status: "True"
    type: IgnitionEndpointAvailable
  - lastTransitionTime: "2024-08-13T12:56:40Z"
    message: Release image is valid
    reason: AsExpected
    status: "True"
    type: ValidReleaseImage
  - lastTransitionTime: "2024-08-13T12:56:40Z"
    message: Reconciliation completed successfully
    reason: ReconciliatonSucceeded
    status: "True"
    type: ReconciliationSucceeded
  version:
    desired:
      image: mirror.example.com:8443/openshift/release-4.15.24@sha256:940ad82fd70ab61ed8be81d2919b9e31909c75fefe14ff651f965b5593096783
      version: 4.15.24
    history:
    - completionTime: null
      image: mirror.example.com:8443/openshift/release-4.15.24@sha256:940ad82fd70ab61ed8be81d2919b9e31909c75fefe14ff651f965b5593096783
      startedTime: "2024-08-13T12:55:40Z"
      state: Partial
      verified: false
      version: 4.15.24
