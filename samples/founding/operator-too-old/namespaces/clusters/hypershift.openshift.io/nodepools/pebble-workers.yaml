---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  creationTimestamp: "2024-03-19T10:25:21Z"
  name: pebble-workers
  namespace: clusters
  uid: d998354e-6fa4-43e1-a55e-561ee429f3b2
spec:
  clusterName: pebble
  management:
    autoRepair: false
    upgradeType: InPlace
  platform:
    type: Agent
  release:
    image: quay.io/openshift-release-dev/ocp-release:4.15.2-x86_64
  replicas: 2
status:
  conditions:
  - lastTransitionTime: "2024-03-19T10:26:21Z"
    reason: AsExpected
    status: "False"
    type: AutoscalingEnabled
  - lastTransitionTime: "2024-03-19T10:26:21Z"
    message: Ignition endpoint not available, waiting
    reason: IgnitionEndpointMissing
    status: "False"
    type: IgnitionEndpointAvailable
  replicas: 0
