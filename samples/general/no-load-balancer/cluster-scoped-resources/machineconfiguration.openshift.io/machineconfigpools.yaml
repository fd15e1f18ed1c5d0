---
apiVersion: machineconfiguration.openshift.io/v1
items:
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-05-20T14:12:58Z"
    name: master
    uid: db0365a3-f35e-423a-a7a1-04c41324342c
  spec:
    configuration:
      name: rendered-master-98cd999214f21a770bca49d62f4fdfd2
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/master: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      message: All nodes are updated with rendered-master-98cd999214f21a770bca49d62f4fdfd2
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-master-98cd999214f21a770bca49d62f4fdfd2
    degradedMachineCount: 0
    machineCount: 3
    readyMachineCount: 3
    unavailableMachineCount: 0
    updatedMachineCount: 3
- apiVersion: machineconfiguration.openshift.io/v1
  kind: MachineConfigPool
  metadata:
    creationTimestamp: "2025-05-20T14:12:58Z"
    name: worker
    uid: 943ff944-7f4d-4493-adcc-769189a4e0a9
  spec:
    configuration:
      name: rendered-worker-4f1f6efac3b95af661ec2f0445866f7a
    nodeSelector:
      matchLabels:
        node-role.kubernetes.io/worker: ""
    paused: false
  status:
    conditions:
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      message: All nodes are updated with rendered-worker-4f1f6efac3b95af661ec2f0445866f7a
      reason: ""
      status: "True"
      type: Updated
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      status: "False"
      type: Updating
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      status: "False"
      type: NodeDegraded
    - lastTransitionTime: "2025-05-20T14:16:58Z"
      status: "False"
      type: Degraded
    configuration:
      name: rendered-worker-4f1f6efac3b95af661ec2f0445866f7a
    degradedMachineCount: 0
    machineCount: 2
    readyMachineCount: 2
    unavailableMachineCount: 0
    updatedMachineCount: 2
kind: MachineConfigPoolList
metadata:
  resourceVersion: "918273"
