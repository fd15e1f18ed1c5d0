format: 1
id: cloud-zone-out-of-capacity
title: The cloud has no capacity for this instance type in the zone
severity: error
explanation: The provider has no free hardware of the requested type there, or does not offer it to this account. This is not a quota, and may pass by itself.
remedy: |
  Use another instance type or zone in the MachineSet, NodePool or install-config.yaml, or try again later. Reserve capacity for types that you depend on.
  A Machine in phase `Failed` is not retried. Once the cause is fixed, and if it is a worker with no node, delete it so that its MachineSet makes a new one.
match:
  error:
    oneOf:
      - InsufficientInstanceCapacity
      - capacity in the Availability Zone you requested
      - ZONE_RESOURCE_POOL_EXHAUSTED
      - does not have enough resources available to fulfill
      - ZonalAllocationFailed
      - SkuNotAvailable
      - not supported in your requested Availability Zone
      - OverconstrainedZonalAllocationRequest
      - OverconstrainedAllocationRequest
links:
  - https://github.com/openshift/installer/issues/7088
  - https://github.com/kubernetes/kubernetes/issues/57134
  - https://github.com/MicrosoftDocs/azure-docs/issues/41402
keywords: [AWS, Azure, GCP, stockout]
examples:
  - name: AWS has none left
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: failed to launch instance: error launching instance: We currently do not have sufficient m6i.xlarge capacity in the Availability Zone you requested (us-east-2a).'
  - name: GCP has none left
    expect: match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: "demo-worker-a-x7k2p: reconciler failed to Create machine: The zone 'projects/demo/zones/us-east1-c' does not have enough resources available to fulfill the request."
  - name: the limit is the account's
    expect: no-match
    events:
      - kind: Machine
        namespace: openshift-machine-api
        name: demo-worker-a-x7k2p
        reason: FailedCreate
        message: 'demo-worker-a-x7k2p: reconciler failed to Create machine: failed to launch instance: error launching instance: You have requested more vCPU capacity than your current vCPU limit of 32 allows'
  - name: AWS does not offer the type there
    expect: match
    paste: 'error launching instance: Unsupported: Your requested instance type (m6i.xlarge) is not supported in your requested Availability Zone (us-east-1e).'
  - name: Azure cannot meet the constraints
    expect: match
    paste: 'failed to create vm: Code="OverconstrainedZonalAllocationRequest" Message="Allocation failed."'
