---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-eea0376be2ffa5a1ad1b8c87fee48453
      machineconfiguration.openshift.io/desiredConfig: rendered-master-eea0376be2ffa5a1ad1b8c87fee48453
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-01-28T13:40:10Z"
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ""
    name: master-0
    uid: b57faa46-4041-44ca-a676-c4a62e1cae07
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-01-28T13:40:10Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-01-28T13:40:10Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-01-28T13:41:10Z"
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
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-eea0376be2ffa5a1ad1b8c87fee48453
      machineconfiguration.openshift.io/desiredConfig: rendered-master-eea0376be2ffa5a1ad1b8c87fee48453
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-01-28T13:40:10Z"
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ""
    name: master-1
    uid: c0dcf6ca-3dfc-487e-a522-60d2abd687e6
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-01-28T13:40:10Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-01-28T13:40:10Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-01-28T13:41:10Z"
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
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-eea0376be2ffa5a1ad1b8c87fee48453
      machineconfiguration.openshift.io/desiredConfig: rendered-master-eea0376be2ffa5a1ad1b8c87fee48453
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-01-28T13:40:10Z"
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ""
    name: master-2
    uid: 31a08ce6-645e-44df-a35e-9be57e2f3bc8
  spec: {}
  status:
    addresses:
    - address: 192.0.2.22
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-01-28T13:40:10Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-01-28T13:40:10Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-01-28T13:41:10Z"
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
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-025aa9ac633e9f2a2d29689d417b6060
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-025aa9ac633e9f2a2d29689d417b6060
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-01-28T13:40:10Z"
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ""
    name: worker-0
    uid: 30c90bbe-a9de-47ec-ae3d-5b299c9e9d65
  spec: {}
  status:
    addresses:
    - address: 192.0.2.23
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-01-28T13:40:10Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-01-28T13:40:10Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-01-28T13:41:10Z"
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
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-025aa9ac633e9f2a2d29689d417b6060
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-025aa9ac633e9f2a2d29689d417b6060
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-01-28T13:40:10Z"
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ""
    name: worker-1
    uid: f94bca33-f44b-4450-a95a-30496e703bd6
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
      timeAdded: "2025-02-06T12:48:10Z"
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      timeAdded: "2025-02-06T12:48:10Z"
  status:
    addresses:
    - address: 192.0.2.24
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-02-06T12:48:10Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: MemoryPressure
    - lastTransitionTime: "2025-02-06T12:48:10Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: DiskPressure
    - lastTransitionTime: "2025-02-06T12:48:10Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.29.7
kind: NodeList
metadata:
  resourceVersion: "918273"
