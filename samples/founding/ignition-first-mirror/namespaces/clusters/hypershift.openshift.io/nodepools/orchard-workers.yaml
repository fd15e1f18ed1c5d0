---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  creationTimestamp: "2024-08-13T12:52:40Z"
  name: orchard-workers
  namespace: clusters
  uid: 30af1df3-8065-48b1-af79-47c3cd1365a5
spec:
  clusterName: orchard
  management:
    autoRepair: false
    upgradeType: Replace
  platform:
    type: KubeVirt
  release:
    image: mirror.example.com:8443/openshift/release-4.15.24@sha256:940ad82fd70ab61ed8be81d2919b9e31909c75fefe14ff651f965b5593096783
  replicas: 2
status:
  conditions:
  - lastTransitionTime: "2024-08-13T12:56:40Z"
    reason: AsExpected
    status: "False"
    type: AutoscalingEnabled
  - lastTransitionTime: "2024-08-13T12:56:40Z"
    reason: AsExpected
    status: "True"
    type: ValidReleaseImage
  - lastTransitionTime: "2024-08-13T12:57:40Z"
    message: 'Failed to generate payload: error getting ignition payload: failed to
      determine if image is manifest listed: failed to retrieve manifest mirror.example.com:8443/openshift/release-4.15.19@sha256:85ef9c17ff62553ad7652b5244939f3c7c87771970630662ecb7679963ee4601:
      manifest unknown: manifest unknown'
    reason: InvalidConfig
    status: "False"
    type: ValidGeneratedPayload
  - lastTransitionTime: "2024-08-13T12:56:40Z"
    reason: ignitionNotReached
    status: "False"
    type: ReachedIgnitionEndpoint
  - lastTransitionTime: "2024-08-13T13:04:40Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: AllMachinesReady
  - lastTransitionTime: "2024-08-13T12:59:40Z"
    message: |
      Machine orchard-workers-qhswx-4zz8d: NodeProvisioning
      Machine orchard-workers-qhswx-87flk: NodeProvisioning
    reason: NodeProvisioning
    status: "False"
    type: AllNodesHealthy
  - lastTransitionTime: "2024-08-13T12:57:40Z"
    message: Minimum availability requires 2 replicas, current 0 available
    reason: WaitingForAvailableMachines
    status: "False"
    type: Ready
  replicas: 0
