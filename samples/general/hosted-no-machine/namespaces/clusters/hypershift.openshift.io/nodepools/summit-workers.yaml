---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  creationTimestamp: "2025-09-06T12:30:08Z"
  name: summit-workers
  namespace: clusters
  uid: cebb18dd-73f1-4745-acbe-5fee105599cd
spec:
  clusterName: summit
  management:
    autoRepair: false
    upgradeType: Replace
  platform:
    type: AWS
  release:
    image: quay.io/openshift-release-dev/ocp-release:4.19.10-x86_64
  replicas: 4
status:
  conditions:
  - lastTransitionTime: "2025-09-06T12:34:08Z"
    reason: AsExpected
    status: "False"
    type: AutoscalingEnabled
  - lastTransitionTime: "2025-09-06T12:34:08Z"
    reason: AsExpected
    status: "True"
    type: ValidReleaseImage
  - lastTransitionTime: "2025-09-06T12:34:08Z"
    message: Payload generated successfully
    reason: AsExpected
    status: "True"
    type: ValidGeneratedPayload
  - lastTransitionTime: "2025-09-06T12:38:08Z"
    reason: AsExpected
    status: "True"
    type: ReachedIgnitionEndpoint
  - lastTransitionTime: "2025-09-09T11:43:08Z"
    message: |
      2 of 4 machines are not ready
      Machine summit-workers-l9kpv-v82kf: InstanceProvisionFailed: 0 of 2 completed
      Machine summit-workers-l9kpv-qv6sk: InstanceProvisionFailed: 0 of 2 completed
    reason: InstanceProvisionFailed
    status: "False"
    type: AllMachinesReady
  - lastTransitionTime: "2025-09-09T11:43:08Z"
    message: |
      2 of 4 machines are not healthy
      Machine summit-workers-l9kpv-v82kf: WaitingForNodeRef
      Machine summit-workers-l9kpv-qv6sk: WaitingForNodeRef
    reason: WaitingForNodeRef
    status: "False"
    type: AllNodesHealthy
  - lastTransitionTime: "2025-09-09T11:43:08Z"
    message: Minimum availability requires 4 replicas, current 2 available
    reason: WaitingForAvailableMachines
    status: "False"
    type: Ready
  replicas: 2
  version: 4.19.10
