---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2024-12-31T08:31:44Z"
    name: master
    uid: 72c07526-6a43-4eb4-a692-805c778d0eaa
  spec:
    configuration:
      name: rendered-master-e2076971e7f1ae0abe4fb919eec45541
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      message: All nodes are updated with rendered-master-e2076971e7f1ae0abe4fb919eec45541
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-master-e2076971e7f1ae0abe4fb919eec45541
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2024-12-31T08:31:44Z"
    name: worker
    uid: bfe18a50-ab4e-4918-a488-61fda2c5a99b
  spec:
    configuration:
      name: rendered-worker-7266526b2b1a273b617a62d854ca2903
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      message: All nodes are updated with rendered-worker-7266526b2b1a273b617a62d854ca2903
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2024-12-31T08:35:44Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-worker-7266526b2b1a273b617a62d854ca2903
    degradedMachineCount: 0
    machineCount: 2
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: MachineConfigPoolList
metadata:
  resourceVersion: "918273"
