---
apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      machineconfiguration.openshift.io/currentConfig: rendered-master-98cd999214f21a770bca49d62f4fdfd2
      machineconfiguration.openshift.io/desiredConfig: rendered-master-98cd999214f21a770bca49d62f4fdfd2
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-05-20T14:12:58Z"
    labels:
      kubernetes.io/hostname: master-0
      node-role.kubernetes.io/master: ""
    name: master-0
    uid: 805565c9-0369-458a-afc1-1ee56bd3016c
  spec: {}
  status:
    addresses:
    - address: 192.0.2.20
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-05-20T14:12:58Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-05-20T14:12:58Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-05-20T14:13:58Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-98cd999214f21a770bca49d62f4fdfd2
      machineconfiguration.openshift.io/desiredConfig: rendered-master-98cd999214f21a770bca49d62f4fdfd2
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-05-20T14:12:58Z"
    labels:
      kubernetes.io/hostname: master-1
      node-role.kubernetes.io/master: ""
    name: master-1
    uid: 5f0b0408-7115-4bb6-a996-23f4e5c2be17
  spec: {}
  status:
    addresses:
    - address: 192.0.2.21
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-05-20T14:12:58Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-05-20T14:12:58Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-05-20T14:13:58Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-master-98cd999214f21a770bca49d62f4fdfd2
      machineconfiguration.openshift.io/desiredConfig: rendered-master-98cd999214f21a770bca49d62f4fdfd2
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-05-20T14:12:58Z"
    labels:
      kubernetes.io/hostname: master-2
      node-role.kubernetes.io/master: ""
    name: master-2
    uid: b2428706-038c-46e7-a8c5-3354915f4987
  spec: {}
  status:
    addresses:
    - address: 192.0.2.22
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-05-20T14:12:58Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-05-20T14:12:58Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-05-20T14:13:58Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-4f1f6efac3b95af661ec2f0445866f7a
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-4f1f6efac3b95af661ec2f0445866f7a
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-05-20T14:12:58Z"
    labels:
      kubernetes.io/hostname: worker-0
      node-role.kubernetes.io/worker: ""
    name: worker-0
    uid: e96d55d3-8ceb-4925-ac84-d4c3b7ace201
  spec: {}
  status:
    addresses:
    - address: 192.0.2.23
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-05-20T14:12:58Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-05-20T14:12:58Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-05-20T14:13:58Z"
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
      machineconfiguration.openshift.io/currentConfig: rendered-worker-4f1f6efac3b95af661ec2f0445866f7a
      machineconfiguration.openshift.io/desiredConfig: rendered-worker-4f1f6efac3b95af661ec2f0445866f7a
      machineconfiguration.openshift.io/state: Done
    creationTimestamp: "2025-05-20T14:12:58Z"
    labels:
      kubernetes.io/hostname: worker-1
      node-role.kubernetes.io/worker: ""
    name: worker-1
    uid: c738f595-e511-4e90-a953-fec864572b4a
  spec: {}
  status:
    addresses:
    - address: 192.0.2.24
      type: InternalIP
    conditions:
    - lastTransitionTime: "2025-05-20T14:12:58Z"
      message: kubelet has sufficient memory available
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastTransitionTime: "2025-05-20T14:12:58Z"
      message: kubelet has no disk pressure
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastTransitionTime: "2025-05-20T14:13:58Z"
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
