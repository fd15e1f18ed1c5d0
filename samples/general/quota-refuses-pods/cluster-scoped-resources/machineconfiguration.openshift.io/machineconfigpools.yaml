---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-07-08T10:36:21Z"
    name: master
    uid: 755b775f-681a-402b-ae33-d4a2cc74f409
  spec:
    configuration:
      name: rendered-master-25a0307ee54304de067e6cc0e26b03b9
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      message: All nodes are updated with rendered-master-25a0307ee54304de067e6cc0e26b03b9
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-master-25a0307ee54304de067e6cc0e26b03b9
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-07-08T10:36:21Z"
    name: worker
    uid: 504af877-762b-4f57-a170-cec4137bd75b
  spec:
    configuration:
      name: rendered-worker-90a5d4cd13f8eecccc5d6d86ea3ac5d4
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      message: All nodes are updated with rendered-worker-90a5d4cd13f8eecccc5d6d86ea3ac5d4
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-07-08T10:40:21Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-worker-90a5d4cd13f8eecccc5d6d86ea3ac5d4
    degradedMachineCount: 0
    machineCount: 2
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: MachineConfigPoolList
metadata:
  resourceVersion: "918273"
