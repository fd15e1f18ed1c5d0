---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  creationTimestamp: "2025-06-12T09:18:44Z"
  name: meadow-workers
  namespace: clusters
  uid: 5392745a-3da1-44d0-a566-e142a50a00db
spec:
  clusterName: meadow
  management:
    autoRepair: false
    upgradeType: Replace
  platform:
    type: AWS
  release:
    image: quay.io/openshift-release-dev/ocp-release:4.18.16-x86_64
  replicas: 2
status:
  conditions:
  - lastTransitionTime: "2025-06-12T09:22:44Z"
    reason: AsExpected
    status: "False"
    type: AutoscalingEnabled
  - lastTransitionTime: "2025-06-12T09:22:44Z"
    reason: AsExpected
    status: "True"
    type: ValidReleaseImage
  - lastTransitionTime: "2025-06-12T09:22:44Z"
    message: Payload generated successfully
    reason: AsExpected
    status: "True"
    type: ValidGeneratedPayload
  - lastTransitionTime: "2025-06-12T09:26:44Z"
    reason: AsExpected
    status: "True"
    type: ReachedIgnitionEndpoint
  - lastTransitionTime: "2025-06-12T09:30:44Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: AllMachinesReady
  - lastTransitionTime: "2025-06-12T09:30:44Z"
    message: All is well
    reason: AsExpected
    status: "True"
    type: AllNodesHealthy
  - lastTransitionTime: "2025-06-12T09:30:44Z"
    reason: AsExpected
    status: "True"
    type: Ready
  replicas: 2
  version: 4.18.16
