---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-05-25T09:57:40Z"
    name: master
    uid: 6fea4cd1-eae3-449b-a3d5-c48bd20be6fc
  spec:
    configuration:
      name: rendered-master-805ce05ac2c2fff588975199e7925fc7
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      message: All nodes are updated with rendered-master-805ce05ac2c2fff588975199e7925fc7
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-master-805ce05ac2c2fff588975199e7925fc7
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-05-25T09:57:40Z"
    name: worker
    uid: f4c0ad00-f789-49b1-aeba-94910bbddfdf
  spec:
    configuration:
      name: rendered-worker-8d6914930b5c3c8c9c135cbd221d73a3
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      message: All nodes are updated with rendered-worker-8d6914930b5c3c8c9c135cbd221d73a3
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-05-25T10:01:40Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-worker-8d6914930b5c3c8c9c135cbd221d73a3
    degradedMachineCount: 0
    machineCount: 2
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: MachineConfigPoolList
metadata:
  resourceVersion: "918273"
