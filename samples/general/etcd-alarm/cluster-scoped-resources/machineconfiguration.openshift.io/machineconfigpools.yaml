---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-02-09T22:05:33Z"
    name: master
    uid: 1e76f3c1-749d-45ea-aaa7-0185871e0205
  spec:
    configuration:
      name: rendered-master-bf5c04e499c7a68caeef72c00aed0165
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      message: All nodes are updated with rendered-master-bf5c04e499c7a68caeef72c00aed0165
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-master-bf5c04e499c7a68caeef72c00aed0165
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-02-09T22:05:33Z"
    name: worker
    uid: 08829cd6-7e08-430b-a11f-9d82ced5d0c4
  spec:
    configuration:
      name: rendered-worker-d8379ffb3f1ee6173724a979856c7e44
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      message: All nodes are updated with rendered-worker-d8379ffb3f1ee6173724a979856c7e44
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-02-09T22:09:33Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-worker-d8379ffb3f1ee6173724a979856c7e44
    degradedMachineCount: 0
    machineCount: 2
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: MachineConfigPoolList
metadata:
  resourceVersion: "918273"
