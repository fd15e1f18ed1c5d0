---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-e2076971e7f1ae0abe4fb919eec45541
      machineconfiguration.openshift.io/desiredConfig: rendered-master-e2076971e7f1ae0abe4fb919eec45541
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2024-12-31T08:31:44Z"
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ""
    name: master-0
    uid: 773889b2-9bdf-4887-a439-191dc3abd747
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2024-12-31T08:31:44Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2024-12-31T08:31:44Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2024-12-31T08:32:44Z"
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
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-e2076971e7f1ae0abe4fb919eec45541
      machineconfiguration.openshift.io/desiredConfig: rendered-master-e2076971e7f1ae0abe4fb919eec45541
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2024-12-31T08:31:44Z"
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ""
    name: master-1
    uid: 40e5501c-68a3-4d03-a8ec-8d62d7890893
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2024-12-31T08:31:44Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2024-12-31T08:31:44Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2024-12-31T08:32:44Z"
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
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-e2076971e7f1ae0abe4fb919eec45541
      machineconfiguration.openshift.io/desiredConfig: rendered-master-e2076971e7f1ae0abe4fb919eec45541
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2024-12-31T08:31:44Z"
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ""
    name: master-2
    uid: c4ee9a60-2350-4e0b-a578-8f03a13527a5
  spec: {}
  status:
    addresses:
    - address: 192.0.2.22
      type: InternalIP
    conditions:
    - lastTransitionTime: "2024-12-31T08:31:44Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2024-12-31T08:31:44Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2024-12-31T08:32:44Z"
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
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-7266526b2b1a273b617a62d854ca2903
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-7266526b2b1a273b617a62d854ca2903
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2024-12-31T08:31:44Z"
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ""
    name: worker-0
    uid: 61954553-dd2f-4ada-af15-237ce2a37dab
  spec: {}
  status:
    addresses:
    - address: 192.0.2.23
      type: InternalIP
    conditions:
    - lastTransitionTime: "2024-12-31T08:31:44Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2024-12-31T08:31:44Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2024-12-31T08:32:44Z"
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
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-7266526b2b1a273b617a62d854ca2903
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-7266526b2b1a273b617a62d854ca2903
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2024-12-31T08:31:44Z"
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ""
    name: worker-1
    uid: 46536b99-465c-4db7-a1f0-3612bce9d1da
  spec: {}
  status:
    addresses:
    - address: 192.0.2.24
      type: InternalIP
    conditions:
    - lastTransitionTime: "2024-12-31T08:31:44Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2024-12-31T08:31:44Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2024-12-31T08:32:44Z"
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
