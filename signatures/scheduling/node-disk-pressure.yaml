format: 1
id: node-disk-pressure
title: A node is short of disk space and evicts pods
severity: error
explanation: >-
  Free space or inodes fell below the eviction threshold. The evicted pods need not be at fault: images, logs and host
  paths fill the same disk.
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
recovered:
  contains: 'status is now: NodeHasNoDiskPressure'
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFilesystemSpaceFillingUp.md
source:
  - kubernetes/kubernetes pkg/kubelet/eviction/helpers.go
  - kubernetes/kubernetes pkg/kubelet/eviction/eviction_manager.go
keywords: [Evicted, DiskPressure]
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
