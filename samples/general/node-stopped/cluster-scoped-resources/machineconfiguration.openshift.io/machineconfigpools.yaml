---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-01-28T13:40:10Z"
    name: master
    uid: 7983c17d-040f-4115-aac1-27dd9e2d15c3
  spec:
    configuration:
      name: rendered-master-eea0376be2ffa5a1ad1b8c87fee48453
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      message: All nodes are updated with rendered-master-eea0376be2ffa5a1ad1b8c87fee48453
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-master-eea0376be2ffa5a1ad1b8c87fee48453
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-01-28T13:40:10Z"
    name: worker
    uid: 63fe9850-c97d-47d5-a8f6-694a92236cc7
  spec:
    configuration:
      name: rendered-worker-025aa9ac633e9f2a2d29689d417b6060
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-02-06T12:48:10Z"
      status: "False"
      type: Updated
    - lastTransitionTime: "2025-02-06T12:48:10Z"
      message: All nodes are updating to rendered-worker-025aa9ac633e9f2a2d29689d417b6060
      reason: ""
      status: "True"
      type: Updating
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-01-28T13:44:10Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-worker-025aa9ac633e9f2a2d29689d417b6060
    degradedMachineCount: 0
    machineCount: 2
    readyMachineCount: 1
    unavailableMachineCount: 1
    updatedMachineCount: 2
kind: MachineConfigPoolList
metadata:
  resourceVersion: "918273"
