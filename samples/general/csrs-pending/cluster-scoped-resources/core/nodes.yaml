---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-b109e3d1df53047a7530932297021eab
      machineconfiguration.openshift.io/desiredConfig: rendered-master-b109e3d1df53047a7530932297021eab
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-10-04T05:48:26Z"
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ""
    name: master-0
    uid: c96219a3-80e1-4c32-a873-c962a458ca27
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-10-04T05:48:26Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-10-04T05:48:26Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-10-04T05:49:26Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-b109e3d1df53047a7530932297021eab
      machineconfiguration.openshift.io/desiredConfig: rendered-master-b109e3d1df53047a7530932297021eab
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-10-04T05:48:26Z"
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ""
    name: master-1
    uid: 2b69ebca-c707-465a-a180-f1769b7736ab
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-10-04T05:48:26Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-10-04T05:48:26Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-10-04T05:49:26Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-b109e3d1df53047a7530932297021eab
      machineconfiguration.openshift.io/desiredConfig: rendered-master-b109e3d1df53047a7530932297021eab
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-10-04T05:48:26Z"
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ""
    name: master-2
    uid: c90ecd60-390e-4839-acd0-5f32db4ecaa8
  spec: {}
  status:
    addresses:
    - address: 192.0.2.22
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-10-04T05:48:26Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-10-04T05:48:26Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-10-04T05:49:26Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-1990146fe77d172c710bc57d2a0532f7
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-1990146fe77d172c710bc57d2a0532f7
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-10-04T05:48:26Z"
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ""
    name: worker-0
    uid: 6dd001d3-a0ca-4b8e-a025-92d54f5e5985
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
      timeAdded: "2025-10-13T04:42:26Z"
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      timeAdded: "2025-10-13T04:42:26Z"
  status:
    addresses:
    - address: 192.0.2.23
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-10-13T04:42:26Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: MemoryPressure
    - lastTransitionTime: "2025-10-13T04:42:26Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: DiskPressure
    - lastTransitionTime: "2025-10-13T04:42:26Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.31.4
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-1990146fe77d172c710bc57d2a0532f7
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-1990146fe77d172c710bc57d2a0532f7
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-10-04T05:48:26Z"
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ""
    name: worker-1
    uid: 3e66f3fc-0896-4cdf-a608-766cad606967
  spec:
    taints:
    - effect: NoSchedule
      key: node.kubernetes.io/unreachable
      timeAdded: "2025-10-13T04:42:26Z"
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      timeAdded: "2025-10-13T04:42:26Z"
  status:
    addresses:
    - address: 192.0.2.24
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-10-13T04:42:26Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: MemoryPressure
    - lastTransitionTime: "2025-10-13T04:42:26Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: DiskPressure
    - lastTransitionTime: "2025-10-13T04:42:26Z"
      message: Kubelet stopped posting node status.
      reason: NodeStatusUnknown
      status: Unknown
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.31.4
kind: NodeList
metadata:
  resourceVersion: "918273"
