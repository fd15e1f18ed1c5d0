format: 1
id: volume-local-capacity-missing
title: No node has a free local volume or enough storage for a claim
severity: error
explanation: The claim's class uses storage on the nodes themselves, and no node that the pod may use has a free volume or enough space for it.
remedy: |
  Compare the claim with what is free: `oc get pv` and `oc get csistoragecapacities -A`
  Add disks or volumes, or ask for less. A `Released` local volume is not reused until it has been cleaned.
match:
  error:
    oneOf: [find available persistent volumes to bind, did not have enough free storage]
recovered:
  contains: Successfully assigned
explainedBy:
  - volume-storage-class-missing
source: kubernetes/kubernetes pkg/scheduler/framework/plugins/volumebinding/binder.go
keywords: [LVMS, local storage]
examples:
  - name: no local volume is free
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        message: "0/3 nodes are available: 3 node(s) didn't find available persistent volumes to bind."
  - name: the claim is being provisioned
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedScheduling
        message: '0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims.'
