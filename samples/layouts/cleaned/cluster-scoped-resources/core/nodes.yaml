---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-a2aef85b588b6f6fd879c4d17c34c2d5
      machineconfiguration.openshift.io/desiredConfig: rendered-master-a2aef85b588b6f6fd879c4d17c34c2d5
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-06-03T15:19:03Z"
    labels:
      kubernetes.io/hostname: ip-x-ipv4-0000000000-x
      node-role.kubernetes.io/master: ""
    name: ip-x-ipv4-0000000000-x
    uid: 22ee260d-a164-472e-a250-616bb18b08ec
  spec: {}
  status:
    addresses:
    - address: x-ipv4-0000000000-x
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-06-03T15:19:03Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-06-03T15:19:03Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-06-03T15:20:03Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.31.4
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-43cc7f8de37c8f9f3139475ee4a7af75
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-43cc7f8de37c8f9f3139475ee4a7af75
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-06-03T15:19:03Z"
    labels:
      kubernetes.io/hostname: ip-x-ipv4-0000000001-x
      node-role.kubernetes.io/worker: ""
    name: ip-x-ipv4-0000000001-x
    uid: 987fbc6b-8642-42c2-a0a9-db1b1cc20661
  spec: {}
  status:
    addresses:
    - address: x-ipv4-0000000001-x
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-06-03T15:19:03Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-06-03T15:19:03Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-06-03T15:20:03Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.31.4
kind: NodeList
metadata:
  resourceVersion: "918273"
