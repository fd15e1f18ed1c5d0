---
apiVersion: hypershift.openshift.io/v1beta1
kind: HostedControlPlane
metadata:
  annotations:
    hypershift.openshift.io/cluster: clusters/pebble
  creationTimestamp: "2024-03-19T10:25:33Z"
  name: pebble
  namespace: clusters-pebble
  uid: 282f03d9-59e9-41cc-ac13-a9fe78256220
spec:
  infraID: pebble
  platform:
    type: Agent
  releaseImage: quay.io/openshift-release-dev/ocp-release:4.15.2-x86_64
status:
  conditions:
  - lastTransitionTime: "2024-03-19T10:26:21Z"
    message: Waiting for hosted control plane kubeconfig to be created
    reason: KubeconfigWaitingForCreate
    status: "False"
    type: Available
  - lastTransitionTime: "2024-03-19T10:29:21Z"
    message: The hosted cluster is not degraded
    reason: AsExpected
    status: "False"
    type: Degraded
  - lastTransitionTime: "2024-03-19T10:26:21Z"
    message: ""
    reason: StatefulSetNotFound
    status: "False"
    type: EtcdAvailable
  - lastTransitionTime: "2024-03-19T10:26:21Z"
    message: Kube APIServer deployment not found
    reason: NotFound
    status: "False"
    type: KubeAPIServerAvailable
  - lastTransitionTime: "2024-03-19T10:29:21Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: InfrastructureReady
  - lastTransitionTime: "2024-03-19T10:29:21Z"
    message: External DNS is not configured
    reason: StatusUnknown
    status: Unknown
    type: ExternalDNSReachable
  - lastTransitionTime: "2024-03-19T10:26:21Z"
    message: Condition not found in the CVO.
    reason: StatusUnknown
    status: Unknown
    type: ClusterVersionAvailable
  - lastTransitionTime: "2024-03-19T10:26:21Z"
    message: Condition not found in the CVO.
    reason: StatusUnknown
    status: Unknown
    type: ClusterVersionProgressing
  ready: false
  versionStatus:
    desired:
      image: quay.io/openshift-release-dev/ocp-release:4.15.2-x86_64
      version: 4.15.2
    history:
    - completionTime: null
      image: quay.io/openshift-release-dev/ocp-release:4.15.2-x86_64
      startedTime: "2024-03-19T10:28:21Z"
      state: Partial
      verified: false
      version: 4.15.2
