format: 1
id: azure-spot-machine-in-availability-set
title: Azure spot machines are not created, because they are put into an availability set
severity: error
explanation: >-
  In regions without zones, affected releases give every MachineSet an availability set. Azure does not allow spot instances
  in one.
remedy: |
  Check that the MachineSet does not name an availabilitySet itself: `oc get machinesets.machine.openshift.io -n openshift-machine-api -o yaml`
  Use regular instances for now, or update to a release that has the fix.
match:
  error:
    contains: Spot Virtual Machine is not supported in Availability Set
    regex: (?:failed to|cannot) (?:create vm|create VM|reconcile machine)
defects: [{ id: OCPBUGS-25940 }]
source: openshift/machine-api-provider-azure pkg/cloud/azure/actuators/machine/reconciler.go
examples:
  - name: the machine fails
    expect: match
    paste: |
      failed to reconcile machine "demo-spot-x7k2p": failed to create vm demo-spot-x7k2p: Code="OperationNotAllowed" Message="Azure Spot Virtual Machine is not supported in Availability Set."
  - name: spot capacity is short
    expect: no-match
    paste: |
      failed to create vm demo-spot-x7k2p: Code="SkuNotAvailable"
