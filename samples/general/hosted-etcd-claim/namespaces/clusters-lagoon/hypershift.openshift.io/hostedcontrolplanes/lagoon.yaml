---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  annotations:
    hypershift.openshift.io/cluster: clusters/lagoon
  creationTimestamp: "2025-07-02T14:53:31Z"
  name: lagoon
  namespace: clusters-lagoon
  uid: 580a6489-a67c-40ee-af62-345f0c5de04a
spec:
  infraID: lagoon
  platform:
    type: KubeVirt
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.18.18-x86_64
status:
  conditions:
  - lastTransitionTime: "2025-07-02T14:54:19Z"
    message: Waiting for hosted control plane kubeconfig to be created
    reason: KubeconfigWaitingForCreate
    status: "False"
    type: Available
  - lastTransitionTime: "2025-07-02T14:57:19Z"
    message: The hosted cluster is not degraded
    reason: AsExpected
    status: "False"
    type: Degraded
  - lastTransitionTime: "2025-07-02T14:56:19Z"
    message: Waiting for etcd to reach quorum
    reason: EtcdWaitingForQuorum
    status: "False"
    type: EtcdAvailable
  - lastTransitionTime: "2025-07-02T14:54:19Z"
    message: Kube APIServer deployment not found
    reason: NotFound
    status: "False"
    type: KubeAPIServerAvailable
  - lastTransitionTime: "2025-07-02T14:57:19Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2025-07-02T14:57:19Z"
    message: External DNS is not configured
    reason: StatusUnknown
    status: Unknown
    type: ExternalDNSReachable
  - lastTransitionTime: "2025-07-02T14:54:19Z"
    message: Condition not found in the CVO.
    reason: StatusUnknown
    status: Unknown
    type: ClusterVersionAvailable
  - lastTransitionTime: "2025-07-02T14:54:19Z"
    message: Condition not found in the CVO.
    reason: StatusUnknown
    status: Unknown
    type: ClusterVersionProgressing
  ready: false
  versionStatus:
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.18.18-x86_64
      version: 4.18.18
    history:
    - completionTime: null
      image: quay.io/openshift-release-dev/ocp-release:4.18.18-x86_64
      startedTime: "2025-07-02T14:56:19Z"
      state: Partial
      verified: false
      version: 4.18.18
