---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  annotations:
    hypershift.openshift.io/cluster: clusters/ridge
  creationTimestamp: "2025-08-16T06:09:59Z"
  name: ridge
  namespace: clusters-ridge
  uid: 0e00ba72-04e2-4e13-a16f-0fb9aecdb9cb
spec:
  infraID: ridge
  platform:
    type: AWS
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.19.7-x86_64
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
  ready: true
  versionStatus:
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
