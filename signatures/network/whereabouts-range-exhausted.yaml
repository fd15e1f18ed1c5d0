format: 1
id: whereabouts-range-exhausted
title: The Whereabouts range {{ error.range }} has no free addresses
severity: error
explanation: Every address of this secondary network is reserved. Reservations often outlive pods that were force-deleted or lost with their node.
remedy: |
  Compare the reservations with the pods that exist: `oc get ippools.whereabouts.cni.cncf.io -A -o yaml`
  Run the Whereabouts reconciler to release stale ones, or widen the range in the NetworkAttachmentDefinition.
match:
  error:
    contains: Could not allocate IP in range
    regex: '/ range: (?:net\.IPNet)?(?<range>\S+)'
source: k8snetworkplumbingwg/whereabouts pkg/allocate/allocate.go
keywords: [IPAM, Multus]
examples:
  - name: the range is used up
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": error at storage engine: Could not allocate IP in range: ip: 192.0.2.1 / - 192.0.2.14 / range: 192.0.2.0/28 / excludeRanges: []'
    binds: { error.range: 192.0.2.0/28 }
  - name: the store timed out
    expect: no-match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedCreatePodSandBox
        message: 'Failed to create pod sandbox: rpc error: code = Unknown desc = failed to setup network for sandbox "4f1c": error at storage engine: k8s get error: context deadline exceeded'
