---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2025-06-21T06:09:47Z"
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/worker: ""
    name: mgmt-0
    uid: 851f003e-ce4c-4009-ac8f-fbc6c2427e6b
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-06-21T06:09:47Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-06-21T06:09:47Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-06-21T06:10:47Z"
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
    creationTimestamp: "2025-06-21T06:09:47Z"
    labels:
      kubernetes.io/hostname: mgmt-1
      node-role.kubernetes.io/worker: ""
    name: mgmt-1
    uid: b2f13ebb-bec0-41d6-a1ff-71ab26ff2123
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-06-21T06:09:47Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-06-21T06:09:47Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-06-21T06:10:47Z"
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
