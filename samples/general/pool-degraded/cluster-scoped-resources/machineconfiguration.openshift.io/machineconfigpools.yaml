---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-03-18T20:44:16Z"
    name: master
    uid: f19da943-75a8-41cb-a0eb-2b36cebb792a
  spec:
    configuration:
      name: rendered-master-6e39c31d422ab1c7cfe44ae63c024f6e
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      message: All nodes are updated with rendered-master-6e39c31d422ab1c7cfe44ae63c024f6e
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-03-18T20:48:16Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-master-6e39c31d422ab1c7cfe44ae63c024f6e
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-03-18T20:44:16Z"
    name: worker
    uid: 12d8f5b5-7040-4cb1-a49f-0f2a06c46fce
  spec:
    configuration:
      name: rendered-worker-9e783f9373d628607832aef170df5b36
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-03-27T19:21:16Z"
      status: "False"
      type: Updated
    - lastTransitionTime: "2025-03-27T19:21:16Z"
      message: All nodes are updating to rendered-worker-9e783f9373d628607832aef170df5b36
      reason: ""
      status: "True"
      type: Updating
    - lastTransitionTime: "2025-03-27T19:21:16Z"
      message: 'Node worker-0 is reporting: "unexpected on-disk state validating against
        rendered-worker-9e783f9373d628607832aef170df5b36: content mismatch for file
        \"/etc/chrony.conf\""'
      reason: 1 nodes are reporting degraded status on sync
      status: "True"
      type: NodeDegraded
    - lastTransitionTime: "2025-03-27T19:21:16Z"
      message: ""
      reason: ""
      status: "True"
      type: Degraded
    configuration:
      name: rendered-worker-9e783f9373d628607832aef170df5b36
    degradedMachineCount: 1
    machineCount: 2
    readyMachineCount: 1
    unavailableMachineCount: 1
    updatedMachineCount: 1
kind: MachineConfigPoolList
metadata:
  resourceVersion: "918273"
