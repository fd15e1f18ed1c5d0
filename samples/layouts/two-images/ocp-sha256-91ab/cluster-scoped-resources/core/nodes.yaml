---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-e3c95073f4c736dccc5536819932d3e0
      machineconfiguration.openshift.io/desiredConfig: rendered-master-e3c95073f4c736dccc5536819932d3e0
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-02-23T09:41:27Z"
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ""
    name: master-0
    uid: 8c3d1313-2b15-423a-af5b-37e8cf4ea628
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-02-23T09:41:27Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-02-23T09:41:27Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-02-23T09:42:27Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.30.3
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-8392f670c109cba74d1600104c33a546
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-8392f670c109cba74d1600104c33a546
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-02-23T09:41:27Z"
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ""
    name: worker-0
    uid: d0feee1c-7f1d-48e4-aa0a-33f41a7b5104
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-02-23T09:41:27Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-02-23T09:41:27Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-02-23T09:42:27Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.30.3
kind: NodeList
metadata:
  resourceVersion: "918273"
