---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  creationTimestamp: "2025-04-27T13:08:50Z"
  name: elm-workers
  namespace: clusters
  uid: 474e9fc2-6e81-46ed-a1a9-cc791505d851
spec:
  clusterName: elm
  management:
    autoRepair: false
    upgradeType: Replace
  platform:
    type: KubeVirt
  release:
    image: quay.io/openshift-release-dev/ocp-release:4.17.25-x86_64
  replicas: 2
status:
  conditions:
  - lastTransitionTime: "2025-04-27T13:12:50Z"
    reason: AsExpected
    status: "False"
    type: AutoscalingEnabled
  - lastTransitionTime: "2025-04-27T13:12:50Z"
    reason: AsExpected
    status: "True"
    type: ValidReleaseImage
  - lastTransitionTime: "2025-04-27T13:12:50Z"
    message: Payload generated successfully
    reason: AsExpected
    status: "True"
    type: ValidGeneratedPayload
  - lastTransitionTime: "2025-04-27T13:16:50Z"
    reason: AsExpected
    status: "True"
    type: ReachedIgnitionEndpoint
  - lastTransitionTime: "2025-04-27T13:20:50Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: AllMachinesReady
  - lastTransitionTime: "2025-04-27T13:20:50Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: AllNodesHealthy
  - lastTransitionTime: "2025-04-27T13:20:50Z"
    reason: AsExpected
    status: "True"
    type: Ready
  replicas: 2
  version: 4.17.25
