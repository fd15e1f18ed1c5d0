---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  annotations:
    hypershift.openshift.io/cluster: clusters/orchard
  creationTimestamp: "2024-08-13T12:52:52Z"
  name: orchard
  namespace: clusters-orchard
  uid: 1448bc20-9c94-452b-a397-5e9f8237a94b
spec:
  infraID: orchard
  platform:
    type: KubeVirt
  releaseImage: mirror.example.com:8443/openshift/release-4.15.24@sha256:940ad82fd70ab61ed8be81d2919b9e31909c75fefe14ff651f965b5593096783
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
    status: "True"
    type: ClusterVersionFailing
  ready: true
  versionStatus:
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
