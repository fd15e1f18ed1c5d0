---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  creationTimestamp: "2026-01-14T07:00:12Z"
  name: juniper-workers
  namespace: clusters
  uid: 91dd8fa5-894e-47a4-a09d-1581bded15d3
spec:
  clusterName: juniper
  management:
    autoRepair: false
    upgradeType: Replace
  platform:
    type: AWS
  release:
    image: quay.io/openshift-release-dev/ocp-release:4.21.0-rc.1-x86_64
  replicas: 2
status:
  conditions:
  - lastTransitionTime: "2026-01-14T07:04:12Z"
    reason: AsExpected
    status: "False"
    type: AutoscalingEnabled
  - lastTransitionTime: "2026-01-14T07:04:12Z"
    reason: AsExpected
    status: "True"
    type: ValidReleaseImage
  - lastTransitionTime: "2026-01-14T07:04:12Z"
    message: Payload generated successfully
    reason: AsExpected
    status: "True"
    type: ValidGeneratedPayload
  - lastTransitionTime: "2026-01-14T07:08:12Z"
    reason: AsExpected
    status: "True"
    type: ReachedIgnitionEndpoint
  - lastTransitionTime: "2026-01-14T07:12:12Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: AllMachinesReady
  - lastTransitionTime: "2026-01-14T07:12:12Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: AllNodesHealthy
  - lastTransitionTime: "2026-01-14T07:12:12Z"
    reason: AsExpected
    status: "True"
    type: Ready
  replicas: 2
  version: 4.21.0-rc.1
