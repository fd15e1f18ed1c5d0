format: 1
id: node-image-cleanup-failed
title: Removing unused images does not free enough of a node's disk
severity: warning
explanation: >-
  The disk is past the clean-up threshold, and what fills it is not unused images: look at logs, emptyDir volumes,
  host paths and images in use.
remedy: |
  On the node: `du -xh --max-depth=3 /var | sort -h | tail`
  Remove what does not belong there, or enlarge the disk.
match:
  error:
    oneOf:
      - ailed to garbage collect required amount of images
      - Failed to free sufficient space by deleting unused images
explains:
  - node-disk-pressure
explainedBy:
  - container-filled-node-disk
source: kubernetes/kubernetes pkg/kubelet/images/image_gc_manager.go
keywords: [ImageGCFailed, FreeDiskSpaceFailed]
examples:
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
