---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  annotations:
    hypershift.openshift.io/cluster: clusters/meadow
  creationTimestamp: "2025-06-12T09:18:56Z"
  name: meadow
  namespace: clusters-meadow
  uid: 7b9c7b5f-a333-4afe-ad84-8b331af28110
spec:
  infraID: meadow
  platform:
    type: AWS
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.18.16-x86_64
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
  ready: true
  versionStatus:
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
