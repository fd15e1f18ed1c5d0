---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-09-14T19:14:37Z"
    name: master
    uid: 89ac8f03-0a9e-48a3-a4c4-a6dc577be018
  spec:
    configuration:
      name: rendered-master-b8db3ac19b6ff6a202029d24ae916790
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      message: All nodes are updated with rendered-master-b8db3ac19b6ff6a202029d24ae916790
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-master-b8db3ac19b6ff6a202029d24ae916790
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-09-14T19:14:37Z"
    name: worker
    uid: 2e9b4188-caff-41ad-a603-fb6417a4530d
  spec:
    configuration:
      name: rendered-worker-6fbc3b9fbbf8ee9422222dfb832312f0
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      message: All nodes are updated with rendered-worker-6fbc3b9fbbf8ee9422222dfb832312f0
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-09-14T19:18:37Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-worker-6fbc3b9fbbf8ee9422222dfb832312f0
    degradedMachineCount: 0
    machineCount: 2
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: MachineConfigPoolList
metadata:
  resourceVersion: "918273"
