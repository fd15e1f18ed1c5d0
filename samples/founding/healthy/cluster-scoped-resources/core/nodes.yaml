---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2025-04-25T09:18:44Z"
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/worker: ""
    name: mgmt-0
    uid: a114e6dc-7864-47e0-aa05-f734819ec26f
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-04-25T09:18:44Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-04-25T09:18:44Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-04-25T09:19:44Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.32.5
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2025-04-25T09:18:44Z"
    labels:
      kubernetes.io/hostname: mgmt-1
      node-role.kubernetes.io/worker: ""
    name: mgmt-1
    uid: 9afce5d7-356a-4741-a1ed-40bf8884f9f6
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-04-25T09:18:44Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-04-25T09:18:44Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-04-25T09:19:44Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.32.5
kind: NodeList
metadata:
  resourceVersion: "918273"
