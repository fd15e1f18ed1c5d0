---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  creationTimestamp: "2025-08-16T06:09:47Z"
  name: ridge-workers
  namespace: clusters
  uid: f097400c-8c67-4f00-aeef-5a2bf1de1f2b
spec:
  clusterName: ridge
  management:
    autoRepair: false
    upgradeType: Replace
  platform:
    type: AWS
  release:
    image: quay.io/openshift-release-dev/ocp-release:4.19.7-x86_64
  replicas: 2
status:
  conditions:
  - lastTransitionTime: "2025-08-16T06:13:47Z"
    reason: AsExpected
    status: "False"
    type: AutoscalingEnabled
  - lastTransitionTime: "2025-08-16T06:13:47Z"
    reason: AsExpected
    status: "True"
    type: ValidReleaseImage
  - lastTransitionTime: "2025-08-16T06:13:47Z"
    message: Payload generated successfully
    reason: AsExpected
    status: "True"
    type: ValidGeneratedPayload
  - lastTransitionTime: "2025-08-16T06:17:47Z"
    reason: AsExpected
    status: "True"
    type: ReachedIgnitionEndpoint
  - lastTransitionTime: "2025-08-16T06:21:47Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: AllMachinesReady
  - lastTransitionTime: "2025-08-16T06:21:47Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: AllNodesHealthy
  - lastTransitionTime: "2025-08-16T06:21:47Z"
    reason: AsExpected
    status: "True"
    type: Ready
  replicas: 2
  version: 4.19.7
