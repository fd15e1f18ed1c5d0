format: 1
id: ceph-rbd-image-in-use
title: A Ceph RBD image is still mapped on another node
severity: error
explanation: Ceph still sees a client on the image, so the driver will not map it a second time. The previous node crashed or failed to unmap it.
remedy: |
  Find the client in the toolbox pod: `rbd status POOL/IMAGE`
  Drain and reboot that node, or fence it if it is unreachable. Do not break the lock while it may still write.
match:
  error:
    contains: [is still being used, 'rbd image ']
recovered:
  oneOf: [Started container, Container started]
explains: [pod-volumes-timed-out]
source: ceph/ceph-csi internal/rbd/rbd_attach.go
keywords: [ODF, Rook]
examples:
  - name: a watcher remains
    expect: match
    events:
      - kind: Pod
        namespace: shop
        name: web-0
        reason: FailedMount
        message: 'MountVolume.MountDevice failed for volume "pvc-7d1e" : rpc error: code = Internal desc = rbd image pool/csi-vol-7d1e is still being used'
  - name: a deletion waits for its user
    expect: no-match
    paste: 'rpc error: code = Internal desc = rbd csi-vol-7d1e is still being used'
