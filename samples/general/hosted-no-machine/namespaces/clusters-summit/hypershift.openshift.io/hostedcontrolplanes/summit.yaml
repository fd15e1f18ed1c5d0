---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  annotations:
    hypershift.openshift.io/cluster: clusters/summit
  creationTimestamp: "2025-09-06T12:30:20Z"
  name: summit
  namespace: clusters-summit
  uid: fe5b7b70-563f-46bd-ae60-aba35e6a97a5
spec:
  infraID: summit
  platform:
    type: AWS
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.19.10-x86_64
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
  ready: true
  versionStatus:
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
