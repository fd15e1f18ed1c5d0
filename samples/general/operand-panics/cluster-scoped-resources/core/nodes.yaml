---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-fddbf02cca583f6ba9b0937a96ad197a
      machineconfiguration.openshift.io/desiredConfig: rendered-master-fddbf02cca583f6ba9b0937a96ad197a
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-04-06T07:22:31Z"
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ""
    name: master-0
    uid: d56fa315-e376-4e83-a97b-00731bee15b4
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-04-06T07:22:31Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-04-06T07:22:31Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-04-06T07:23:31Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-fddbf02cca583f6ba9b0937a96ad197a
      machineconfiguration.openshift.io/desiredConfig: rendered-master-fddbf02cca583f6ba9b0937a96ad197a
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-04-06T07:22:31Z"
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ""
    name: master-1
    uid: 8b62462d-2550-4ef8-a647-28c0379545a2
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-04-06T07:22:31Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-04-06T07:22:31Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-04-06T07:23:31Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-fddbf02cca583f6ba9b0937a96ad197a
      machineconfiguration.openshift.io/desiredConfig: rendered-master-fddbf02cca583f6ba9b0937a96ad197a
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-04-06T07:22:31Z"
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ""
    name: master-2
    uid: ffd0043e-da16-4eb8-aa76-2130ecb90a39
  spec: {}
  status:
    addresses:
    - address: 192.0.2.22
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-04-06T07:22:31Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-04-06T07:22:31Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-04-06T07:23:31Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-322445665e4ae0bfb70ac1a1c7e095b3
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-322445665e4ae0bfb70ac1a1c7e095b3
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-04-06T07:22:31Z"
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ""
    name: worker-0
    uid: a19ad924-3414-436e-aff3-0c905814f2df
  spec: {}
  status:
    addresses:
    - address: 192.0.2.23
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-04-06T07:22:31Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-04-06T07:22:31Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-04-06T07:23:31Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-322445665e4ae0bfb70ac1a1c7e095b3
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-322445665e4ae0bfb70ac1a1c7e095b3
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-04-06T07:22:31Z"
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ""
    name: worker-1
    uid: 2a7e42a0-15db-4db8-a146-07b3b56d515a
  spec: {}
  status:
    addresses:
    - address: 192.0.2.24
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-04-06T07:22:31Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-04-06T07:22:31Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-04-06T07:23:31Z"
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
