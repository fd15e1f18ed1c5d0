format: 1
id: node-memory-pressure
title: A node is short of memory and evicts pods
severity: error
explanation: >-
  Available memory fell below the eviction threshold. Pods that use more than they request go first, even small ones
  that are not at fault.
remedy: |
  Find the largest users: `oc adm top pods -A --sort-by=memory`
  Give them true requests and limits, or add memory or nodes.
match:
  error:
    any:
      - oneOf:
          - 'The node was low on resource: memory'
      - oneOf:
          - kubelet has insufficient memory available
          - 'The node had condition: [MemoryPressure]'
          - taint {node.kubernetes.io/memory-pressure
          - Attempting to reclaim memory
recovered:
  contains: 'status is now: NodeHasSufficientMemory'
source:
  - kubernetes/kubernetes pkg/kubelet/eviction/helpers.go
  - kubernetes/kubernetes pkg/kubelet/nodestatus/setters.go
keywords: [Evicted, MemoryPressure]
examples:
  - name: a bystander is evicted
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Evicted
        message: 'The node was low on resource: memory. Threshold quantity: 100Mi, available: 61204Ki. Container web was using 51200Ki, request is 0, has larger consumption of memory.'
  - name: no pressure
    expect: no-match
    paste: KubeletHasSufficientMemory kubelet has sufficient memory available
