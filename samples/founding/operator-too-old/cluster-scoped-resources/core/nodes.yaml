---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2024-01-19T11:33:21Z"
    labels:
      kubernetes.io/hostname: mgmt-0
      node-role.kubernetes.io/worker: ""
    name: mgmt-0
    uid: 2735d7ad-a77a-44ec-af98-7e8ce4fe3737
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2024-01-19T11:33:21Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2024-01-19T11:33:21Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2024-01-19T11:34:21Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.28.6
- apiVersion: v1
  kind: Node
  metadata:
    creationTimestamp: "2024-01-19T11:33:21Z"
    labels:
      kubernetes.io/hostname: mgmt-1
      node-role.kubernetes.io/worker: ""
    name: mgmt-1
    uid: e3f52da1-9ac2-4fba-adb7-7aaa6149035a
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2024-01-19T11:33:21Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2024-01-19T11:33:21Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2024-01-19T11:34:21Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.28.6
kind: NodeList
metadata:
  resourceVersion: "918273"
