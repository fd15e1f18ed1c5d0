---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-04-29T11:15:02Z"
    name: master
    uid: a0790ed3-30a0-477c-a5a5-6c236120e895
  spec:
    configuration:
      name: rendered-master-c613ac1e26be677d60dbf08e034bb1c0
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      message: All nodes are updated with rendered-master-c613ac1e26be677d60dbf08e034bb1c0
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-master-c613ac1e26be677d60dbf08e034bb1c0
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-04-29T11:15:02Z"
    name: worker
    uid: 51c19d89-2579-4953-a796-cf9e445a4dce
  spec:
    configuration:
      name: rendered-worker-2769d0007b2ae3da39554f0c6386381f
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      message: All nodes are updated with rendered-worker-2769d0007b2ae3da39554f0c6386381f
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-04-29T11:19:02Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-worker-2769d0007b2ae3da39554f0c6386381f
    degradedMachineCount: 0
    machineCount: 2
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: MachineConfigPoolList
metadata:
  resourceVersion: "918273"
