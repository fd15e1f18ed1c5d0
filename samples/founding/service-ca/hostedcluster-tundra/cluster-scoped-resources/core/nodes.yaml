---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2025-11-19T13:51:30Z"
    labels:
      kubernetes.io/hostname: guest-0
      node-role.kubernetes.io/worker: ""
    name: guest-0
    uid: 2662a8eb-6c5b-40c6-a01b-95f3fe499db1
  spec: {}
  status:
    addresses:
    - address: 192.0.2.60
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-11-19T13:51:30Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-11-19T13:51:30Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-11-19T13:52:30Z"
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
    creationTimestamp: "2025-11-19T13:51:30Z"
    labels:
      kubernetes.io/hostname: guest-1
      node-role.kubernetes.io/worker: ""
    name: guest-1
    uid: 5248017e-5bf5-4f5e-af1f-e4aa13ec913b
  spec: {}
  status:
    addresses:
    - address: 192.0.2.61
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-11-19T13:51:30Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-11-19T13:51:30Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-11-19T13:52:30Z"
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
