format: 1
id: azure-availability-set-cannot-change
title: Azure machines are not created, because the controller tries to change their availability set
severity: error
confidence: confirmed
explanation: >-
  In regions without zones, affected releases ask for the region's highest fault domain count. An availability set made by
  an earlier release has 2, and Azure does not let that change.
remedy: |
  See which MachineSets are affected: `oc get machines.machine.openshift.io -n openshift-machine-api`
  Scale up with a copy of the MachineSet under a new name, which gets a new availability set, or update to a release that has the fix.
match:
  error:
    contains: [failed to create availability set, Changing property 'platformFaultDomainCount' is not allowed]
defects: [{ id: OCPBUGS-56380 }]
source: openshift/machine-api-provider-azure pkg/cloud/azure/services/availabilitysets/availabilitysets.go
examples:
  - name: the count differs
    expect: match
    paste: |
      failed to create availability set demo-worker-as: compute.AvailabilitySetsClient#CreateOrUpdate: StatusCode=409 Code="PropertyChangeNotAllowed" Message="Changing property 'platformFaultDomainCount' is not allowed."
  - name: the request is throttled
    expect: no-match
    paste: |
      failed to create availability set demo-worker-as: compute.AvailabilitySetsClient#CreateOrUpdate: StatusCode=429
