format: 1
id: azure-region-has-one-fault-domain
title: Azure machines are not created, because the region has only one fault domain
severity: error
confidence: confirmed
explanation: Affected releases always ask for an availability set with two fault domains.
remedy: |
  Create an availability set with one fault domain and name it in the MachineSet's providerSpec as availabilitySet, or use a release that has the fix.
match:
  error:
    contains: [failed to create availability set, fault domain count 2 must fall in the range 1 to 1]
defects: [{ id: OCPBUGS-45663 }]
source: openshift/machine-api-provider-azure pkg/cloud/azure/services/availabilitysets/availabilitysets.go
examples:
  - name: two are too many
    expect: match
    paste: |
      failed to create availability set demo-worker-as: StatusCode=400 Code="InvalidParameter" Message="The specified fault domain count 2 must fall in the range 1 to 1."
  - name: somebody's own template
    expect: no-match
    paste: |
      Code="InvalidParameter" Message="The specified fault domain count 3 must fall in the range 1 to 2."
