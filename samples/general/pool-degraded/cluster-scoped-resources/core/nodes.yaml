---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-6e39c31d422ab1c7cfe44ae63c024f6e
      machineconfiguration.openshift.io/desiredConfig: rendered-master-6e39c31d422ab1c7cfe44ae63c024f6e
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-03-18T20:44:16Z"
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ""
    name: master-0
    uid: 6b5eaa1d-6c06-4951-a08d-2f163c1b6144
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-03-18T20:44:16Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-03-18T20:44:16Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-03-18T20:45:16Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-6e39c31d422ab1c7cfe44ae63c024f6e
      machineconfiguration.openshift.io/desiredConfig: rendered-master-6e39c31d422ab1c7cfe44ae63c024f6e
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-03-18T20:44:16Z"
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ""
    name: master-1
    uid: 8276bdba-0152-4892-a7b0-fce3d83ae294
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-03-18T20:44:16Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-03-18T20:44:16Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-03-18T20:45:16Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-6e39c31d422ab1c7cfe44ae63c024f6e
      machineconfiguration.openshift.io/desiredConfig: rendered-master-6e39c31d422ab1c7cfe44ae63c024f6e
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-03-18T20:44:16Z"
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ""
    name: master-2
    uid: 683490d1-193a-4394-adf3-75ed774b00d3
  spec: {}
  status:
    addresses:
    - address: 192.0.2.22
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-03-18T20:44:16Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-03-18T20:44:16Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-03-18T20:45:16Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-9e783f9373d628607832aef170df5b36
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-9e783f9373d628607832aef170df5b36
      machineconfiguration.openshift.io/reason: 'unexpected on-disk state validating
        against rendered-worker-9e783f9373d628607832aef170df5b36: content mismatch
        for file "/etc/chrony.conf"'
      machineconfiguration.openshift.io/state: Degraded
    creationTimestamp: "2025-03-18T20:44:16Z"
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ""
    name: worker-0
    uid: 491277dd-a431-48bd-ad75-24cd659b96bb
  spec: {}
  status:
    addresses:
    - address: 192.0.2.23
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-03-18T20:44:16Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-03-18T20:44:16Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-03-18T20:45:16Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-9e783f9373d628607832aef170df5b36
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-9e783f9373d628607832aef170df5b36
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-03-18T20:44:16Z"
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ""
    name: worker-1
    uid: 604311aa-69e4-4bbd-a093-3272bc80ba06
  spec: {}
  status:
    addresses:
    - address: 192.0.2.24
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-03-18T20:44:16Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-03-18T20:44:16Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-03-18T20:45:16Z"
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
