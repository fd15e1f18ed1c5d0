---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-04-06T07:22:31Z"
    name: master
    uid: bee8ad62-e320-4efb-a6b8-9344f752adf2
  spec:
    configuration:
      name: rendered-master-fddbf02cca583f6ba9b0937a96ad197a
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      message: All nodes are updated with rendered-master-fddbf02cca583f6ba9b0937a96ad197a
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-master-fddbf02cca583f6ba9b0937a96ad197a
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-04-06T07:22:31Z"
    name: worker
    uid: 11bec607-58d1-4b86-abf3-d2a8b0b7c5bd
  spec:
    configuration:
      name: rendered-worker-322445665e4ae0bfb70ac1a1c7e095b3
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      message: All nodes are updated with rendered-worker-322445665e4ae0bfb70ac1a1c7e095b3
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-04-06T07:26:31Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-worker-322445665e4ae0bfb70ac1a1c7e095b3
    degradedMachineCount: 0
    machineCount: 2
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: MachineConfigPoolList
metadata:
  resourceVersion: "918273"
