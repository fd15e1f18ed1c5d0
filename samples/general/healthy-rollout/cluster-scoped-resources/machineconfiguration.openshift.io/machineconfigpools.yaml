---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-10-19T12:02:14Z"
    name: master
    uid: 612d9a04-9c48-4f5f-af42-6702449b6182
  spec:
    configuration:
      name: rendered-master-8bd3ac41fdb2f057cafe5793a4b2905a
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      message: All nodes are updated with rendered-master-8bd3ac41fdb2f057cafe5793a4b2905a
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-master-8bd3ac41fdb2f057cafe5793a4b2905a
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-10-19T12:02:14Z"
    name: worker
    uid: af00fac5-613a-48ea-ae84-ccdca969104a
  spec:
    configuration:
      name: rendered-worker-d130264e4cde0c7ee210ed65d6699623
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      message: All nodes are updated with rendered-worker-d130264e4cde0c7ee210ed65d6699623
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-10-19T12:06:14Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-worker-d130264e4cde0c7ee210ed65d6699623
    degradedMachineCount: 0
    machineCount: 2
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: MachineConfigPoolList
metadata:
  resourceVersion: "918273"
