format: 1
id: azure-quota-exceeded
title: The Azure subscription has reached its quota of cores
severity: error
explanation: Azure limits cores for each region and each family of virtual machines, and the new machine would pass one of these limits.
remedy: |
  Compare use with the limits: `az vm list-usage --location REGION -o table`
  Ask for more, or use a size from another family.
  A Machine in phase `Failed` is not retried. Once the cause is fixed, and if it is a worker with no node, delete it so that its MachineSet makes a new one.
match:
  error:
    oneOf:
      - as it results in exceeding approved
      - Operation results in exceeding quota limits of Core
      - Resource quota of cores exceeded
links:
  - https://github.com/Azure/karpenter-provider-azure/issues/192
examples:
  - name: the family is at its limit
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: Code="OperationNotAllowed" Message="Operation could not be completed as it results in exceeding approved standardDSv5Family Cores quota."'
  - name: the operation is refused for another reason
    expect: no-match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: Code="OperationNotAllowed" Message="The maximum number of data disks allowed to be attached to a VM of this size is 8."'
