---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-01-12T18:03:55Z"
    name: master
    uid: c02717ef-220a-4f1a-a102-b28b78a71a0f
  spec:
    configuration:
      name: rendered-master-d303c449f1068588fc467c1d9be63e44
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      message: All nodes are updated with rendered-master-d303c449f1068588fc467c1d9be63e44
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-master-d303c449f1068588fc467c1d9be63e44
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-01-12T18:03:55Z"
    name: worker
    uid: 46f90813-1697-4c83-aecf-4263f91156ca
  spec:
    configuration:
      name: rendered-worker-9d2c48203a68258960e13e49d819daea
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      message: All nodes are updated with rendered-worker-9d2c48203a68258960e13e49d819daea
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-01-12T18:07:55Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-worker-9d2c48203a68258960e13e49d819daea
    degradedMachineCount: 0
    machineCount: 2
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: MachineConfigPoolList
metadata:
  resourceVersion: "918273"
