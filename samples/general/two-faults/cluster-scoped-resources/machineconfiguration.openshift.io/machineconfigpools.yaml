---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-07-27T16:27:09Z"
    name: master
    uid: da5273a3-1fe8-4a50-ab03-361eea083143
  spec:
    configuration:
      name: rendered-master-ba4859d583c8db0ed6c63dda221ae415
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      message: All nodes are updated with rendered-master-ba4859d583c8db0ed6c63dda221ae415
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-master-ba4859d583c8db0ed6c63dda221ae415
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-07-27T16:27:09Z"
    name: worker
    uid: 5bec536d-b091-4ddd-a555-667adbf7c052
  spec:
    configuration:
      name: rendered-worker-e0ac4ad7813773839c1f2665535a365f
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      message: All nodes are updated with rendered-worker-e0ac4ad7813773839c1f2665535a365f
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-07-27T16:31:09Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-worker-e0ac4ad7813773839c1f2665535a365f
    degradedMachineCount: 0
    machineCount: 2
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: MachineConfigPoolList
metadata:
  resourceVersion: "918273"
