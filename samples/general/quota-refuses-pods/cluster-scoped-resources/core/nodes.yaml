---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-25a0307ee54304de067e6cc0e26b03b9
      machineconfiguration.openshift.io/desiredConfig: rendered-master-25a0307ee54304de067e6cc0e26b03b9
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-07-08T10:36:21Z"
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ""
    name: master-0
    uid: 3651f639-8024-41bc-ad9d-b72d65f07ae6
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-07-08T10:36:21Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-07-08T10:36:21Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-07-08T10:37:21Z"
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
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-25a0307ee54304de067e6cc0e26b03b9
      machineconfiguration.openshift.io/desiredConfig: rendered-master-25a0307ee54304de067e6cc0e26b03b9
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-07-08T10:36:21Z"
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ""
    name: master-1
    uid: 2368e106-6ce4-4107-a5b8-6ddc0fe5dfc8
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-07-08T10:36:21Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-07-08T10:36:21Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-07-08T10:37:21Z"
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
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-25a0307ee54304de067e6cc0e26b03b9
      machineconfiguration.openshift.io/desiredConfig: rendered-master-25a0307ee54304de067e6cc0e26b03b9
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-07-08T10:36:21Z"
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ""
    name: master-2
    uid: 7d239f06-2629-4a5b-ad9a-f483183e10f5
  spec: {}
  status:
    addresses:
    - address: 192.0.2.22
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-07-08T10:36:21Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-07-08T10:36:21Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-07-08T10:37:21Z"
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
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-90a5d4cd13f8eecccc5d6d86ea3ac5d4
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-90a5d4cd13f8eecccc5d6d86ea3ac5d4
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-07-08T10:36:21Z"
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ""
    name: worker-0
    uid: 362d200d-f310-4568-aa46-7f2a388ed395
  spec: {}
  status:
    addresses:
    - address: 192.0.2.23
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-07-08T10:36:21Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-07-08T10:36:21Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-07-08T10:37:21Z"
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
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-worker-90a5d4cd13f8eecccc5d6d86ea3ac5d4
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-90a5d4cd13f8eecccc5d6d86ea3ac5d4
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-07-08T10:36:21Z"
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ""
    name: worker-1
    uid: f3011995-e51a-404d-a724-5075576edde3
  spec: {}
  status:
    addresses:
    - address: 192.0.2.24
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-07-08T10:36:21Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-07-08T10:36:21Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-07-08T10:37:21Z"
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
