---
apiVersion: hypershift.openshift.io/v1beta1
kind: NodePool
metadata:
  creationTimestamp: "2025-07-02T14:53:19Z"
  name: lagoon-workers
  namespace: clusters
  uid: cf70c18a-5aff-4cbe-a09d-aebd8bf24ee5
spec:
  clusterName: lagoon
  management:
    autoRepair: false
    upgradeType: Replace
  platform:
    type: KubeVirt
  release:
    image: quay.io/openshift-release-dev/ocp-release:4.18.18-x86_64
  replicas: 2
status:
  conditions:
  - lastTransitionTime: "2025-07-02T14:54:19Z"
    reason: AsExpected
    status: "False"
    type: AutoscalingEnabled
  - lastTransitionTime: "2025-07-02T14:54:19Z"
    message: Ignition endpoint not available, waiting
    reason: IgnitionEndpointMissing
    status: "False"
    type: IgnitionEndpointAvailable
  replicas: 0
