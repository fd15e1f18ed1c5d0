---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  annotations:
    hypershift.openshift.io/cluster: clusters/elm
  creationTimestamp: "2025-04-27T13:09:02Z"
  name: elm
  namespace: clusters-elm
  uid: 003ab474-ec44-4e73-ae5f-212c6d3d6b21
spec:
  infraID: elm
  platform:
    type: KubeVirt
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.17.25-x86_64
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
  ready: true
  versionStatus:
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
