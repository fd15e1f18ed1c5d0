---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-10-04T05:48:26Z"
    name: master
    uid: ad75659f-7296-491a-a4db-e85059862165
  spec:
    configuration:
      name: rendered-master-b109e3d1df53047a7530932297021eab
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      message: All nodes are updated with rendered-master-b109e3d1df53047a7530932297021eab
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-master-b109e3d1df53047a7530932297021eab
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-10-04T05:48:26Z"
    name: worker
    uid: 8f295ad2-4e75-4d0a-a1a6-6294dc2e9446
  spec:
    configuration:
      name: rendered-worker-1990146fe77d172c710bc57d2a0532f7
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      message: All nodes are updated with rendered-worker-1990146fe77d172c710bc57d2a0532f7
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-10-04T05:52:26Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-worker-1990146fe77d172c710bc57d2a0532f7
    degradedMachineCount: 0
    machineCount: 2
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: MachineConfigPoolList
metadata:
  resourceVersion: "918273"
