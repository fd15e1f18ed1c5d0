format: 1
id: pod-ephemeral-storage-limit-exceeded
title: A pod is evicted for passing its own limit on local storage
severity: error
explanation: >-
  Its writable layer, logs or an emptyDir volume grew past the limit that the pod sets. The node's disk may be fine.
remedy: |
  Raise the `ephemeral-storage` limit or the volume's `sizeLimit`, or move the data to a persistent volume.
match:
  error:
    oneOf:
      - Pod ephemeral local storage usage exceeds the total limit
      - exceeded its local ephemeral storage limit
      - Usage of EmptyDir volume
source: kubernetes/kubernetes pkg/kubelet/eviction/helpers.go
keywords: [Evicted]
examples:
  - name: an emptyDir
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Evicted
        message: 'Usage of EmptyDir volume "scratch" exceeds the limit "1Gi". '
  - name: the node is short
    expect: no-match
    paste: 'The node was low on resource: ephemeral-storage. Threshold quantity: 100Mi, available: 61204Ki. Container web was using 96Ki, request is 0, has larger consumption of ephemeral-storage.'
