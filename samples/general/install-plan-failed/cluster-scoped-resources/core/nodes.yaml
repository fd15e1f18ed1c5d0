---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-805ce05ac2c2fff588975199e7925fc7
      machineconfiguration.openshift.io/desiredConfig: rendered-master-805ce05ac2c2fff588975199e7925fc7
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-05-25T09:57:40Z"
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ""
    name: master-0
    uid: 09ddb005-d4d8-4dda-a315-ae2c6b1c41f5
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-05-25T09:57:40Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-05-25T09:57:40Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-05-25T09:58:40Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-805ce05ac2c2fff588975199e7925fc7
      machineconfiguration.openshift.io/desiredConfig: rendered-master-805ce05ac2c2fff588975199e7925fc7
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-05-25T09:57:40Z"
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ""
    name: master-1
    uid: 1946bc72-6133-402d-ad00-e8a3fef3a683
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-05-25T09:57:40Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-05-25T09:57:40Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-05-25T09:58:40Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-805ce05ac2c2fff588975199e7925fc7
      machineconfiguration.openshift.io/desiredConfig: rendered-master-805ce05ac2c2fff588975199e7925fc7
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-05-25T09:57:40Z"
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ""
    name: master-2
    uid: eba3dde3-6081-4e80-a2e8-93d3a9c059aa
  spec: {}
  status:
    addresses:
    - address: 192.0.2.22
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-05-25T09:57:40Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-05-25T09:57:40Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-05-25T09:58:40Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-8d6914930b5c3c8c9c135cbd221d73a3
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-8d6914930b5c3c8c9c135cbd221d73a3
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-05-25T09:57:40Z"
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ""
    name: worker-0
    uid: cf9837e7-6fca-4fd4-a05a-3ab529445d47
  spec: {}
  status:
    addresses:
    - address: 192.0.2.23
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-05-25T09:57:40Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-05-25T09:57:40Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-05-25T09:58:40Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-8d6914930b5c3c8c9c135cbd221d73a3
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-8d6914930b5c3c8c9c135cbd221d73a3
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-05-25T09:57:40Z"
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ""
    name: worker-1
    uid: a70bf8f5-51bc-4684-a908-22431f372479
  spec: {}
  status:
    addresses:
    - address: 192.0.2.24
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-05-25T09:57:40Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-05-25T09:57:40Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-05-25T09:58:40Z"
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
