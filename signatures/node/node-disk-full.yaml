format: 1
id: node-disk-full
title: A node's disk is full
severity: error
explanation: >-
  The filesystem that holds images, containers and logs has no space or inodes left, so pulls and container starts
  fail.
remedy: |
  On the node: `df -h /var; df -i /var; du -xh --max-depth=3 /var | sort -h | tail`
  Stop what is filling it, or enlarge the disk.
  `crictl rmi --prune` deletes every unused image, so use it only if they can all be pulled again.
match:
  error:
    oneOf:
      - no space left on device
      - No space left on device
    excludes:
      - inotify
      - /sys/fs/cgroup
      - /volumes/kubernetes.io
      - /volume-subpaths/
    regex: /var/lib/(?:containers|containerd|docker|kubelet)\b|/var/tmp/|/var/log/(?:pods|crio|journal)|Failed to pull image|failed to register layer
explains:
  - node-disk-pressure
links:
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFilesystemAlmostOutOfSpace.md
  - https://github.com/openshift/runbooks/blob/master/alerts/cluster-monitoring-operator/NodeFilesystemAlmostOutOfFiles.md
keywords: [ENOSPC]
examples:
  - name: a pull fails
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: Failed
        message: 'Failed to pull image "registry.example.com/shop/web:1.4": writing blob: storing blob to file "/var/tmp/storage1/1": write /var/tmp/storage1/1: no space left on device'
  - name: watches ran out, not space
    expect: no-match
    paste: 'inotify_add_watch /var/lib/kubelet/device-plugins: no space left on device'
