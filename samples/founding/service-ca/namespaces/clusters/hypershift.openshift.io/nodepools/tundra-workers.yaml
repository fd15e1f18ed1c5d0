---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  creationTimestamp: "2025-11-19T13:40:30Z"
  name: tundra-workers
  namespace: clusters
  uid: b45da293-b89c-4338-a552-8479363f0dd3
spec:
  clusterName: tundra
  management:
    autoRepair: false
    upgradeType: Replace
  platform:
    type: AWS
  release:
    image: quay.io/openshift-release-dev/ocp-release:4.19.17-x86_64
  replicas: 2
status:
  conditions:
  - lastTransitionTime: "2025-11-19T13:44:30Z"
    reason: AsExpected
    status: "False"
    type: AutoscalingEnabled
  - lastTransitionTime: "2025-11-19T13:44:30Z"
    reason: AsExpected
    status: "True"
    type: ValidReleaseImage
  - lastTransitionTime: "2025-11-19T13:44:30Z"
    message: Payload generated successfully
    reason: AsExpected
    status: "True"
    type: ValidGeneratedPayload
  - lastTransitionTime: "2025-11-19T13:48:30Z"
    reason: AsExpected
    status: "True"
    type: ReachedIgnitionEndpoint
  - lastTransitionTime: "2025-11-19T13:52:30Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: AllMachinesReady
  - lastTransitionTime: "2025-11-19T13:52:30Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: AllNodesHealthy
  - lastTransitionTime: "2025-11-19T13:52:30Z"
    reason: AsExpected
    status: "True"
    type: Ready
  replicas: 2
  version: 4.19.17
