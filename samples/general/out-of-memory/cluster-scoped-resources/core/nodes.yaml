---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-d303c449f1068588fc467c1d9be63e44
      machineconfiguration.openshift.io/desiredConfig: rendered-master-d303c449f1068588fc467c1d9be63e44
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-01-12T18:03:55Z"
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ""
    name: master-0
    uid: eca6aaa5-9614-451a-ad59-371123febd89
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-01-12T18:03:55Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-01-12T18:03:55Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-01-12T18:04:55Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-d303c449f1068588fc467c1d9be63e44
      machineconfiguration.openshift.io/desiredConfig: rendered-master-d303c449f1068588fc467c1d9be63e44
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-01-12T18:03:55Z"
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ""
    name: master-1
    uid: 56728808-cb29-4969-a6da-756e970edd04
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-01-12T18:03:55Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-01-12T18:03:55Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-01-12T18:04:55Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-d303c449f1068588fc467c1d9be63e44
      machineconfiguration.openshift.io/desiredConfig: rendered-master-d303c449f1068588fc467c1d9be63e44
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-01-12T18:03:55Z"
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ""
    name: master-2
    uid: 3168d437-82d4-4b22-a2f2-778b017ce7d1
  spec: {}
  status:
    addresses:
    - address: 192.0.2.22
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-01-12T18:03:55Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-01-12T18:03:55Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-01-12T18:04:55Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-9d2c48203a68258960e13e49d819daea
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-9d2c48203a68258960e13e49d819daea
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-01-12T18:03:55Z"
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ""
    name: worker-0
    uid: 61b0929f-6f27-475f-ab21-03f2411a37f4
  spec: {}
  status:
    addresses:
    - address: 192.0.2.23
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-01-12T18:03:55Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-01-12T18:03:55Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-01-12T18:04:55Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-9d2c48203a68258960e13e49d819daea
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-9d2c48203a68258960e13e49d819daea
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-01-12T18:03:55Z"
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ""
    name: worker-1
    uid: 6ea0808e-8cdd-41b4-a69d-9564f9c1aab0
  spec: {}
  status:
    addresses:
    - address: 192.0.2.24
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-01-12T18:03:55Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-01-12T18:03:55Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-01-12T18:04:55Z"
      message: kubelet is posting ready status
      reason: KubeletReady
      status: "True"
      type: Ready
    nodeInfo:
      architecture: amd64
      kubeletVersion: v1.29.7
kind: NodeList
metadata:
  resourceVersion: "918273"
