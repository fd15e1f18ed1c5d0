---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-bf5c04e499c7a68caeef72c00aed0165
      machineconfiguration.openshift.io/desiredConfig: rendered-master-bf5c04e499c7a68caeef72c00aed0165
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-02-09T22:05:33Z"
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ""
    name: master-0
    uid: d67a63c1-0afd-42d9-ae61-fb04f62d8c3b
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-02-09T22:05:33Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-02-09T22:05:33Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-02-09T22:06:33Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-bf5c04e499c7a68caeef72c00aed0165
      machineconfiguration.openshift.io/desiredConfig: rendered-master-bf5c04e499c7a68caeef72c00aed0165
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-02-09T22:05:33Z"
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ""
    name: master-1
    uid: 2a41fa6d-7ea6-4f5c-a733-2f08c2aeb38f
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-02-09T22:05:33Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-02-09T22:05:33Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-02-09T22:06:33Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-bf5c04e499c7a68caeef72c00aed0165
      machineconfiguration.openshift.io/desiredConfig: rendered-master-bf5c04e499c7a68caeef72c00aed0165
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-02-09T22:05:33Z"
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ""
    name: master-2
    uid: 617fe959-9464-4caa-abcc-84035e12cd77
  spec: {}
  status:
    addresses:
    - address: 192.0.2.22
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-02-09T22:05:33Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-02-09T22:05:33Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-02-09T22:06:33Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-d8379ffb3f1ee6173724a979856c7e44
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-d8379ffb3f1ee6173724a979856c7e44
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-02-09T22:05:33Z"
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ""
    name: worker-0
    uid: 6307f89e-6687-4aa9-a796-0bd3e659ad40
  spec: {}
  status:
    addresses:
    - address: 192.0.2.23
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-02-09T22:05:33Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-02-09T22:05:33Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-02-09T22:06:33Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-d8379ffb3f1ee6173724a979856c7e44
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-d8379ffb3f1ee6173724a979856c7e44
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-02-09T22:05:33Z"
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ""
    name: worker-1
    uid: fe05dc80-479a-4581-a1f9-07eaa3289d85
  spec: {}
  status:
    addresses:
    - address: 192.0.2.24
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-02-09T22:05:33Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-02-09T22:05:33Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-02-09T22:06:33Z"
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
