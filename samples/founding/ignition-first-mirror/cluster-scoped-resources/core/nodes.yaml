---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2024-06-14T14:26:40Z"
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/worker: ""
    name: mgmt-0
    uid: 9c2816a6-a01f-4c1e-a65b-9b670e0d4b30
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2024-06-14T14:26:40Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2024-06-14T14:26:40Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2024-06-14T14:27:40Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.29.7
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2024-06-14T14:26:40Z"
    labels:
      kubernetes.io/hostname: mgmt-1
      node-role.kubernetes.io/worker: ""
    name: mgmt-1
    uid: a5476391-ea28-4a89-aa11-d2c554ed7965
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2024-06-14T14:26:40Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2024-06-14T14:26:40Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2024-06-14T14:27:40Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.29.7
kind: NodeList
metadata:
  resourceVersion: "918273"
