format: 1
id: node-disk-pressure
title: A node is short of disk space
severity: error
explanation: >-
  Free space or inodes are so low that the kubelet removes unused images, and then evicts pods. Those pods need not be
  at fault: images, logs, emptyDir volumes and host paths fill the same disk.
remedy: |
  On the node: `df -h /var; df -i /var; du -xh --max-depth=3 /var | sort -h | tail`
  Remove or limit what grows, or enlarge the disk.
match:
  error:
    any:
      - oneOf:
          - 'The node was low on resource: ephemeral-storage'
          - 'The node was low on resource: inodes'
      - oneOf:
          - kubelet has disk pressure
          - 'The node had condition: [DiskPressure]'
          - taint {node.kubernetes.io/disk-pressure
          - Attempting to reclaim ephemeral-storage
          - Attempting to reclaim inodes
      - oneOf:
          - ailed to garbage collect required amount of images
          - Failed to free sufficient space by deleting unused images
recovered:
  contains: 'status is now: NodeHasNoDiskPressure'
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFilesystemSpaceFillingUp.md
source:
  - kubernetes/kubernetes pkg/kubelet/eviction/helpers.go
  - kubernetes/kubernetes pkg/kubelet/eviction/eviction_manager.go
  - kubernetes/kubernetes pkg/kubelet/images/image_gc_manager.go
keywords: [Evicted, DiskPressure, ImageGCFailed, FreeDiskSpaceFailed]
examples:
  - name: a bystander is evicted
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Evicted
        message: 'The node was low on resource: ephemeral-storage. Threshold quantity: 100Mi, available: 61204Ki. Container web was using 96Ki, request is 0, has larger consumption of ephemeral-storage.'
  - name: the node's condition
    expect: match
    paste: KubeletHasDiskPressure kubelet has disk pressure
  - name: no pressure
    expect: no-match
    paste: KubeletHasNoDiskPressure kubelet has no disk pressure
  - name: nothing to free
    expect: match
    events:
      - kind: Node
        name: worker-0
        reason: FreeDiskSpaceFailed
        message: Failed to garbage collect required amount of images. Attempted to free 5368709120 bytes, but only found 0 bytes eligible to free.
  - name: no statistics yet at start-up
    expect: no-match
    paste: '"Image garbage collection failed once. Stats initialization may not have completed yet" err="invalid capacity 0 on image filesystem"'
