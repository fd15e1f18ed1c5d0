---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2025-07-11T12:30:08Z"
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/worker: ""
    name: mgmt-0
    uid: 78af3ae5-e284-4a18-a136-2e0c3e42b5cc
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-07-11T12:30:08Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-07-11T12:30:08Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-07-11T12:31:08Z"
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
    creationTimestamp: "2025-07-11T12:30:08Z"
    labels:
      kubernetes.io/hostname: mgmt-1
      node-role.kubernetes.io/worker: ""
    name: mgmt-1
    uid: 9b051e10-f212-433e-aad8-0a390f78b9d8
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-07-11T12:30:08Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-07-11T12:30:08Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-07-11T12:31:08Z"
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
